// What has happened to the connection, the clock or a seat.

import { byId, fill, html } from './dom.js';
import { personName, word } from './players.js';
import { state, watch } from './server.js';
import { film } from './timeline.js';
import { wishButton } from './wishes.js';

const notice = (kind, words, button) =>
  html(`div.notice.${kind}`, {}, html('p', {}, words), button);

/** Those that have been read, and put away. */
const read = new Set();

function once(key, words) {
  const onclick = () => {
    read.add(key);
    render();
  };
  return !read.has(key) && notice('warning', words, html('button', { onclick }, 'OK'));
}

function ofTheTable({ you, game, timedOut, standIns, over }) {
  const now = film.frames.at(-1)?.round ?? 0;
  const late = Object.entries(timedOut).filter(([, round]) => round >= now - 1 && !over);
  return [
    late.map(([player, round]) =>
      once(
        `${game} ${player} ${round}`,
        player === you
          ? `Your time ran out in ${word('turn')} ${round}, so the game chose what you had not.`
          : `${personName(player)} ran out of time in ${word('turn')} ${round}.`,
      ),
    ),
    standIns.map((player) =>
      player === you
        ? !over &&
          notice('warning', 'A bot plays for you.', wishButton('RETURN', 'Play again myself'))
        : once(`${game} ${player}`, `A bot plays for ${personName(player)}.`),
    ),
  ];
}

let shown = '';

function render() {
  const trouble = state.stopped || state.link;
  const notices = html(
    'div',
    {},
    trouble ? notice('error', trouble) : film.match && ofTheTable(film.match),
  );
  // A button must not be rebuilt under a finger.
  if (notices.textContent !== shown) {
    shown = notices.textContent;
    fill(byId('notices'), [...notices.children]);
  }
}

watch(['link', 'stopped', 'film'], render);
