// Turns pointing at the board into strokes. The server works out what a stroke does.

import { byId, svg } from './dom.js';
import { directionInHand, iconOf, optionsOf, toolInHand } from './palette.js';
import { attempt, state, watch } from './server.js';
import {
  SIDE,
  STEPS,
  centreOf,
  degreesOf,
  headingOf,
  nameOf,
  stepFrom,
  places,
  placesOnTheWay,
} from './squares.js';
import { draw, frame, handle, isOnBoard } from './stage.js';

/** How far from a square's middle, in squares, its corners begin. */
const CORNER = 0.3;

let stroke = null;
let hovered = null;
let queue = Promise.resolve();

/** Runs edits one after another, so that an undo or a save never overtakes a stroke. */
export function inTurn(edit) {
  const result = queue.then(edit);
  queue = result.catch(() => {});
  return result;
}

export const undo = () => inTurn(() => attempt('undo'));
export const redo = () => inTurn(() => attempt('redo'));

const aimAt = (tool, spot) => (tool.aim === 'EDGE' && spot.edge) || directionInHand();

function send(sent) {
  if (sent.waiting) {
    return;
  }
  sent.waiting = true;
  inTurn(() => {
    sent.waiting = false;
    const dabs = sent.dabs.map((dab) => ({ at: nameOf(dab), direction: dab.direction }));
    return attempt('paint', { id: sent.id, tool: sent.tool.id, dabs, options: sent.options });
  });
}

function begin(spot, erasing) {
  const tool = erasing ? state.palette?.tools.find((one) => one.id === 'erase') : toolInHand();
  if (tool) {
    const dabs = [{ column: spot.column, row: spot.row, direction: aimAt(tool, spot) }];
    stroke = { id: crypto.randomUUID(), tool, dabs, options: optionsOf(tool), from: spot };
    send(stroke);
  }
}

/** A wall goes on along its own line, wherever the pointer strays. */
function targetOf(spot) {
  const [first] = stroke.dabs;
  if (stroke.tool.aim !== 'EDGE') {
    return spot;
  }
  const level = first.direction === 'north' || first.direction === 'south';
  return level ? { column: spot.column, row: first.row } : { column: first.column, row: spot.row };
}

/** From a corner, only the drag tells along which of the two lines a wall is to go. */
function turnAtCorner(spot) {
  const { from } = stroke;
  const [x, y] = from.offset;
  const across = spot.column + spot.offset[0] - from.column - x;
  const down = spot.row + spot.offset[1] - from.row - y;
  if (Math.hypot(across, down) > CORNER) {
    const level = Math.abs(across) > Math.abs(down);
    const heading = headingOf(across, down);
    const ahead = stepFrom(from, heading);
    const leaves = (level ? across * x : down * y) > 0 && isOnBoard(nameOf(ahead));
    const { column, row } = leaves ? ahead : from;
    stroke.dabs = [{ column, row, direction: level ? headingOf(0, y) : headingOf(x, 0) }];
    stroke.turned = heading;
    send(stroke);
  }
}

/** The square a little behind the pointer, so that a wall ends at the corner where the drag does. */
function trailing(spot) {
  const [first] = stroke.dabs;
  const along = (start, position, step) =>
    start + step * Math.max(0, Math.round((position - start) * step - CORNER));
  const [east, south] = STEPS[stroke.turned];
  return {
    column: along(first.column, spot.column + spot.offset[0], east),
    row: along(first.row, spot.row + spot.offset[1], south),
  };
}

const isAtCorner = ({ offset }) => offset?.every((part) => Math.abs(part) > CORNER);

function extend(spot) {
  if (!stroke) {
    return;
  }
  if (stroke.tool.aim === 'EDGE' && isAtCorner(stroke.from)) {
    if (!stroke.turned) {
      turnAtCorner(spot);
    }
    if (!stroke.turned) {
      return;
    }
  }
  const target = targetOf(stroke.turned ? trailing(spot) : spot);
  let last = stroke.dabs.at(-1);
  // A quick pointer skips squares, so walk to it.
  if (places.size > 0 && stroke.tool.aim !== 'EDGE') {
    for (const place of placesOnTheWay(last, target)) {
      stroke.dabs.push({ ...place, direction: last.direction });
      send(stroke);
    }
    return;
  }
  while (last.column !== target.column || last.row !== target.row) {
    const heading = headingOf(target.column - last.column, target.row - last.row);
    if (stroke.tool.aim === 'DRAG') {
      last.direction = heading;
    }
    last = { ...stepFrom(last, heading), direction: last.direction };
    stroke.dabs.push(last);
    send(stroke);
  }
}

function release() {
  stroke = null;
}

function ghostOf(tool, spot) {
  const { x, y } = centreOf(spot);
  if (tool.aim === 'EDGE') {
    const transform = `translate(${x} ${y}) rotate(${degreesOf(aimAt(tool, spot))})`;
    return svg('path', { class: 'ghost-wall', d: `M${-SIDE / 2} ${-SIDE / 2}h${SIDE}`, transform });
  }
  const icon = iconOf(tool, directionInHand());
  const transform = `translate(${x - SIDE / 2} ${y - SIDE / 2})`;
  return [svg('g', { class: 'ghost', transform }, icon), frame(nameOf(spot), 'hover')];
}

function hover(spot) {
  const tool = toolInHand();
  hovered = spot;
  draw('ghost', 'paint', spot && tool && !stroke && ghostOf(tool, spot));
}

function key(event, cursor, from) {
  if (event.key.startsWith('Arrow') && event.shiftKey) {
    if (!stroke) {
      begin(from, false);
    }
    extend(cursor);
  } else if (['Enter', ' ', 'Delete', 'Backspace'].includes(event.key)) {
    begin(cursor, event.key === 'Delete' || event.key === 'Backspace');
    release();
  } else {
    return false;
  }
  hover(null);
  return true;
}

handle('paint', {
  press(spot, event) {
    begin(spot, event.button === 2);
    hover(null);
  },
  drag: extend,
  release,
  hover,
  key,
});
byId('undo').addEventListener('click', undo);
byId('redo').addEventListener('click', redo);
watch(['tool'], () => hover(hovered));
watch(['board'], () => {
  byId('undo').disabled = !state.board.canUndo;
  byId('redo').disabled = !state.board.canRedo;
});
