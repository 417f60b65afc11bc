// What the game is and who one is in it: shown on arriving, and under "Help".

import { byId, clickWord, field, fill, html, openDialog } from './dom.js';
import { badge, playerName } from './players.js';
import { post, state, watch } from './server.js';

let greeted = Boolean(sessionStorage.getItem(location.pathname));

function introduce() {
  const { you, names, asked } = state.match;
  const { name: title, goal, width } = state.board.drawn;
  const name = html('input', { id: 'my-name', type: 'text', maxlength: 24, value: names[you] });
  const hints = [
    greeted && asked?.help,
    width > 0 && `${clickWord()} a piece to see why it is there.`,
    'The players, and all that has happened, are listed further on.',
  ];
  const intro = [
    html('p', {}, html('strong', {}, you ? `You are ${playerName(you)}.` : 'You are watching.')),
    you && field('Your name', name),
    goal.map((line) => html('p', {}, line)),
    html('p.quiet', {}, hints.filter(Boolean).join(' ')),
  ];
  const joining = { submit: 'Play', action: () => post('name', { name: name.value }) };
  openDialog(title, intro, you ? joining : {});
}

watch(['match'], () => {
  const { you, names } = state.match;
  byId('board-name').textContent = state.board.drawn.name;
  fill(byId('you'), you && badge(you));
  if (!greeted && !names[you]) {
    sessionStorage.setItem(location.pathname, 'greeted');
    introduce();
  }
  greeted = true;
});
byId('about').addEventListener('click', () => state.match && introduce());
