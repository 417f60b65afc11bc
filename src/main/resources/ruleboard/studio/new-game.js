// Choosing the players, and starting a game.

import { byId, confirmFirst, field, fill, html, range, select, toast } from './dom.js';
import { SEATS, badge, givenNames, playerName, typed } from './players.js';
import { attempt, state, watch } from './server.js';
import { film } from './timeline.js';

const USUAL_PLAYERS = 4;

const remembered = JSON.parse(sessionStorage.getItem('seats')) ?? {};
const seats = remembered.seats ?? [];
let wantedPlayers = remembered.wantedPlayers ?? USUAL_PLAYERS;
let seed = '';
let starting = false;
let formBasis = '';
Object.assign(givenNames, remembered.givenNames);

const remember = () =>
  sessionStorage.setItem('seats', JSON.stringify({ seats, wantedPlayers, givenNames }));

/** Whether a person has chosen something in a game that is not over. */
export const isUnderWay = () =>
  Boolean(
    film.match &&
    ((!film.match.over && film.match.canTakeBack) ||
      film.match.replay?.choices > film.match.choices),
  );

export const mayEndGame = async () =>
  !isUnderWay() ||
  confirmFirst('End this game?', 'The game that is being played cannot be had back.', 'End it');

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
  if (seed !== '' && !/^-?\d{1,15}$/.test(seed.trim())) {
    toast('A seed is a whole number, such as 7.', 'bad');
    return;
  }
  if (starting || !(await mayEndGame())) {
    return;
  }
  typed.seed = seed && String(Number(seed));
  starting = true;
  renderForm();
  await attempt('start', {
    seats: range(0, fittingPlayers(wantedPlayers) - 1).map(seatAt),
    seed: seed === '' ? Math.floor(Math.random() * 1e6) : Number(seed),
  });
  starting = false;
  renderForm();
}

function seatField(index, count) {
  const player = state.board.drawn.seatings[count]?.[index] ?? String(index + 1);
  const onchange = (event) => {
    seats[index] = event.target.value;
    remember();
    renderForm();
  };
  const oninput = (event) => {
    givenNames[player] = event.target.value.trim();
    remember();
  };
  return [
    field(
      [badge(player), playerName(player)],
      select({ id: `seat-${index + 1}`, onchange }, SEATS, seatAt(index)),
    ),
    seatAt(index) === 'HUMAN' &&
      field(
        '',
        html('input', {
          id: `name-${index + 1}`,
          type: 'text',
          maxlength: 24,
          placeholder: 'Name',
          'aria-label': `The name of ${playerName(player)}`,
          value: givenNames[player],
          oninput,
        }),
      ),
  ];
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
    remember();
    renderForm();
  };
  const oninput = (event) => {
    seed = event.target.value;
  };
  const fields = [
    drawn.maxPlayers > drawn.minPlayers &&
      field('Players', select({ id: 'player-count', onchange }, playerCounts(), players)),
    range(0, players - 1).map((index) => seatField(index, players)),
    field(
      'Seed',
      html('input', {
        id: 'seed',
        type: 'text',
        inputmode: 'numeric',
        placeholder: 'any',
        value: seed,
        oninput,
      }),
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

watch(['board', 'film'], () => {
  const { minPlayers, maxPlayers, players } = state.board.drawn ?? {};
  const basis = JSON.stringify([minPlayers, maxPlayers, players, Boolean(film.match)]);
  if (basis !== formBasis) {
    formBasis = basis;
    renderForm();
  }
});
