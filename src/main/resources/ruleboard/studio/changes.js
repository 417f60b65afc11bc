// The changes that a search proposes: listed, marked on the board, and taken or left.

import { html, svg, toast } from './dom.js';
import { attempt, state } from './server.js';
import { centreOf, nameOf, SIDE, squareOf } from './squares.js';
import { draw } from './stage.js';

/** The places of those that the designer has unticked, and the proposal that they are of. */
const left = new Set();
let proposal = '';

// Docks and flags have the numbers.
const letter = (at) => nameOf({ column: at, row: 0 }).slice(0, -1).toUpperCase();

function mark({ squares }, at) {
  const centres = squares.map((name) => centreOf(squareOf(name)));
  const [from, to] = [centres[0], centres.at(-1)];
  const side = SIDE - 6;
  return (
    to &&
    svg(
      'g',
      { class: 'change', 'data-change': at },
      from !== to && [svg('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y })],
      svg('rect', { x: to.x - side / 2, y: to.y - side / 2, width: side, height: side, rx: 8 }),
      svg('circle', { cx: to.x, cy: to.y, r: 13 }),
      svg('text', { x: to.x, y: to.y + 6 }, letter(at)),
    )
  );
}

export function drawChanges() {
  const edits = (!state.playtest.outdated && state.playtest.result?.edits) || [];
  draw(
    'changes',
    'playtest',
    edits.map((edit, at) => !left.has(at) && mark(edit, at)),
  );
}

export function changes(edits) {
  if (proposal !== JSON.stringify(edits)) {
    proposal = JSON.stringify(edits);
    left.clear();
  }
  const toggle = (at) => (event) => {
    left[event.target.checked ? 'delete' : 'add'](at);
    drawChanges();
  };
  const take = async () => {
    const taken = [...edits.keys()].filter((at) => !left.has(at));
    if (taken.length > 0 && (await attempt('take-changes', { changes: taken }))) {
      toast('The changes are painted on the board. Save it, or undo them under Paint.');
    }
  };
  return (
    edits.length > 0 && [
      html('h2', {}, 'Changes'),
      edits.map(({ words }, at) =>
        html(
          'label.field',
          {},
          html(
            'span',
            {},
            html('input', {
              id: `change-${at}`,
              type: 'checkbox',
              checked: !left.has(at),
              onchange: toggle(at),
            }),
            `${letter(at)}. ${words}`,
          ),
        ),
      ),
      html('button.wide.primary', { id: 'take-changes', onclick: take }, 'Take the ticked changes'),
      html('p.quiet', {}, 'The figures hold for all of them together.'),
    ]
  );
}
