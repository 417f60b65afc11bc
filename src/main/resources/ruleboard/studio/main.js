// Starts the page, and switches between its three modes.

import { byId } from './dom.js';
import { MODES } from './keys.js';
import './outline.js';
import './piles.js';
import './playtest-form.js';
import './playtest.js';
import { drawMarkers } from './problems.js';
import './question.js';
import './replay.js';
import { listen, state, update, watch } from './server.js';
import { show } from './stage.js';
import { film } from './timeline.js';
import './print.js';
import './why-not.js';

for (const [index, mode] of MODES.entries()) {
  const tab = byId(`tab-${mode}`);
  tab.addEventListener('click', () => update({ mode }));
  tab.addEventListener('keydown', (event) => {
    const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (steps) {
      update({ mode: MODES.at((index + steps) % MODES.length) });
      byId(`tab-${state.mode}`).focus();
    }
  });
}

watch(['mode'], () => {
  document.body.dataset.mode = state.mode;
  byId('square').textContent = '';
  history.replaceState(null, '', `#${state.mode}`);
  for (const mode of MODES) {
    byId(`tab-${mode}`).ariaSelected = mode === state.mode;
    byId(`tab-${mode}`).tabIndex = mode === state.mode ? 0 : -1;
  }
});
watch(['board', 'checks', 'mode', 'film'], () => {
  if (state.board && !(state.mode === 'play' && film.match)) {
    show(state.board.drawn?.svg ?? '');
    drawMarkers();
  }
});

update({ mode: MODES.find((mode) => location.hash === `#${mode}`) ?? 'paint' });
listen();
