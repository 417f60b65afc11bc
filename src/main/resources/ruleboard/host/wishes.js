// Resigning, agreeing to a draw, and playing again.

import { byId, fill, html, openDialog } from './dom.js';
import { absenceOf, personName } from './players.js';
import { attempt, post, watch } from './server.js';
import { film, isAtEnd } from './timeline.js';

const about = (wish) => ({ game: film.match.game, wish });

export const wishButton = (wish, label, kind = 'button.primary') =>
  html(
    kind,
    {
      id: `wish-${wish.toLowerCase()}`,
      type: 'button',
      onclick: () => attempt('wish', about(wish)),
    },
    label,
  );

const people = ({ players, seats }) => players.filter((_, index) => seats[index] === 'HUMAN');
const listed = (players) => players.map(personName).join(', ');

function leave() {
  const { players } = film.match;
  const isDuel = players.length === 2;
  const draw =
    isDuel &&
    people(film.match).length === 2 &&
    wishButton('DRAW', 'Offer a draw instead', 'button.wide');
  const words = isDuel
    ? 'You lose this game, and can then ask for another.'
    : 'A bot plays on for you. You can take your seat back.';
  if (draw) {
    draw.addEventListener('click', () => byId('dialog').close());
  }
  openDialog('Resign?', [html('p', {}, words), draw], {
    submit: 'Resign',
    action: () => post('wish', about('RESIGN')),
  });
}

function offers({ you, over, wishing }) {
  if (wishing.includes(you)) {
    const others = people(film.match).filter((player) => !wishing.includes(player));
    const away = others.filter(absenceOf);
    const words = over
      ? `Waiting for ${listed(others)} to want another game.`
      : 'You have offered a draw.';
    return [
      html('span', {}, words, away.length > 0 && ` ${listed(away)} is away.`),
      wishButton('NEITHER', 'Take it back', 'button'),
    ];
  }
  if (over) {
    return [
      wishing.length > 0 && html('span', {}, `${listed(wishing)} would like another game.`),
      wishButton('REMATCH', 'Play again'),
    ];
  }
  return (
    wishing.length > 0 && [
      html('span', {}, `${listed(wishing)} offers a draw.`),
      wishButton('DRAW', 'Accept'),
      wishButton('NEITHER', 'Play on', 'button'),
    ]
  );
}

let shown = '';

watch(['film'], () => {
  const { you, over, standIns } = film.match;
  const isSeated = Boolean(you) && !standIns.includes(you);
  byId('leave').hidden = !isSeated || over;
  const row = html('div', {}, (over ? you && isAtEnd() : isSeated) && offers(film.match));
  if (row.textContent !== shown) {
    shown = row.textContent;
    fill(byId('wishes'), [...row.children]);
  }
});
byId('leave').addEventListener('click', leave);
