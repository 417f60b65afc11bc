// On a phone the players and the story are out of sight, so this gives the gist of both.

import { byId, fill, html, sentence } from './dom.js';
import { hasRegisters, noteOn, personName, summaryOf, withNames } from './players.js';
import { watch } from './server.js';
import { isSaidAloud } from './story.js';
import { film, frameOnView } from './timeline.js';

const MOST_LINES = 3;

function standings({ you, players }) {
  if (hasRegisters()) {
    return you && summaryOf(you);
  }
  const each = players
    .filter(summaryOf)
    .map((player) => `${player === you ? 'You' : personName(player)}: ${summaryOf(player)}`);
  const line = [noteOn(''), ...each].filter(Boolean).join(' · ');
  const remark = frameOnView()?.remarks[you];
  const at = remark ? line.indexOf(remark, line.indexOf('You: ')) : -1;
  return at < 0
    ? line
    : [line.slice(0, at), html('mark', {}, remark), line.slice(at + remark.length)];
}

/** A frame's choice, and what came of it beyond the card going where it was played. */
function linesOf(frame) {
  const effects = frame.happenings.flatMap((happening) => happening.effects);
  const repeats = (line) => line.includes(` ${frame.said.picks.join(' ')} from `);
  return isSaidAloud(frame)
    ? [frame.said.text, ...effects.filter((line) => !repeats(line))]
    : effects;
}

/** What has happened since this seat last chose. */
function latest({ you }) {
  const seen = film.frames.slice(0, film.index + 1);
  const since = seen.findLastIndex(({ said }) => said?.player === you);
  const lines = seen.slice(since + 1).flatMap(linesOf);
  const told = lines.length > 0 || since < 0 ? lines : linesOf(seen[since]);
  return told.slice(-MOST_LINES).map((line) => `${sentence(withNames(line))}. `);
}

// A hand of program cards leaves no room for other cards beside the board.
watch(['board'], () => hasRegisters() && byId('players').after(byId('piles')));
watch(['film'], () => {
  fill(byId('own'), film.match && standings(film.match));
  fill(byId('latest'), film.match && !hasRegisters() && latest(film.match));
});
byId('own').addEventListener('click', () => byId('players').scrollIntoView({ block: 'center' }));
