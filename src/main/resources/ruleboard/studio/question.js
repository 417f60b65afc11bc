// What the rules are asking of a person, and the ways to answer. Only their options are offered.

import { cardFace } from './cards.js';
import { remarkOf } from './code.js';
import { byId, fill, html, range, scrollWithin, sentence, svg } from './dom.js';
import { frontOf } from './faces.js';
import { isOrdered, ordered, resetHand, followHost } from './hand.js';
import { badge, needsHandingOver, personName, screen, takeScreen } from './players.js';
import { forgetRoute, hasRoutes, nextSquares, optionsLeft, pointAt, routeSoFar } from './route.js';
import { attempt, hosted, state, update, watch } from './server.js';
import { ARROWS, DIRECTIONS, centreOf, degreesOf, nameOf, squareOf } from './squares.js';
import { draw, frame, handle, isOnBoard, moveCursor, picture } from './stage.js';
import { explainSquare } from './story.js';
import { film, frameOnView, isAtEnd, skipToNow } from './timeline.js';

let pickedFor = '';
let square = '';
let squareWasClicked = false;
let sending = false;
let shown = '';

const due = () => (film.match && isAtEnd() && !film.running && film.match.asked) || null;
const open = () => (needsHandingOver() ? null : due());
const squareIn = (option) => (isOnBoard(option.split(' ')[0]) ? option.split(' ')[0] : '');
const optionsOn = (name) => open()?.options.filter((option) => squareIn(option) === name) ?? [];

async function answer(picks) {
  if (!sending) {
    sending = true;
    render();
    await attempt(
      'choose',
      hosted ? { id: film.match.id, picks } : { after: film.match.choices, picks },
    );
    sending = false;
    render();
  }
}

const heading = (asked, hint) =>
  html(
    'div.prompt',
    {},
    html('div.row', {}, badge(asked.player), html('strong', {}, asked.prompt)),
    (hint || asked.help) && html('p', {}, [hint, asked.help].filter(Boolean).join(' ')),
  );

function optionButton(asked, option) {
  const label = option.replace(/ (north|east|south|west)$/, (_, way) => ` ${ARROWS[way]} ${way}`);
  const words = squareIn(option) ? label : sentence(label);
  const usual = asked.defaults.includes(option);
  return html(
    usual ? 'button.option.primary' : 'button.option',
    {
      id: `answer-${option.replaceAll(' ', '-')}`,
      disabled: sending,
      onclick: (event) => event.detail < 2 && answer([option]),
    },
    Object.hasOwn(asked.faces, option) ? frontOf(asked.faces[option]) : words,
  );
}

function routed(asked) {
  const hint = routeSoFar().length > 0 ? 'Click where it goes.' : 'Click a marked place.';
  return html(
    'div.row.wrap',
    {},
    heading(asked, nextSquares(asked).length > 0 && hint),
    html(
      'div.row.wrap',
      {},
      optionsLeft(asked).map((option) => optionButton(asked, option)),
    ),
  );
}

function single(asked) {
  if (hasRoutes(asked)) {
    return routed(asked);
  }
  const squares = new Set(asked.options.map(squareIn).filter(Boolean));
  const buttons = asked.options.filter(
    (option) => !squareIn(option) || (squareIn(option) === square && option !== square),
  );
  const byBoard = squares.size > 1 || buttons.length === 0;
  const hint =
    buttons.length > 0 ? 'Click a marked square, then choose here.' : 'Click a marked square.';
  return html(
    'div.row.wrap',
    {},
    heading(asked, byBoard && hint),
    html(
      'div.row.wrap',
      {},
      buttons.map((option) => optionButton(asked, option)),
    ),
  );
}

function ending() {
  const { result } = film.frames.at(-1);
  const winner = result.replace(/^won by /, '');
  const text =
    { draw: 'It is a draw.', unfinished: 'The game ends unfinished.' }[result] ??
    (film.match.players.includes(winner)
      ? `${personName(winner)} has won.`
      : `${sentence(result)}.`);
  return html(
    'div.row',
    {},
    film.match.players.includes(winner) && badge(winner),
    html('strong.result', {}, text),
  );
}

/** The first person's robot at the moment on view. */
const ownRobot = () =>
  frameOnView()?.robots[
    hosted ? film.match.players.indexOf(film.match.you) : film.match.seats.indexOf('HUMAN')
  ];
const ownCards = () => ownRobot()?.program ?? [];

const ownProgram = () =>
  ownCards().some(Boolean) &&
  html(
    'div.cards.own',
    { role: 'group', 'aria-label': 'Your registers' },
    ownCards().map((card, index) =>
      html(card ? 'div.playing' : 'div.playing.slot', {}, card ? cardFace(card) : index + 1),
    ),
  );

function handOver(player) {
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

function waiting() {
  if (!isAtEnd()) {
    const hint = state.board.drawn?.registers > 0 ? ' Click a robot to see what moved it.' : '';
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
  if (due()) {
    return handOver(due().player);
  }
  if (hosted && !film.match.over && !film.running) {
    const names = film.match.waitingFor.map(personName).join(', ') || 'the others';
    return html('p.quiet', {}, `Waiting for ${names}…`);
  }
  return film.match.over ? ending() : html('p.quiet', {}, film.running ? 'Playing…' : 'Paused.');
}

function drawOptions(asked) {
  const byRoute = asked && hasRoutes(asked);
  const names = byRoute
    ? nextSquares(asked)
    : [...new Set(asked?.options.map(squareIn))].filter(Boolean);
  const facings = optionsOn(square).filter(
    (option) => square && DIRECTIONS.includes(option.split(' ')[1]),
  );
  draw(
    'options',
    'play',
    names.map((name) => {
      const { x, y } = centreOf(squareOf(name));
      return svg('circle', { class: 'offered', 'data-square': name, cx: x, cy: y, r: 6 });
    }),
    facings.length > 0 && frame(square, 'focus'),
    byRoute && routeSoFar().map((name) => frame(name, 'focus')),
    facings.map((option) => {
      const { x, y } = centreOf(squareOf(square));
      const transform = `translate(${x} ${y}) rotate(${degreesOf(option.split(' ')[1])})`;
      return svg('path', { class: 'facing', d: 'M0-26l8 11h-16z', transform });
    }),
  );
}

function offerFocus() {
  const free =
    document.activeElement === document.body ||
    ['start', 'stage'].includes(document.activeElement.id);
  if (free && state.mode === 'play') {
    const control =
      byId('question').querySelector('.hand button, .option.primary') ??
      byId('question').querySelector('.option');
    (control ?? byId('stage')).focus({ preventScroll: true });
    if (square && control) {
      moveCursor(squareOf(square));
    }
  }
}

function render() {
  const asked = open();
  const key =
    film.match.id ?? JSON.stringify([film.match.seed, film.match.choices, film.match.asked]);
  if (key !== pickedFor) {
    pickedFor = key;
    resetHand(film.match, { open, render, answer });
    squareWasClicked = false;
    forgetRoute();
    square = squareIn(film.match.asked?.defaults[0] ?? film.match.asked?.options[0] ?? '');
  }
  const isOut = ownRobot()?.lives === 0 && !ownRobot().at && isAtEnd();
  const form =
    asked &&
    (isOrdered(asked)
      ? ordered(asked, heading(asked, `Pick ${asked.count} in order.`), sending)
      : single(asked));
  fill(
    byId('question'),
    film.match && [
      film.match.fault.map(remarkOf),
      (!isAtEnd() || (hosted && !asked)) && ownProgram(),
      isOut && !asked && html('strong', { id: 'out' }, 'Your robot has lost its last life.'),
      form || waiting(),
    ],
  );
  byId('question').dataset.kind = asked?.kind ?? '';
  byId('question').classList.toggle(
    'roomy',
    Boolean(state.board.drawn?.registers > 0 && film.match.seats?.includes('HUMAN')),
  );
  drawOptions(asked);
}

/** Where each column that has room offers just one square, a click on an empty one above it counts. */
function droppedFrom(spot) {
  const squares = open()?.options.map(squareOf) ?? [];
  const { marks } = frameOnView() ?? { marks: {} };
  const roomy = range(0, (state.board.drawn?.width ?? 0) - 1).filter(
    (column) => !marks[nameOf({ column, row: 0 })],
  );
  const falls =
    squares.length === roomy.length &&
    roomy.every((column) => squares.some((one) => one?.column === column));
  const below = falls && squares.find((one) => one.column === spot.column && one.row > spot.row);
  return below && !marks[nameOf(spot)] ? below : spot;
}

function press(spot) {
  const name = nameOf(droppedFrom(spot));
  if (open() && hasRoutes(open())) {
    const isOwn = frameOnView().position[name]?.startsWith(`${open().player} `);
    const isAside = routeSoFar().length === 0 && !nextSquares(open()).includes(name);
    if (isAside && !isOwn && explainSquare(name)) {
      return;
    }
    const move = pointAt(open(), name, isOwn);
    if (move) {
      forgetRoute();
      answer([move]);
    }
    render();
    return;
  }
  const options = optionsOn(name);
  const facing = options.find((option) => option === `${name} ${spot.edge}`);
  if (options.includes(name)) {
    answer([name]);
  } else if (square === name && facing && squareWasClicked) {
    answer([facing]);
  } else if (options.length > 0) {
    square = name;
    squareWasClicked = true;
    render();
  } else if (!explainSquare(name) && open()?.count === 1 && open().options.some(isOnBoard)) {
    // The rules will refuse it, and say why.
    answer([name]);
  }
}

handle('play', {
  tap: press,
  hover: (spot) =>
    draw(
      'hover',
      'play',
      spot && optionsOn(nameOf(spot)).length > 0 && frame(nameOf(spot), 'hover'),
    ),
  key(event, cursor) {
    const acts = event.key === 'Enter' || event.key === ' ';
    if (acts) {
      press(cursor);
    }
    return acts;
  },
});
// A question can come before the picture that says where its places are.
watch(['places'], () => film.match && render());
watch(['film'], () => {
  // What others do must not rebuild a form under a finger.
  const { asked, id } = film.match;
  const basis = hosted && asked ? [asked, id] : film.match;
  const now = JSON.stringify([basis, film.take, screen, ownCards(), isAtEnd(), film.running]);
  if (now !== shown) {
    shown = now;
    render();
    if (open()) {
      offerFocus();
      scrollWithin(
        byId('stage'),
        picture()?.querySelector(`[data-robot="${CSS.escape(open().player)}"]`),
      );
    }
  }
  followHost(film.match);
  byId('question')
    .querySelectorAll('.own .playing')
    .forEach((card, index) => card.classList.toggle('now', index + 1 === frameOnView().register));
});
