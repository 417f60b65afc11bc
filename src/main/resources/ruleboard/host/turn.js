// Whose turn it is and how long is left, told so that nobody misses their own.

import { byId } from './dom.js';
import { state, watch } from './server.js';
import { film, isAtEnd, skipToNow } from './timeline.js';
import { awaited } from './waiting.js';

const TICK_MS = 250;
const HURRY_SECONDS = 10;
const BUZZ_MS = 150;

/** How far the host's clock is ahead of this device's. */
let skew = 0;
let calledFor = '';

function tick() {
  const deadline = state.match?.deadline;
  const seconds = deadline ? Math.max(0, Math.ceil((deadline - skew - Date.now()) / 1000)) : null;
  byId('clock').textContent = seconds === null ? '' : `${seconds} s`;
  byId('clock').classList.toggle('hurry', seconds <= HURRY_SECONDS);
  // Watching the last round must not use up the time for this one.
  if (seconds !== null && film.running) {
    skipToNow();
  }
}

function comeBack() {
  scrollTo(0, 0);
  if (!isAtEnd() && !film.running) {
    skipToNow();
  }
}

function status({ asked, over }) {
  if (over) {
    return isAtEnd() ? 'Game over' : '';
  }
  return asked ? 'Your turn' : awaited();
}

watch(['hostTime'], () => {
  skew = state.hostTime - Date.now();
});
watch(['film'], () => {
  const { asked, id, game, over, wishing } = film.match;
  if (!film.match) {
    return;
  }
  byId('status').textContent = status(film.match);
  byId('status').classList.toggle('yours', Boolean(asked));
  document.title = `${asked ? 'Your turn – ' : ''}${state.board.drawn.name} – Ruleboard`;
  const call = JSON.stringify([game, id, over, wishing]);
  if (call !== calledFor) {
    calledFor = call;
    if (asked || over || wishing.length > 0) {
      // The frames that have just come are about to be run.
      queueMicrotask(comeBack);
    }
    if (asked && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(BUZZ_MS);
    }
  }
});
byId('status').addEventListener('click', comeBack);
setInterval(tick, TICK_MS);
