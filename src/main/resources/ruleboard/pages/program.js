// A person's own registers, shown wherever they are not being filled.

import { cardFace } from './cards.js';
import { html } from './dom.js';
import { hosted } from './server.js';
import { film, frameOnView } from './timeline.js';

/** The robot of whoever is asked, as they see it, or else the first person's. */
export function ownRobot(asked) {
  const { players = [], seats = [], you } = film.match;
  return asked
    ? asked.robots[players.indexOf(asked.player)]
    : frameOnView()?.robots[hosted ? players.indexOf(you) : seats.indexOf('HUMAN')];
}

export function ownProgram(asked) {
  const cards = ownRobot(asked)?.program ?? [];
  return (
    cards.some(Boolean) &&
    html(
      'div.cards.own',
      { role: 'group', 'aria-label': 'Your registers' },
      cards.map((card, index) =>
        html(card ? 'div.playing' : 'div.playing.slot', {}, card ? cardFace(card) : index + 1),
      ),
    )
  );
}
