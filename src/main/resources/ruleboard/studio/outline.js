// The board's name, size, packs and settings.

import { byId, field, fill, html, sentence } from './dom.js';
import { inTurn } from './paint.js';
import { attempt, state, watch } from './server.js';

let shown = '';

function change(parts) {
  inTurn(async () => {
    const { name, width, height, packs } = state.board.drawn;
    if (!(await attempt('outline', { name, width, height, packs, settings: {}, ...parts }))) {
      render();
    }
  });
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
      onchange: (event) => change({ [side]: Number(event.target.value) }),
    }),
  );
}

function packField({ name, description }) {
  const { packs } = state.board.drawn;
  const checked = packs.includes(name);
  const onchange = () =>
    change({ packs: checked ? packs.filter((one) => one !== name) : [...packs, name] });
  return field(
    name,
    html('input', { id: `pack-${name}`, type: 'checkbox', checked, onchange }),
    description,
  );
}

function settingField({ name, description, value }) {
  const id = `setting-${name}`;
  const set = (text) => change({ settings: { [name]: String(text) } });
  const type = typeof value === 'number' ? 'number' : 'text';
  const control =
    typeof value === 'boolean'
      ? html('input', { id, type: 'checkbox', checked: value, onchange: () => set(!value) })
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
          onchange: (event) => change({ name: event.target.value }),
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
