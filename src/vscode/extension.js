// Starts `ruleboard lsp`, which does all the work.
const { window, workspace } = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

let client;

async function start() {
  await deactivate();
  const command = workspace.getConfiguration('ruleboard').get('command');
  // Windows runs a .cmd only through its shell.
  const shell = process.platform === 'win32';
  client = new LanguageClient(
    'ruleboard',
    'Ruleboard',
    { command: shell ? `"${command}"` : command, args: ['lsp'], options: { shell } },
    {
      documentSelector: [{ scheme: 'file', pattern: '**/*.{drl,yaml,yml,feature}' }],
      // With no folder open, VS Code calls every file trusted, and the server would run any.
      initializationOptions: {
        trusted: workspace.isTrusted && workspace.workspaceFolders !== undefined,
      },
    },
  );
  try {
    await client.start();
  } catch {
    window.showErrorMessage(`Cannot start "${command} lsp". Check the setting ruleboard.command.`);
  }
}

function activate(context) {
  context.subscriptions.push(
    workspace.onDidGrantWorkspaceTrust(start),
    workspace.onDidChangeWorkspaceFolders(start),
    workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration('ruleboard') && start(),
    ),
  );
  return start();
}

async function deactivate() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

module.exports = { activate, deactivate };
