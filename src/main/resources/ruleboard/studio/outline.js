// The board's name, size, packs and settings.

import { byId, field, fill, html, sentence } from './dom.js';
import { inTurn } from './paint.js';
import { attempt, state, watch } from './server.js';

let shown = '';

async function change(part, value, name = '') {
  if (!(await inTurn(() => attempt('outline', { part, name, value: String(value) })))) {
    render();
  }
}

function sizeField(side) {
  return field(
    sentence(side),
    html('input', {
      id: `board-${side}`,
      type: 'number',
      min: 1,
      max: 256,
      value: state.board.drawn[side],
      onchange: (event) => change(side.toUpperCase(), event.target.value),
    }),
  );
}

function packField({ name, description }) {
  const checked = state.board.drawn.packs.includes(name);
  const onchange = (event) => change('PACK', event.target.checked, name);
  return field(
    name,
    html('input', { id: `pack-${name}`, type: 'checkbox', checked, onchange }),
    description,
  );
}

function settingField({ name, description, value }) {
  const id = `setting-${name}`;
  const set = (text) => change('SETTING', text, name);
  const type = typeof value === 'number' ? 'number' : 'text';
  const control =
    typeof value === 'boolean'
      ? html('input', {
          id,
          type: 'checkbox',
          checked: value,
          onchange: (event) => set(event.target.checked),
        })
      : html('input', { id, type, value, onchange: (event) => set(event.target.value) });
  return field(name, control, description);
}

function render() {
  const { drawn } = state.board;
  const packs = state.palette?.packs ?? [];
  byId('outline').hidden = !drawn;
  fill(
    byId('outline-fields'),
    drawn && [
      field(
        'Name',
        html('input', {
          id: 'board-title',
          type: 'text',
          value: drawn.name,
          onchange: (event) => change('NAME', event.target.value),
        }),
      ),
      sizeField('width'),
      sizeField('height'),
      packs.length > 0 && html('h2', {}, 'Packs'),
      packs.map(packField),
      drawn.settings.length > 0 && html('h2', {}, 'Settings'),
      drawn.settings.map(settingField),
    ],
  );
}

watch(['board', 'palette'], () => {
  // Drawing the fields afresh would wipe what is being typed.
  const now = JSON.stringify([{ ...state.board.drawn, svg: '' }, state.palette?.packs]);
  if (now !== shown) {
    shown = now;
    render();
  }
});
