// What came of playing the same choices again after an edit.

import { byId, count, fill, html } from './dom.js';
import { momentOf } from './players.js';
import { attempt, watch } from './server.js';
import { draw, frame } from './stage.js';
import { film, goTo } from './timeline.js';

let shown = null;

function notice({ choices, difference, refusal }) {
  const keep = (label) =>
    html('button', { id: 'keep-replay', onclick: () => attempt('keep-replay') }, label);
  const missing = choices - film.match.choices;
  if (!difference && missing === 0) {
    return html(
      'div.notice.good',
      {},
      html('p', {}, `Replayed after your edit: ${count(choices, 'choice')}, and no difference.`),
      keep('OK'),
    );
  }
  const where = difference && momentOf(film.frames[difference.frame]).toLowerCase();
  return html(
    'div.notice.warning',
    {},
    html(
      'div',
      {},
      html(
        'p',
        {},
        html(
          'strong',
          {},
          difference
            ? `After your edit, the game first differs in ${where}.`
            : 'After your edit, the game stops early.',
        ),
      ),
      html(
        'ul',
        {},
        difference?.details.map(({ subject, was, now }) =>
          html(
            'li',
            {},
            `${subject} was `,
            html('del', {}, was),
            ' and is now ',
            html('ins', {}, now),
          ),
        ),
      ),
      refusal && html('p', {}, `The choice ${refusal}.`),
      missing > 0 &&
        html(
          'p',
          {},
          `Mend that, and the rest of the game comes back: ${count(missing, 'choice')}.`,
        ),
    ),
    difference &&
      html('button', { id: 'show-difference', onclick: () => goTo(difference.frame) }, 'Show'),
    keep('Keep this game'),
  );
}

watch(['film'], () => {
  const { replay: latest, fault, choices } = film.match;
  // A game in which a rule fails after the last choice has not been shown to be the same.
  const hasNews = latest && (fault.length === 0 || latest.difference || choices < latest.choices);
  const replay = hasNews ? latest : null;
  if (replay !== shown) {
    shown = replay;
    fill(byId('replay'), replay && notice(replay));
  }
  const here = replay?.difference?.frame === film.index;
  draw(
    'difference',
    'play',
    here &&
      replay.difference.details
        .flatMap((detail) => detail.squares)
        .map((name) => frame(name, 'trouble warning')),
  );
  byId('tab-play').classList.toggle('news', Boolean(replay?.difference || replay?.refusal));
});
