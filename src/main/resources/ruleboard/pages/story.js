// What happened in the round on view, and the rules that made it happen.

import { byId, clickWord, fill, html, scrollWithin, sentence, toast } from './dom.js';
import { isNotable } from './motion.js';
import { badge, hasRegisters, playerName, withNames, word } from './players.js';
import { attempt, hosted, state, watch } from './server.js';
import { draw, frame as frameOf } from './stage.js';
import { film, frameOnView, goTo } from './timeline.js';
import { decidingRule, explanation } from './why.js';

const MOVES_AROUND = 30;

let followed = '';
let everything = false;
let opened = null;
let shown = '';

const isListed = (happening) =>
  (everything || happening.effects.length > 0) &&
  (!followed || happening.players.includes(followed));

/** The round to tell. While the next has had nothing but questions, the last is the one to tell. */
function roundOnView() {
  const { round } = frameOnView();
  const begun = film.frames.some(
    (frame) => frame.round === round && isNotable(frame) && (frame.register > 0 || !hasRegisters()),
  );
  return begun || everything ? round : Math.max(0, round - 1);
}

function openUp(index, nth) {
  opened = opened?.index === index && opened.nth === nth ? null : { take: film.take, index, nth };
  goTo(index);
  scrollWithin(byId('story'), byId('story').querySelector('.why')?.parentElement);
}

/** Opens what brought the robot or piece to a square, or kept it there. Gives false if none is there. */
export function explainSquare(square) {
  const { robots = [], marks = {}, position = {} } = frameOnView() ?? {};
  const robot = robots.find((one) => one.at === square);
  if (!robot && !marks[square] && !position[square]) {
    return false;
  }
  followed = robot ? String(robot.number) : '';
  const placed = ({ motions, stops, players, squares }) =>
    robot
      ? motions.some((motion) => motion.robot === followed && motion.field === 'at') ||
        (stops && players.includes(followed))
      : squares.includes(square);
  const index = film.frames.findLastIndex(
    (frame, at) => at <= film.index && frame.happenings.some(placed),
  );
  opened = null;
  if (index < 0) {
    toast('It has stood there from the start.');
    render();
  } else if (hosted) {
    // Going back in time by a stray touch would hide one's next turn.
    const happening = film.frames[index].happenings.findLast(placed);
    const rule = decidingRule(film.frames[index], happening);
    followed = '';
    toast(`${sentence(withNames(happening.effects.join('; ')))} (${rule}).`);
  } else {
    openUp(index, film.frames[index].happenings.findLastIndex(placed));
  }
  return true;
}

function entry(frame, index, happening, nth) {
  const isOpen = opened?.index === index && opened.nth === nth;
  const notable = happening.effects.length > 0;
  const text = notable ? happening.effects : happening.changes;
  const player =
    happening.players.find((one) => text[0]?.startsWith(`${playerName(one).toLowerCase()} `)) ??
    (happening.players.length === 1 && happening.players[0]);
  return html(
    notable ? 'li' : 'li.minor',
    {},
    html(
      'button.happening',
      {
        id: `happening-${index}-${nth}`,
        'aria-expanded': isOpen,
        onclick: () => openUp(index, nth),
      },
      player ? badge(player) : html('span.player.nobody'),
      html(
        'span',
        {},
        html('span.effect', {}, withNames(text.join('; ')) || 'nothing changes'),
        html('span.cause', {}, everything ? happening.rule : decidingRule(frame, happening)),
      ),
    ),
    isOpen && explanation(frame, happening),
  );
}

/** A round of robots fills the list. A move does not, so those around it are listed too. */
const isTold = (frame, round) =>
  hasRegisters()
    ? frame.round === round || frame.round === frameOnView().round
    : Math.abs(frame.round - round) <= MOVES_AROUND;

/** Whether a frame's choice needs a line of its own, since no happening tells it. */
export const isSaidAloud = ({ said, happenings }) =>
  Boolean(said?.text) && !happenings.some((one) => one.echoes);

function sections(round) {
  let heading = '';
  return film.frames
    .map((frame, index) => {
      const entries = !isTold(frame, round)
        ? []
        : frame.happenings
            .map((happening, nth) => isListed(happening) && entry(frame, index, happening, nth))
            .filter(Boolean);
      const { said } = frame;
      if (isTold(frame, round) && isSaidAloud(frame) && (!followed || followed === said.player)) {
        entries.unshift(html('li.said.row', {}, badge(said.player), withNames(said.text)));
      }
      if (entries.length === 0) {
        return null;
      }
      const phase = frame.phase.replaceAll('-', ' ');
      const inRound =
        frame.register > 0 ? `Register ${frame.register} · ${phase}` : sentence(phase);
      const title =
        hasRegisters() || frame.round === 0 ? inRound : `${sentence(word('turn'))} ${frame.round}`;
      const repeated = title === heading;
      heading = title;
      return html(
        'section',
        { 'data-frame': index },
        !repeated && html('h3', {}, title),
        html('ul', {}, entries),
      );
    })
    .filter(Boolean);
}

async function saveScenario(round) {
  const file = await attempt('scenario', { round });
  if (file) {
    const quoted = (path) =>
      /^[\w./:-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
    const { rulesDir } = state.board;
    toast(
      `Saved ${file}. Run it with: ruleboard test ${quoted(file)}${rulesDir && ` --rules-dir ${quoted(rulesDir)}`}`,
    );
  }
}

function controls(round) {
  const unit = word('turn');
  const chip = (player, label, title) =>
    html(
      'button',
      {
        id: `follow-${player || 'all'}`,
        'aria-pressed': followed === player,
        'aria-label': title,
        title,
        onclick() {
          followed = player;
          render();
        },
      },
      label,
    );
  const onchange = (event) => {
    everything = event.target.checked;
    render();
  };
  return [
    html(
      'div.row.spread',
      {},
      html('h2', {}, round > 0 ? `${sentence(unit)} ${round}` : 'Setup'),
      !hosted &&
        html(
          'button',
          {
            id: 'save-scenario',
            disabled: round < 1,
            title: `Write this ${unit} as a Gherkin test`,
            onclick: () => saveScenario(round),
          },
          'Save as scenario',
        ),
    ),
    html(
      'div.row.spread.wrap',
      {},
      html(
        'div.segments',
        { role: 'group', 'aria-label': 'Whose events' },
        chip('', 'All', 'Everyone'),
        film.match.players.map((player) => chip(player, player, `Only ${playerName(player)}`)),
      ),
      !hosted &&
        html(
          'label.row',
          {},
          html('input', { id: 'every-rule', type: 'checkbox', checked: everything, onchange }),
          'Every rule that fired',
        ),
    ),
  ];
}

/** What the rules point out, or else the squares of the latest move. */
function lastMarked() {
  const latest = film.frames
    .slice(0, film.index + 1)
    .filter((frame) => frame.round >= frameOnView().round - 1);
  const move = latest.findLast((frame) => frame.said?.text)?.said.picks.join(' ') ?? '';
  const line = latest.findLast((frame) => frame.highlights.length > 0)?.highlights;
  return line ?? move.replace(/(\d)x/g, '$1 ').match(/[a-z]{1,3}\d+/g) ?? [];
}

function markPresent() {
  const all = [...byId('story').querySelectorAll('section')];
  all.forEach((section) => {
    section.classList.toggle('present', Number(section.dataset.frame) === film.index);
    section.classList.toggle('future', Number(section.dataset.frame) > film.index);
  });
  if (opened?.index !== film.index) {
    scrollWithin(
      byId('story'),
      all.findLast((section) => Number(section.dataset.frame) <= film.index) ?? all[0],
    );
  }
  const happening = opened?.index === film.index && frameOnView().happenings[opened.nth];
  const squares = happening ? happening.squares : lastMarked();
  draw(
    'focus',
    'play',
    squares.map((name) => frameOf(name, 'focus')),
  );
}

function render() {
  if (!frameOnView()) {
    shown = '';
    fill(byId('story-head'), html('h2', {}, 'What happened'));
    fill(
      byId('story'),
      html(
        'p.quiet',
        {},
        'Start a game. Everything that happens is listed here, and a click on a line shows the rule that caused it.',
      ),
    );
    draw('focus', 'play');
    return;
  }
  opened = opened?.take === film.take ? opened : null;
  followed = film.match.players.includes(followed) ? followed : '';
  const round = roundOnView();
  const now = JSON.stringify([
    film.take,
    film.frames.length,
    round,
    followed,
    everything,
    opened,
    film.match.names,
  ]);
  if (now !== shown) {
    shown = now;
    const told = sections(round);
    fill(
      byId('story-head'),
      controls(round),
      html('p.quiet', {}, `What happened. ${clickWord()} a line to see why.`),
    );
    fill(byId('story'), told.length > 0 ? told : html('p.quiet', {}, 'Nothing to tell yet.'));
  }
  markPresent();
}

watch(['film'], render);
render();
