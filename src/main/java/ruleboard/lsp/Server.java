package ruleboard.lsp;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;
import ruleboard.lsp.project.Project;
import ruleboard.pack.RuleOptions;
import ruleboard.worker.Threads;

/** The language server for boards, packs, DRL and features. */
public final class Server implements LanguageServer {
  private final RuleOptions options;
  private final Documents documents = new Documents(this::workspace);
  private final Commands commands;
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile @Nullable LanguageClient client;
  private volatile @Nullable Workspace workspace;
  private volatile JsonObject abilities = new JsonObject();
  private volatile boolean isShutDown;

  private Server(RuleOptions options, Class<?> main) {
    this.options = options;
    commands = new Commands(this::workspace, this::client, new Studios(main, this::showInBrowser));
  }

  /**
   * Serves one editor until it leaves, and tells whether it did so in good order.
   *
   * @param main the class of the command line, which starts a studio
   */
  public static boolean serve(
      InputStream in, OutputStream out, RuleOptions options, Class<?> main) {
    Server server = new Server(options, main);
    Launcher<LanguageClient> launcher =
        LSPLauncher.createServerLauncher(server, in, out, Threads.inOrder("editor"), null);
    server.client = launcher.getRemoteProxy();
    Future<Void> listening = launcher.startListening();
    Threads.start(
        "editor-gone",
        () -> {
          try {
            listening.get();
          } catch (ExecutionException | InterruptedException cutOff) {
            System.err.println("ruleboard: " + cutOff.getMessage());
          }
          server.exit();
        });
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    return server.ended.join();
  }

  @Override
  @SuppressWarnings("deprecation") // Some editors give only the one root.
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    abilities =
        params.getCapabilities() == null
            ? new JsonObject()
            : new MessageJsonHandler(Map.of())
                .getGson()
                .toJsonTree(params.getCapabilities())
                .getAsJsonObject();
    List<Path> roots =
        params.getWorkspaceFolders() != null && !params.getWorkspaceFolders().isEmpty()
            ? Commands.paths(params.getWorkspaceFolders())
            : Stream.ofNullable(params.getRootUri())
                .flatMap(uri -> Addresses.path(uri).stream())
                .toList();
    boolean isTrusted =
        params.getInitializationOptions() instanceof JsonObject given && isTrue(given, "trusted");
    workspace =
        new Workspace(
            new Project(roots, isTrusted, options),
            isTrue(abilities, "textDocument", "completion", "completionItem", "snippetSupport"),
            client());
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo("ruleboard")));
  }

  @Override
  @SuppressWarnings(
      "FutureReturnValueIgnored") // An editor that declines only tells of fewer changes.
  public void initialized(InitializedParams params) {
    if (isTrue(abilities, "workspace", "didChangeWatchedFiles", "dynamicRegistration")) {
      FileSystemWatcher ours =
          new FileSystemWatcher(Either.forLeft("**/*.{drl,yaml,yml,feature,csv}"));
      client()
          .registerCapability(
              new RegistrationParams(
                  List.of(
                      new Registration(
                          "files",
                          "workspace/didChangeWatchedFiles",
                          new DidChangeWatchedFilesRegistrationOptions(List.of(ours))))));
    }
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    isShutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    close();
    ended.complete(isShutDown);
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return commands;
  }

  private static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Full);
    sync.setSave(true);
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    ServerCapabilities all = new ServerCapabilities();
    all.setTextDocumentSync(sync);
    all.setWorkspace(new WorkspaceServerCapabilities(folders));
    all.setCompletionProvider(new CompletionOptions(false, List.of(".", "\"", "$", "@")));
    all.setHoverProvider(true);
    all.setDefinitionProvider(true);
    all.setReferencesProvider(true);
    all.setDocumentSymbolProvider(true);
    all.setRenameProvider(new RenameOptions(true));
    all.setCodeActionProvider(true);
    all.setCodeLensProvider(new CodeLensOptions(false));
    all.setExecuteCommandProvider(
        new ExecuteCommandOptions(List.of(Commands.TEST, Commands.COVERAGE, Commands.STUDIO)));
    return all;
  }

  private static boolean isTrue(JsonObject root, String... keys) {
    JsonElement value = root;
    for (String key : keys) {
      value = value instanceof JsonObject map ? map.get(key) : null;
    }
    return new JsonPrimitive(true).equals(value);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The user is told the address too.
  private void showInBrowser(String address) {
    if (isTrue(abilities, "window", "showDocument", "support")) {
      ShowDocumentParams page = new ShowDocumentParams(address);
      page.setExternal(true);
      client().showDocument(page);
    }
  }

  private void close() {
    commands.close();
    Optional.ofNullable(workspace).ifPresent(Workspace::close);
  }

  private LanguageClient client() {
    return requireNonNull(client);
  }

  private Workspace workspace() {
    return Optional.ofNullable(workspace)
        .orElseThrow(
            () ->
                new ResponseErrorException(
                    new ResponseError(
                        ResponseErrorCode.ServerNotInitialized, "Send initialize first.", null)));
  }
}
