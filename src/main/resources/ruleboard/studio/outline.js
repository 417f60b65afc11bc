// The board's name, size, packs and settings.

import { byId, confirmFirst, field, fill, html, isTypedIn, select, sentence } from './dom.js';
import { inTurn } from './paint.js';
import { attempt, state, watch } from './server.js';

const MOST_NAMED = 12;
const A_MOMENT_MS = 700;
let shown = '';

let refusedAt = -Infinity;

export const wasJustRefused = () => inTurn(() => performance.now() - refusedAt < A_MOMENT_MS);

async function apply(outline) {
  const losses = await attempt('losses', outline);
  const named =
    losses &&
    losses.slice(0, MOST_NAMED).join(', ') + (losses.length > MOST_NAMED ? ' and more' : '');
  const wanted =
    losses &&
    (losses.length === 0 ||
      (await confirmFirst('Make the board smaller?', `That removes ${named}.`, 'Remove them')));
  const made = wanted && (await attempt('outline', outline));
  if (!made) {
    refusedAt = performance.now();
    refresh(true);
  }
}

function change(part, value, name = '') {
  inTurn(() => apply({ part, name, value: String(value) }));
}

/** Puts the board's values into the fields. The one being typed in is left alone, unless forced. */
function refresh(forced) {
  const { drawn } = state.board;
  const values = {
    'board-title': drawn.name,
    'board-width': drawn.width,
    'board-height': drawn.height,
    ...Object.fromEntries(drawn.settings.map(({ name, value }) => [`setting-${name}`, value])),
  };
  byId('board-first')
    ?.querySelectorAll('option')
    .forEach((option) => {
      option.selected = option.value === drawn.first;
    });
  for (const input of byId('outline-fields').querySelectorAll('input')) {
    const value = values[input.id] ?? drawn.packs.includes(input.id.replace('pack-', ''));
    if (input.type === 'checkbox') {
      input.checked = value;
    } else if (forced || input !== document.activeElement || !isTypedIn(input)) {
      input.value = value;
      input.defaultValue = value;
    }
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
      drawn.width > 0 && drawn.isResizable && [sizeField('width'), sizeField('height')],
      drawn.first &&
        field(
          'Moves first',
          select(
            { id: 'board-first', onchange: (event) => change('FIRST', event.target.value) },
            drawn.players.map((player) => [player, player]),
            drawn.first,
          ),
        ),
      packs.length > 0 && html('h2', {}, 'Packs'),
      packs.map(packField),
      drawn.settings.length > 0 && html('h2', {}, 'Settings'),
      drawn.settings.map(settingField),
    ],
  );
}

byId('outline-fields').addEventListener('change', ({ target }) => {
  target.defaultValue = target.value;
});

watch(['board', 'palette'], () => {
  // Drawing the fields afresh would wipe what is being typed.
  const now = JSON.stringify([
    state.board.drawn?.settings.map(({ name }) => name),
    state.palette?.packs,
    state.board.drawn?.isResizable,
    state.board.drawn?.players,
    Boolean(state.board.drawn?.first),
  ]);
  if (now !== shown) {
    shown = now;
    render();
  } else if (state.board.drawn) {
    refresh(false);
  }
});
