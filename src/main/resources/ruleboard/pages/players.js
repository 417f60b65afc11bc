// Who plays, and how they stand.

import { cardSign } from './cards.js';
import { byId, fill, html, sentence } from './dom.js';
import { hosted, state, watch } from './server.js';
import { ARROWS } from './squares.js';
import { film, frameOnView } from './timeline.js';

export const SEATS = [
  ['HUMAN', 'Person'],
  ['WEAK', 'Weak bot'],
  ['BOT', 'Bot'],
  ['STRONG', 'Strong bot'],
  ['RANDOM', 'Random'],
];
/** The game's own word for a player, a seat or a turn. */
export const word = (name) => state.board.drawn?.words[name] ?? '';

export const hasRegisters = () => state.board.drawn?.registers > 0;

/** The names that people have given their seats in the studio. */
export const givenNames = {};

const givenName = (player) => (hosted ? film.match.names : givenNames)?.[player];

/** A player as people call them. */
export const personName = (player) => givenName(player) || playerName(player);

const escaped = (text) =>
  text.replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`);

/** A line of the story, with the names that people have given themselves. */
export function withNames(text) {
  const named = new Map(
    film.match.players
      .filter(givenName)
      .flatMap((player) =>
        [playerName(player), `${word('player')} ${player}`.trim()].map((words) => [words, player]),
      ),
  );
  const any = [...named.keys()].map(escaped).join('|');
  return named.size === 0
    ? text
    : text.replace(new RegExp(`(?<![\\p{L}\\d])(${any})(?![\\p{L}\\d])`, 'gu'), (words) =>
        givenName(named.get(words)),
      );
}

/** Why a person at a hosted game may be slow to answer, or nothing. */
export function absenceOf(player) {
  const { present, seats, players, you } = film.match;
  if (!hosted || player === you || seats[players.indexOf(player)] !== 'HUMAN') {
    return '';
  }
  return { undefined: 'has not joined yet', false: 'away' }[present[player]] ?? '';
}

const people = () => film.match.seats?.filter((seat) => seat === 'HUMAN').length ?? 0;

const questionNow = () => `${film.take} ${film.match.choices}`;

/** The one question for which a shared screen has been handed over. */
export const screen = { handedFor: '' };

export function takeScreen() {
  screen.handedFor = questionNow();
}

/** Whether the screen must change hands before the open question may be shown. */
export const needsHandingOver = () =>
  !hosted && people() > 1 && film.match.asked?.secret && screen.handedFor !== questionNow();

/** The seed that a person typed. Any other would let them work out all luck. */
export const typed = { seed: '' };

const maySeeSeed = ({ seed, over }) =>
  !hosted && (over || people() === 0 || (people() === 1 && seed === typed.seed));

function seatName(player, index) {
  const seat = film.match.seats[index];
  if (film.match.standIns?.includes(player)) {
    return `Bot for ${personName(player)}`;
  }
  if (seat !== 'HUMAN') {
    return SEATS.find(([value]) => value === seat)[1];
  }
  const isYou = hosted ? player === film.match.you : people() === 1;
  return isYou && !givenName(player) ? 'You' : personName(player) + (isYou ? ' (you)' : '');
}

export const playerName = (player) =>
  word('player') ? `${sentence(word('player'))} ${player}` : player;

export const badge = (player) =>
  html(
    'span.player',
    { 'data-robot': state.board.drawn?.kit === 'robots' && player, 'aria-hidden': true },
    player.slice(0, 2),
  );

/** A robot's registers as far as they are known: to its player, or from the cards turned up so far. */
function knownCards(robot, frame) {
  const cards = [...robot.program];
  for (let index = film.index; film.frames[index]?.round === frame.round; index--) {
    const { register, turnedUp } = film.frames[index];
    if (turnedUp[robot.number] && frame.register > 0) {
      cards[register - 1] ||= turnedUp[robot.number];
    }
  }
  return cards;
}

function registers(robot, frame) {
  return html(
    'div.registers',
    {},
    knownCards(robot, frame).map((card, index) => {
      const locked = index >= robot.program.length - robot.locked;
      const title = `Register ${index + 1}: ${card || 'empty'}${locked ? ', locked' : ''}`;
      const cell = html(
        'span',
        { title, role: 'img', 'aria-label': title },
        card && cardSign(card),
      );
      cell.classList.toggle('locked', locked);
      cell.classList.toggle('now', index + 1 === frame.register);
      return cell;
    }),
  );
}

function whereabouts(robot, frame) {
  if (!robot.at) {
    return robot.lives > 0 ? 'destroyed' : 'out';
  }
  const announced = robot.downInRound > frame.round ? ' · down next' : '';
  return `${robot.at} ${ARROWS[robot.facing]}${robot.down ? ' · down' : announced}`;
}

/** Whether the screen may show what only the player who is asked now sees. */
export const isOwnView = () => film.index === film.frames.length - 1 && !needsHandingOver();

const tokensOnView = () => (isOwnView() && film.match.asked?.tokens) || frameOnView()?.tokens || [];

function facts(wanted) {
  const tokens = tokensOnView().filter(wanted);
  const item = ({ label, at }) => html('li', {}, at ? `${label} on ${at}` : label);
  return tokens.length > 0 && html('ul.facts', {}, tokens.map(item));
}

function otherFacts() {
  const list = facts((token) => !film.match.players.includes(token.owner));
  return (
    list && html('div.card.standing', { id: 'facts' }, html('strong', {}, 'In the game'), list)
  );
}

const robotOf = (player, frame) => frame?.robots.find((one) => String(one.number) === player);

const figuresOf = (robot, frame) => [
  ['flags', `${robot.flags}/${frame.standees.filter(({ noun }) => noun === 'flag').length}`],
  ['damage', robot.damage],
  ['lives', robot.lives],
];

/** What the pieces and the rules say of a player, or with no player of the game. */
export const noteOn = (player) =>
  [frameOnView()?.notes[player], frameOnView()?.remarks[player]].filter(Boolean).join(', ');

function standing(player, index) {
  const frame = frameOnView();
  const robot = robotOf(player, frame);
  const seat = seatName(player, index);
  const figure = ([name, value]) =>
    html('span', { 'data-figure': name }, html('strong', {}, value), ` ${name}`);
  return html(
    'div.card.standing',
    { 'data-player': player },
    html(
      'div.row',
      {},
      badge(player),
      html('strong', {}, seat),
      html('span.where', {}, robot ? whereabouts(robot, frame) : noteOn(player)),
    ),
    absenceOf(player) && html('p.absence', {}, sentence(absenceOf(player))),
    robot && html('div.figures', {}, figuresOf(robot, frame).map(figure)),
    robot && registers(robot, frame),
    facts((token) => token.owner === player),
  );
}

/** How a player stands, in one line. */
export function summaryOf(player) {
  const frame = frameOnView();
  const robot = robotOf(player, frame);
  const figures = robot
    ? figuresOf(robot, frame).map(([name, value]) => `${value} ${name}`)
    : [noteOn(player)];
  const held = tokensOnView().filter((token) => token.owner === player);
  return [...figures, ...held.map(({ label }) => label.split(':')[0])].filter(Boolean).join(' · ');
}

export function momentOf({ round, register, phase }) {
  const turn = `${sentence(word('turn'))} ${round}`;
  return [
    round > 0 && turn,
    register > 0 && `register ${register}`,
    (hasRegisters() || round === 0) && phase.replaceAll('-', ' '),
  ]
    .filter(Boolean)
    .join(' · ');
}

watch(['film'], () => {
  const { match } = film;
  // Whoever looks back over the game may have company.
  if (film.index < film.frames.length - 1) {
    screen.handedFor = '';
  }
  fill(
    byId('players'),
    match && [
      html('h2', {}, maySeeSeed(match) ? `Players · seed ${match.seed}` : 'Players'),
      match.players.map(standing),
      otherFacts(),
    ],
  );
  byId('moment').textContent = frameOnView() ? sentence(momentOf(frameOnView())) : '';
});

watch(['board'], () =>
  fill(
    byId('goal'),
    state.board.drawn?.goal.map((line) => html('p', {}, line)),
  ),
);
