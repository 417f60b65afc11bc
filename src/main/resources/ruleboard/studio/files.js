// Saving and opening.

import { baseName } from './code.js';
import { byId, field, html, openDialog, toast } from './dom.js';
import { wasJustRefused } from './outline.js';
import { inTurn } from './paint.js';
import { isUnderWay } from './new-game.js';
import { attempt, complain, get, post, state, watch } from './server.js';

export function saveAs() {
  const { stem, whyNewFile } = state.board;
  const name = html('input', {
    id: 'new-name',
    type: 'text',
    value: `${stem}-2.yaml`,
    required: true,
  });
  openDialog(
    'Save as a new file',
    [html('p', {}, whyNewFile || 'The new file goes beside this one.'), field('File name', name)],
    {
      submit: 'Save',
      async action() {
        await inTurn(() => post('save-as', { name: name.value }));
        toast(`Saved ${name.value} as a new file.`);
      },
    },
  );
  name.setSelectionRange(0, name.value.lastIndexOf('.'));
}

export async function save() {
  // A field of the outline counts once it is left.
  if (byId('outline').contains(document.activeElement)) {
    document.activeElement.blur();
  }
  // "Saved" must not cover the reason why the field that was just left is refused.
  if (await wasJustRefused()) {
    return;
  }

  const names = state.board.toSave.map(({ file }) => file).join(', ') || state.board.file;
  if (state.board.whyNewFile) {
    saveAs();
  } else if (await inTurn(() => attempt('save'))) {
    toast(`Saved ${names}.`);
  }
}

async function open() {
  const shelf = await get('shelf');
  const group = (label, names) =>
    names.length > 0 &&
    html(
      'optgroup',
      { label },
      names.map((name) => html('option', { value: name }, name)),
    );
  const list = html(
    'select',
    { id: 'shelf', size: 14, required: true, 'aria-label': 'Boards' },
    group('In this folder', shelf.beside),
    group('Shipped with Ruleboard', shelf.shipped),
  );
  const { painted, file } = state.board;
  list.addEventListener('dblclick', () => !painted && !isUnderWay() && list.form.requestSubmit());
  openDialog(
    'Open a board',
    [
      list,
      painted && html('p.refusal', {}, `Your painting on ${file} is not saved.`),
      isUnderWay() && html('p.refusal', {}, 'Opening a board ends the game that is being played.'),
    ],
    {
      submit: painted || isUnderWay() ? 'Discard it and open' : 'Open',
      action: () => post('open', { name: list.value }),
    },
  );
}

byId('save').addEventListener('click', save);
byId('save-as').addEventListener('click', saveAs);
byId('open').addEventListener('click', () => open().catch(complain));
addEventListener('beforeunload', (event) => state.board?.whyNoDraft && event.preventDefault());
watch(['board'], () => {
  const { drawn, file, painted } = state.board;
  document.title = `${painted ? '• ' : ''}${drawn?.name ?? file} – Ruleboard studio`;
  byId('board-name').textContent = drawn?.name ?? 'Ruleboard';
  byId('file-name').textContent = baseName(file);
  byId('file-name').title = file;
  byId('save-state').textContent = painted ? 'Not saved' : '';
  byId('save').disabled = !drawn;
  byId('save-as').disabled = !drawn;
});
