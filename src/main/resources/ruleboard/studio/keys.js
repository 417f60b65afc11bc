// The keys that work all over the page, and the list of them.

import { byId, html, openDialog, isTypedIn } from './dom.js';
import { save } from './files.js';
import { redo, undo } from './paint.js';
import { takeNextTool, turnTool } from './palette.js';
import { pickByKey } from './hand.js';
import { state, update } from './server.js';
import { zoomBy } from './stage.js';
import { film, skipToNow, step, stepRound, toggleRunning } from './timeline.js';

export const MODES = ['paint', 'play', 'playtest'];

const HELP = {
  Everywhere: [
    ['Alt+1, 2, 3', 'Paint, Play, Playtest'],
    ['B', 'Go to the board'],
    ['Arrows', 'Choose a square'],
    ['+ − F', 'Zoom in, zoom out, fit'],
    ['Ctrl+S', 'Save'],
  ],
  Painting: [
    ['[ ]', 'The tool before, the next tool'],
    ['R', 'Turn the tool'],
    ['Enter', 'Paint the square'],
    ['Shift+Arrows', 'Drag'],
    ['Delete', 'Erase the square'],
    ['Ctrl+Z, Ctrl+Y', 'Undo, redo'],
  ],
  Playing: [
    ['1 to 9', 'Put that card into the next register'],
    ['Backspace', 'Take the last card out'],
    ['Enter', 'Play on the square, or ask why its robot is there'],
    [', .', 'Back a phase, on a phase'],
    ['Page Up, Down', 'Back a round, on a round'],
    ['P, N', 'Play or pause; skip to now'],
  ],
};

function showHelp() {
  openDialog(
    'Keys',
    Object.entries(HELP).map(([title, keys]) => [
      html('h3', {}, title),
      html(
        'dl',
        {},
        keys.map(([key, action]) => [html('dt', {}, key), html('dd', {}, action)]),
      ),
    ]),
  );
}

const PLAIN = {
  all: {
    '?': showHelp,
    b: () => byId('stage').focus(),
    '+': () => zoomBy(1),
    '=': () => zoomBy(1),
    '-': () => zoomBy(-1),
    f: () => zoomBy(0),
  },
  paint: {
    '[': () => takeNextTool(-1),
    ']': () => takeNextTool(1),
    r: () => turnTool(1),
    R: () => turnTool(-1),
  },
  play: {
    ',': () => step(-1),
    '.': () => step(1),
    PageUp: () => stepRound(-1),
    PageDown: () => stepRound(1),
    p: toggleRunning,
    n: skipToNow,
  },
};

function actionOf(event) {
  const typing = event.target.matches('select, input:not([type=checkbox], [type=range])');
  const mode = event.altKey && !event.ctrlKey && MODES[event.code.replace('Digit', '') - 1];
  if (mode) {
    return () => {
      update({ mode });
      byId(`tab-${mode}`).focus();
    };
  }
  // Ctrl with Alt is how some keyboards type brackets.
  if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    // The browser's own undo would change a field, and leave the board as it is.
    const edits =
      isTypedIn(event.target) || state.mode !== 'paint'
        ? {}
        : { z: event.shiftKey ? redo : undo, y: redo };
    return { s: save, ...edits }[event.key.toLowerCase()];
  }
  if (typing) {
    return null;
  }
  if (state.mode === 'play' && pickByKey(event.key)) {
    return () => {};
  }
  return (
    PLAIN.all[event.key] ??
    ((state.mode !== 'play' || film.match) && PLAIN[state.mode]?.[event.key])
  );
}

document.addEventListener('keydown', (event) => {
  const action = state.board && !byId('dialog').open && actionOf(event);
  if (action) {
    event.preventDefault();
    action();
  }
});
byId('help').addEventListener('click', showHelp);
