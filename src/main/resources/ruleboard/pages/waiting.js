// What stands in the place of a question: who is awaited, or how the game has ended.

import { clickWord, html, sentence } from './dom.js';
import { absenceOf, badge, personName, takeScreen, withNames } from './players.js';
import { hosted, state, update } from './server.js';
import { film, isAtEnd, skipToNow } from './timeline.js';

/** Why the game has ended, in the pack's words for the rule that ended it. */
function reason() {
  const { said } = film.frames.at(-1);
  const rule = film.frames.flatMap((frame) => frame.happenings).findLast((one) => one.ends)?.rule;
  const { endings } = state.board.drawn;
  if (said?.concedes) {
    return withNames(said.text);
  }
  return rule && Object.hasOwn(endings, rule) ? endings[rule] : rule;
}

function ending() {
  const { result } = film.frames.at(-1);
  const winner = result.replace(/^won by /, '');
  const hasWinner = film.match.players.includes(winner);
  const who = winner === film.match.you ? 'You have' : `${personName(winner)} has`;
  const text =
    { draw: 'It is a draw.', unfinished: 'The game ends unfinished.' }[result] ??
    (hasWinner ? `${who} won.` : `${sentence(withNames(result))}.`);
  return html(
    'div.row.wrap',
    {},
    hasWinner && badge(winner),
    html('strong.result', {}, text),
    reason() && html('span', { id: 'reason' }, `${sentence(reason())}.`),
  );
}

/** Those whom a hosted game waits for. Where that is a secret, all who have not come. */
export function awaited() {
  const { waitingFor, players } = film.match;
  const known = waitingFor.length > 0 ? waitingFor : players.filter(absenceOf);
  const named = (player) => personName(player) + (absenceOf(player) && ` (${absenceOf(player)})`);
  return `Waiting for ${known.map(named).join(', ') || 'the others'}`;
}

export function handOver(player) {
  const onclick = (event) => {
    if (event.detail < 2) {
      takeScreen();
      update({ film });
    }
  };
  return html(
    'div.row',
    {},
    badge(player),
    html('strong', {}, `Hand the screen to ${personName(player)}.`),
    html('button.primary', { id: 'hand-over', onclick }, `I am ${personName(player)}`),
  );
}

export function waiting() {
  if (!isAtEnd()) {
    const hint =
      state.board.drawn?.registers > 0 ? ` ${clickWord()} a robot to see what moved it.` : '';
    return html(
      'div.row',
      {},
      html('p.quiet', {}, film.running ? 'Playing…' : `You are looking back.${hint}`),
      html(
        'button',
        { id: 'skip', onclick: skipToNow },
        film.running ? 'Skip' : 'Back to the game',
      ),
    );
  }
  if (film.match.fault.length > 0) {
    return null;
  }
  if (hosted && !film.match.over && !film.running) {
    return html('p.quiet', {}, `${awaited()}…`);
  }
  return film.match.over ? ending() : html('p.quiet', {}, film.running ? 'Playing…' : 'Paused.');
}
