// How a program card looks. A kind with no drawing here shows its name alone.

import { html, sentence, svg } from './dom.js';

const DRAWINGS = {
  move1: 'M12 20V5M6 11l6-6 6 6',
  move2: 'M12 21V10M6 9l6-6 6 6M6 15l6-6 6 6',
  move3: 'M12 22v-9M6 8l6-6 6 6M6 13.5l6-6 6 6M6 19l6-6 6 6',
  back: 'M12 4v15M6 13l6 6 6-6',
  left: 'M18 21v-7a5 5 0 0 0-5-5H4M9 4L4 9l5 5',
  right: 'M6 21v-7a5 5 0 0 1 5-5h9M15 4l5 5-5 5',
  'u-turn': 'M19 21V9a5.5 5.5 0 0 0-11 0v10M3 15l5 5 5-5',
};

const kindOf = (card) => card.replace(/ \d+$/, '');

export function cardSign(card) {
  const drawing = DRAWINGS[kindOf(card)];
  return drawing
    ? svg(
        'svg',
        { class: 'sign', viewBox: '0 0 24 24', 'aria-hidden': true },
        svg('path', { d: drawing }),
      )
    : html('span.sign', { 'aria-hidden': true }, card.charAt(0).toUpperCase());
}

export const cardFace = (card) => [
  html('span.priority', {}, card.slice(kindOf(card).length).trim()),
  cardSign(card),
  html('span.kind', {}, sentence(kindOf(card)).replace(/(\d)$/, ' $1')),
];
