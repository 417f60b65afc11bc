// How a card or a die from a pile looks.

import { html } from './dom.js';

const PIPS = '⚀⚁⚂⚃⚄⚅';

const wordsOn = (face) => (face.text ? `${face.name}: ${face.text}` : face.name);

export const frontOf = (face) =>
  html(
    face.text ? 'span.face.wordy' : 'span.face',
    { style: { color: face.colour }, title: wordsOn(face), 'data-card': face.name },
    html('b', {}, face.title),
    face.sign && html('span.suit', {}, face.sign),
    face.text && html('small', {}, face.text),
  );

export const dieOf = (face) =>
  html(
    PIPS[face.name - 1] ? 'span.face.die.pips' : 'span.face.die',
    { role: 'img', 'aria-label': `a die that shows ${face.name}`, 'data-card': face.name },
    PIPS[face.name - 1] ?? face.name,
  );

export const backOf = (words, label, isDie) =>
  html(
    isDie ? 'span.face.back.die' : 'span.face.back',
    { role: 'img', 'aria-label': label },
    words,
  );
