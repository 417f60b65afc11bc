// Starts the page of a seat, or of a watcher, at a hosted game.

import { byId, field, fill, html, openDialog } from './dom.js';
import { badge, playerName, summaryOf } from './players.js';
import { pickByKey } from './hand.js';
import './piles.js';
import './question.js';
import { listen, post, state, update, watch } from './server.js';
import { film, skipToNow } from './timeline.js';

const TICK_MS = 250;
const HURRY_SECONDS = 10;

/** How far the host's clock is ahead of this device's. */
let skew = 0;
let greeted = Boolean(sessionStorage.getItem(location.pathname));

function introduce() {
  const { you, names } = state.match;
  const name = html('input', { id: 'my-name', type: 'text', maxlength: 24, value: names[you] });
  const hasBoard = state.board.drawn.width > 0;
  const intro = [
    state.board.drawn.goal.map((line) => html('p', {}, line)),
    html(
      'p',
      {},
      you
        ? `You are ${playerName(you)}. Your choices appear under the ${hasBoard ? 'board' : 'table'}.`
        : 'You are watching.',
    ),
    hasBoard &&
      html(
        'p.quiet',
        {},
        'Tap a robot or piece to see why it is there. The players and all that has happened are listed too.',
      ),
    you && field('Your name', name),
  ];
  openDialog(
    state.board.drawn.name,
    intro,
    you ? { submit: 'Play', action: () => post('name', { name: name.value }) } : {},
  );
}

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

watch(['hostTime'], () => {
  skew = state.hostTime - Date.now();
});
watch(['match'], () => {
  const { you, asked } = state.match;
  document.title = `${asked ? '• ' : ''}${state.board.drawn.name} – Ruleboard`;
  byId('board-name').textContent = state.board.drawn.name;
  fill(byId('you'), you && badge(you));
  if (!greeted) {
    greeted = true;
    sessionStorage.setItem(location.pathname, 'greeted');
    introduce();
  }
});
watch(['film'], () => {
  byId('own').textContent = film.match?.you ? summaryOf(film.match.you) : '';
});
byId('own').addEventListener('click', () => byId('players').scrollIntoView({ block: 'center' }));
watch(['link', 'stopped'], () => {
  const words = state.stopped || state.link;
  fill(byId('notices'), words && html('div.notice.error', {}, html('p', {}, words)));
});
byId('about').addEventListener('click', () => state.match && introduce());
document.addEventListener('keydown', (event) => !byId('dialog').open && pickByKey(event.key));
setInterval(tick, TICK_MS);

update({ mode: 'play' });
listen();
