// Why a rule has not fired in the game so far.

import { placeOf, ruleSource } from './code.js';
import { byId, field, fill, html, select } from './dom.js';
import { complain, post, watch } from './server.js';
import { film } from './timeline.js';

let chosen = '';
let shown = '';

async function ask() {
  const asked = shown;
  const rule = chosen;
  const answer = rule && (await post('why-not', { name: rule }).catch(complain));
  if (asked === shown && rule === chosen) {
    fill(
      byId('why-not-answer'),
      answer && [
        html('p', {}, placeOf(answer.file, answer.line), ' ', answer.message),
        ruleSource(film.rules[rule]),
      ],
    );
  }
}

function choose(event) {
  chosen = event.target.value;
  ask();
}

watch(['film'], () => {
  const names = film.match ? Object.keys(film.rules).sort() : [];
  const now = JSON.stringify([film.take, film.frames.length, names]);
  if (now === shown) {
    return;
  }
  shown = now;
  chosen = names.includes(chosen) ? chosen : '';
  const options = [['', 'Choose a rule'], ...names.map((name) => [name, name])];
  fill(
    byId('why-not'),
    names.length > 0 && [
      field('Why not?', select({ id: 'why-not-rule', onchange: choose }, options, chosen)),
      html('div', { id: 'why-not-answer' }),
    ],
  );
  if (chosen) {
    ask();
  }
});
