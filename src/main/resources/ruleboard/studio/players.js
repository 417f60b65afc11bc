// Who plays, how they stand, and starting a game.

import { cardSign } from './cards.js';
import { byId, field, fill, html, range, select, sentence } from './dom.js';
import { attempt, state, watch } from './server.js';
import { ARROWS } from './squares.js';
import { film, frameOnView } from './timeline.js';

const SEATS = [
  ['HUMAN', 'You'],
  ['BOT', 'Bot'],
  ['STRONG', 'Strong bot'],
  ['RANDOM', 'Random'],
];
const USUAL_PLAYERS = 4;

const seats = [];
let wantedPlayers = USUAL_PLAYERS;
let seed = '';
let starting = false;
let formBasis = '';

/** The game's own word for a player, a seat or a turn. */
export const word = (name) => state.board.drawn?.words[name] ?? '';

export const hasRegisters = () => state.board.drawn?.registers > 0;

export const playerName = (player) =>
  word('player') ? `${sentence(word('player'))} ${player}` : player;

export const badge = (player) =>
  html(
    'span.player',
    { 'data-robot': state.board.drawn?.kit === 'robots' && player, 'aria-hidden': true },
    player.slice(0, 2),
  );

export const fittingPlayers = (wanted) =>
  Math.max(state.board.drawn.minPlayers, Math.min(wanted, state.board.drawn.maxPlayers));

export const playerCounts = () =>
  range(state.board.drawn.minPlayers, state.board.drawn.maxPlayers).map((number) => [
    number,
    number,
  ]);

const seatAt = (index) => seats[index] ?? (index === 0 ? 'HUMAN' : 'BOT');

async function start(event) {
  event.preventDefault();
  if (starting) {
    return;
  }
  starting = true;
  renderForm();
  await attempt('start', {
    seats: range(0, fittingPlayers(wantedPlayers) - 1).map(seatAt),
    seed: seed === '' ? Math.floor(Math.random() * 1e6) : Number(seed),
  });
  starting = false;
  renderForm();
}

function seatField(index) {
  const player = state.board.drawn.players[index] ?? String(index + 1);
  const onchange = (event) => {
    seats[index] = event.target.value;
  };
  return field(
    [badge(player), playerName(player)],
    select({ id: `seat-${index + 1}`, onchange }, SEATS, seatAt(index)),
  );
}

function renderForm() {
  const { drawn } = state.board;
  if (!drawn) {
    fill(byId('new-game'));
    return;
  }
  const players = fittingPlayers(wantedPlayers);
  const onchange = (event) => {
    wantedPlayers = Number(event.target.value);
    renderForm();
  };
  const oninput = (event) => {
    seed = event.target.value;
  };
  const fields = [
    drawn.maxPlayers > drawn.minPlayers &&
      field('Robots', select({ id: 'player-count', onchange }, playerCounts(), players)),
    range(0, players - 1).map(seatField),
    field(
      'Seed',
      html('input', { id: 'seed', type: 'number', placeholder: 'any', value: seed, oninput }),
      'The same seed deals the same cards.',
    ),
  ];
  const label = film.match ? 'Start a new game' : 'Start the game';
  const button = html(
    film.match ? 'button.wide' : 'button.wide.primary',
    { id: 'start' },
    starting ? 'Starting…' : label,
  );
  const open = byId('new-game').querySelector('details')?.open;
  fill(
    byId('new-game'),
    html(
      'form',
      { onsubmit: start },
      film.match
        ? [button, html('details', { open }, html('summary', {}, 'Players and seed'), fields)]
        : [html('h2', {}, 'New game'), fields, button],
    ),
  );
}

function registers(robot, frame) {
  return html(
    'div.registers',
    {},
    robot.program.map((card, index) => {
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

/** The authors' facts on view. Whoever is asked now also sees those that are hidden from others. */
function tokensOnView() {
  const isLatest = film.index === film.frames.length - 1;
  return (isLatest && film.match.asked?.tokens) || frameOnView()?.tokens || [];
}

function facts(wanted) {
  const tokens = tokensOnView().filter(wanted);
  const item = ({ label, at }) => html('li', {}, at ? `${label} on ${at}` : label);
  return tokens.length > 0 && html('ul.facts', {}, tokens.map(item));
}

function otherFacts() {
  const list = facts((token) => !film.match.players.includes(token.owner));
  return list && html('div.card.standing', { id: 'facts' }, html('strong', {}, 'In the game'), list);
}

function standing(player, index) {
  const frame = frameOnView();
  const robot = frame?.robots.find((one) => String(one.number) === player);
  const seat = SEATS.find(([value]) => value === film.match.seats[index])[1];
  const figure = (name, value) =>
    html('span', { 'data-figure': name }, html('strong', {}, value), ` ${name}`);
  return html(
    'div.card.standing',
    { 'data-player': player },
    html(
      'div.row',
      {},
      badge(player),
      html('strong', {}, seat),
      html('span.where', {}, robot ? whereabouts(robot, frame) : frame?.notes[player]),
    ),
    robot &&
      html(
        'div.figures',
        {},
        figure('flags', `${robot.flags}/${frame.flags.length}`),
        figure('damage', robot.damage),
        figure('lives', robot.lives),
      ),
    robot && registers(robot, frame),
    facts((token) => token.owner === player),
  );
}

export function momentOf({ round, register, phase }) {
  const turn = `${sentence(word('turn'))} ${round}`;
  return [
    round > 0 && turn,
    register > 0 && `register ${register}`,
    phase !== 'move' && phase.replaceAll('-', ' '),
  ]
    .filter(Boolean)
    .join(' · ');
}

watch(['film'], () => {
  const { match } = film;
  fill(
    byId('players'),
    match && [
      html('h2', {}, `Players · seed ${match.seed}`),
      match.players.map(standing),
      otherFacts(),
    ],
  );
  byId('moment').textContent = frameOnView() ? sentence(momentOf(frameOnView())) : '';
});
watch(['board', 'film'], () => {
  const { minPlayers, maxPlayers, players } = state.board.drawn ?? {};
  const basis = JSON.stringify([minPlayers, maxPlayers, players, Boolean(film.match)]);
  if (basis !== formBasis) {
    formBasis = basis;
    renderForm();
  }
});
