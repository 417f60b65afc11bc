// What to ask the bots, and how far they have come.

import { byId, count, field, fill, html, select } from './dom.js';
import { fittingPlayers, playerCounts } from './new-game.js';
import { attempt, state, watch } from './server.js';

const QUESTIONS = [
  ['PLAYTEST', 'Fairness'],
  ['VARY', 'Vary'],
  ['SKILL', 'Skill'],
  ['DENY', 'Deny'],
];
const wish = { ask: 'PLAYTEST', games: '', players: 4, seed: 1, tolerance: 5 };
const texts = { VARY: '', DENY: '', TUNE: '', length: '' };
let fair = true;
let basis = '';

const input = (id, store, name, attributes) =>
  html('input', {
    id,
    value: store[name],
    oninput: (event) => {
      store[name] = event.target.value;
    },
    ...attributes,
  });

const start = (ask) =>
  attempt('playtest', {
    ask,
    games: Number(wish.games),
    players: fittingPlayers(Number(wish.players)),
    seed: Number(wish.seed),
    tolerance: Number(wish.tolerance),
    about: texts[ask] ?? '',
    fair,
    length: texts.length,
  });

const choice = (id, name, options, chosen) =>
  select(
    {
      id,
      onchange: (event) => {
        wish[name] = event.target.value;
        render();
      },
    },
    options,
    chosen,
  );

function about(settings) {
  const example = settings.length > 0 ? settings[0].name : 'players';
  const [label, placeholder, title] =
    {
      VARY: [
        'Values',
        `${example}=2..4`,
        'A setting or players, with its values. Part several with semicolons.',
      ],
      DENY: ['Choice', '', 'One from the table of choices, which each seat in turn may not make.'],
    }[wish.ask] ?? [];
  return (
    label &&
    field(
      label,
      input('about', texts, wish.ask, { type: 'text', required: true, placeholder }),
      title,
    )
  );
}

const questions = (drawn, running) =>
  html(
    'form',
    {
      id: 'questions',
      onsubmit: (event) => {
        event.preventDefault();
        return running ? attempt('cancel') : start(wish.ask);
      },
    },
    html('h2', {}, 'Playtest with bots'),
    field('Question', choice('ask', 'ask', QUESTIONS, wish.ask)),
    about(drawn.settings),
    field(
      'Games',
      input('games', wish, 'games', { type: 'number', min: 1, max: 1e6, placeholder: 'enough' }),
      'Left empty, it plays until it can tell whether the board is even, or for about a minute.',
    ),
    drawn.maxPlayers > drawn.minPlayers &&
      field(
        'Players',
        choice('bots', 'players', playerCounts(), fittingPlayers(Number(wish.players))),
      ),
    field(
      'Tolerance',
      input('tolerance', wish, 'tolerance', {
        type: 'number',
        min: 0.1,
        max: 50,
        step: 'any',
        required: true,
      }),
      'How many points a share of the wins may lie from a fair one.',
    ),
    field('Seed', input('test-seed', wish, 'seed', { type: 'number', required: true })),
    html(
      running ? 'button.wide' : 'button.wide.primary',
      {
        id: 'run-playtest',
        formnovalidate: running,
        // The second half of a double click would start it again, or cancel it.
        onclick: (event) => event.detail > 1 && event.preventDefault(),
      },
      running ? 'Cancel' : 'Run the playtest',
    ),
    running && [
      html('progress', { id: 'progress', 'aria-label': 'Games played' }),
      html('p.quiet', { id: 'played' }),
    ],
  );

const tuning = (drawn, running) =>
  html(
    'form',
    {
      onsubmit: (event) => {
        event.preventDefault();
        return byId('questions').reportValidity() && start('TUNE');
      },
    },
    html('h2', {}, 'Tune the board'),
    field(
      'Make it fair',
      html('input', {
        id: 'goal-fair',
        type: 'checkbox',
        checked: fair,
        onchange: (event) => {
          fair = event.target.checked;
        },
      }),
    ),
    field(
      'Length',
      input('goal-length', texts, 'length', { type: 'text', placeholder: 'any, or 8..10' }),
      `The median length in ${drawn.words.turn}s.`,
    ),
    field(
      'May change',
      input('levers', texts, 'TUNE', {
        type: 'text',
        placeholder: drawn.hasFixtures ? 'docks; flags' : (drawn.settings[0]?.name ?? ''),
      }),
      'Settings, or on a course docks, flags and elements. Part several with semicolons.',
    ),
    html('button.wide', { id: 'tune', disabled: running }, 'Tune'),
  );

function render() {
  const { drawn } = state.board;
  const { running, headway } = state.playtest;
  const now = JSON.stringify([
    running,
    wish.ask,
    drawn?.game,
    drawn?.minPlayers,
    drawn?.maxPlayers,
  ]);
  if (now !== basis) {
    basis = now;
    fill(byId('playtest-form'), drawn && [questions(drawn, running), tuning(drawn, running)]);
  }
  if (running && drawn) {
    Object.assign(byId('progress'), { max: Math.max(1, headway.planned), value: headway.played });
    byId('played').textContent =
      `${headway.stage}: ${headway.played.toLocaleString('en')} of ${count(headway.planned, 'game')}`;
  }
}

watch(['board', 'playtest'], render);
