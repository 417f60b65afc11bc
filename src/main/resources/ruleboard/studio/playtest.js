// Running a playtest, its figures, and its heat maps.

import { remarkOf } from './code.js';
import { byId, count, field, fill, html, parseLayer, range, select, sentence } from './dom.js';
import { fittingPlayers, mayEndGame, playerCounts } from './new-game.js';
import { attempt, state, update, watch } from './server.js';
import { draw } from './stage.js';

const MOST_COLUMNS = 40;
const wish = { games: 200, players: 4, seed: 1 };
let heat = null;
let formBasis = '';

const percent = (share) => `${Math.round(100 * share)}%`;
const figure = (number) =>
  Number(number).toLocaleString('en', { maximumFractionDigits: number < 10 ? 2 : 1 });

function renderForm() {
  const { drawn } = state.board;
  const { running, played, games } = state.playtest;
  const remember = (name) => (event) => {
    wish[name] = Number(event.target.value);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(
      ...(running ? ['cancel'] : ['playtest', { ...wish, players: fittingPlayers(wish.players) }]),
    );
  };
  const basis = JSON.stringify([running, drawn?.minPlayers, drawn?.maxPlayers]);
  if (basis !== formBasis) {
    formBasis = basis;
    fill(
      byId('playtest-form'),
      drawn &&
        html(
          'form',
          { onsubmit },
          html('h2', {}, 'Playtest with bots'),
          field(
            'Games',
            html('input', {
              id: 'games',
              type: 'number',
              min: 1,
              max: 1e6,
              required: true,
              value: wish.games,
              oninput: remember('games'),
            }),
          ),
          drawn.maxPlayers > drawn.minPlayers &&
            field(
              'Robots',
              select(
                { id: 'bots', onchange: remember('players') },
                playerCounts(),
                fittingPlayers(wish.players),
              ),
            ),
          field(
            'Seed',
            html('input', {
              id: 'test-seed',
              type: 'number',
              required: true,
              value: wish.seed,
              oninput: remember('seed'),
            }),
          ),
          html(
            running ? 'button.wide' : 'button.wide.primary',
            { id: 'run-playtest', formnovalidate: running },
            running ? 'Cancel' : 'Run the playtest',
          ),
          running && [
            html('progress', { id: 'progress', max: games, 'aria-label': 'Games played' }),
            html('p.quiet', { id: 'played' }),
          ],
        ),
    );
  }
  if (running && drawn) {
    byId('progress').value = played;
    byId('played').textContent = `${played.toLocaleString('en')} of ${count(games, 'game')}`;
  }
}

function shares(results) {
  const most = Math.max(...results.map((one) => one.high));
  const across = (share) => `${(100 * share) / most}%`;
  return html(
    'div.bars',
    {},
    results.map(({ name, share, low, high }) => [
      html('span', {}, sentence(name)),
      html(
        'span.bar',
        {},
        html('i', { style: { width: across(share) } }),
        html('b', { style: { left: across(low), width: across(high - low) } }),
      ),
      html(
        'span.amount',
        {},
        html('strong', {}, percent(share)),
        ` ${Math.round(100 * low)}–${percent(high)}`,
      ),
    ]),
  );
}

function causes(title, amounts) {
  const most = Math.max(...Object.values(amounts));
  return (
    most > 0 && [
      html('h2', {}, title),
      html(
        'div.bars.harm',
        {},
        Object.entries(amounts).map(([cause, amount]) => [
          html('span', {}, sentence(cause)),
          html('span.bar', {}, html('i', { style: { width: `${(100 * amount) / most}%` } })),
          html('span.amount', {}, html('strong', {}, figure(amount))),
        ]),
      ),
    ]
  );
}

function lengths({ turns, turnUnit }) {
  const width = Math.ceil((turns.longest - turns.shortest + 1) / MOST_COLUMNS);
  const columns = range(0, Math.floor((turns.longest - turns.shortest) / width)).map((column) => {
    const first = turns.shortest + column * width;
    const games = range(first, first + width - 1).reduce(
      (sum, length) => sum + (turns.games[length] ?? 0),
      0,
    );
    return {
      games,
      title: `${first}${width > 1 ? `–${first + width - 1}` : ''} ${turnUnit}: ${count(games, 'game')}`,
    };
  });
  const most = Math.max(...columns.map((column) => column.games));
  return [
    html('h2', {}, `Length in ${turnUnit}`),
    html(
      'div.columns',
      { role: 'img', 'aria-label': 'How many games had each length' },
      columns.map(({ games, title }) =>
        html('i', { title, style: { height: `${(100 * games) / most}%` } }),
      ),
    ),
    html(
      'div.row.spread.quiet',
      {},
      html('span', {}, turns.shortest),
      html('span', {}, `${figure(turns.mean)} on average`),
      html('span', {}, turns.longest),
    ),
  ];
}

function examples({ examples: seeds, players }) {
  const watchGame = async (seed) => {
    if (await mayEndGame()) {
      update({ mode: 'play' });
      await attempt('start', { seats: players.map(() => 'BOT'), seed });
    }
  };
  return (
    Object.keys(seeds).length > 0 && [
      html('h2', {}, 'Watch a game'),
      html(
        'div.row.wrap',
        {},
        Object.entries(seeds).map(([label, seed]) =>
          html('button', { onclick: () => watchGame(seed) }, sentence(label)),
        ),
      ),
    ]
  );
}

function report() {
  const { result, fault, outdated, running, games } = state.playtest;
  if (!result || result.games === 0) {
    const idle = result
      ? 'Cancelled before any game was over.'
      : 'Is the board fair? How long does it take? Where does it hurt? Run the playtest to find out.';
    return [
      html('h2', {}, 'Results'),
      fault.map(remarkOf),
      fault.length === 0 && html('p.quiet', {}, running ? 'The bots are playing…' : idle),
    ];
  }
  return [
    html(
      'h2',
      { id: 'games-played' },
      `${count(result.games, 'game')} in ${figure(result.seconds)} s${result.games < games ? ', then cancelled' : ''}`,
    ),
    outdated &&
      html(
        'div.notice.warning',
        {},
        html('p', {}, 'The board or its rules have changed since. Run the playtest again.'),
      ),
    html(
      'div.card.findings',
      {},
      result.verdict.map((line) => html('p', {}, line)),
    ),
    html('h2', {}, 'Wins, with 95% intervals'),
    shares(result.results),
    lengths(result),
    causes('Deaths a game', result.deaths),
    causes('Damage a game', result.damage),
    !outdated && examples(result),
  ];
}

function renderHeat() {
  const layers = (!state.playtest.outdated && state.playtest.result?.heat) || {};
  const labels = Object.keys(layers);
  const chosen = heat === '' || heat in layers ? heat : labels[0];
  const button = (label, text) =>
    html(
      'button',
      {
        id: `heat-${text.split(' ')[0].toLowerCase()}`,
        'aria-pressed': label === chosen,
        onclick() {
          heat = label;
          renderHeat();
        },
      },
      text,
    );
  fill(
    byId('heat-choice'),
    labels.length > 0 && [labels.map((label) => button(label, sentence(label))), button('', 'Off')],
  );
  draw('heat', 'playtest', chosen && parseLayer(layers[chosen]));
}

watch(['board', 'playtest'], renderForm);
watch(['playtest'], () => {
  fill(byId('report'), report());
  renderHeat();
});
