// A playtest's figures, and its heat maps.

import { remarkOf } from './code.js';
import { changes, drawChanges } from './changes.js';
import { byId, count, fill, html, parseLayer, parseSvg, range, sentence } from './dom.js';
import { mayEndGame } from './new-game.js';
import { attempt, state, update, watch } from './server.js';
import { draw } from './stage.js';

const MOST_COLUMNS = 40;
let heat = null;

const percent = (share) => `${Math.round(100 * share)}%`;
const figure = (number) =>
  Number(number).toLocaleString('en', { maximumFractionDigits: number < 10 ? 2 : 1 });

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

const sheet = ({ title, columns, rows, notes, svg }) => [
  html('h2', {}, title),
  svg && parseSvg(svg),
  html(
    'div.figures',
    { tabindex: 0, role: 'region', 'aria-label': title },
    html(
      'table',
      {},
      html(
        'tr',
        {},
        columns.map((column) => html('th', {}, column)),
      ),
      rows.map((row) =>
        html(
          'tr',
          {},
          row.map((cell) => html('td', {}, cell)),
        ),
      ),
    ),
  ),
  notes.map((note) => html('p.quiet', {}, note)),
];

const findings = (found, outdated) => [
  html('h2', {}, 'Wins, with 95% intervals'),
  shares(found.results),
  lengths(found),
  causes('Deaths a game', found.deaths),
  causes('Damage a game', found.damage),
  found.sheets.map(sheet),
  !outdated && examples(found),
];

function report() {
  const { result, fault, outdated, running } = state.playtest;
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
      `${count(result.games, 'game')} in ${figure(result.seconds)} s${result.stopped ? ', then cancelled' : ''}`,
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
    !outdated && changes(result.edits),
    result.sheets.map(sheet),
    result.findings && findings(result.findings, outdated),
  ];
}

function renderHeat() {
  const layers = (!state.playtest.outdated && state.playtest.result?.findings?.heat) || {};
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

watch(['playtest'], () => {
  fill(byId('report'), report());
  renderHeat();
  drawChanges();
});
