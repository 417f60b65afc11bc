// What the rules are asking of a person, and the ways to answer. Only their options are offered.

import { remarkOf } from './code.js';
import { byId, clickWord, count, fill, html, range, sentence, svg } from './dom.js';
import { frontOf } from './faces.js';
import { isOrdered, ordered, resetHand, followHost } from './hand.js';
import { badge, needsHandingOver, screen, withNames } from './players.js';
import { ownProgram, ownRobot } from './program.js';
import {
  forgetRoute,
  hasRoutes,
  isTaking,
  nextSquares,
  optionsLeft,
  pointAt,
  routeSoFar,
} from './route.js';
import { attempt, hosted, state, watch } from './server.js';
import { ARROWS, DIRECTIONS, centreOf, degreesOf, nameOf, squareOf } from './squares.js';
import { draw, frame, handle, isOnBoard, keepInView, moveCursor } from './stage.js';
import { explainSquare } from './story.js';
import { film, frameOnView, isAtEnd } from './timeline.js';
import { handOver, waiting } from './waiting.js';

let pickedFor = '';
let square = '';
let squareWasClicked = false;
let sending = false;
let shown = '';

/** The kinds of question that this seat has answered, whose help would only take room. */
const known = new Set();

const due = () => (film.match && isAtEnd() && !film.running && film.match.asked) || null;
const open = () => (needsHandingOver() ? null : due());
const squareIn = (option) => (isOnBoard(option.split(' ')[0]) ? option.split(' ')[0] : '');
const optionsOn = (name) => open()?.options.filter((option) => squareIn(option) === name) ?? [];

async function answer(picks) {
  if (!sending) {
    const { kind } = film.match.asked;
    sending = true;
    render();
    await attempt(
      'choose',
      hosted ? { id: film.match.id, picks } : { after: film.match.choices, picks },
    );
    sending = false;
    known.add(hosted && kind);
    render();
  }
}

const entryOf = (table, key) => (Object.hasOwn(table, key) ? table[key] : '');

function heading(asked, hint) {
  const help = [hint, entryOf(asked.texts, asked.kind) || (!known.has(asked.kind) && asked.help)];
  return html(
    'div.prompt',
    {},
    html('div.row', {}, badge(asked.player), html('strong', {}, withNames(asked.prompt))),
    help.some(Boolean) && html('p', {}, help.filter(Boolean).join(' ')),
  );
}

function optionButton(asked, option) {
  const text = entryOf(asked.texts, option);
  const label = (entryOf(asked.labels, option) || option).replace(
    / (north|east|south|west)$/,
    (_, way) => ` ${ARROWS[way]} ${way}`,
  );
  const words = squareIn(option) && label.startsWith(option) ? label : sentence(label);
  const usual = asked.defaults.includes(option);
  return html(
    usual ? 'button.option.primary' : 'button.option',
    {
      id: `answer-${option.replaceAll(' ', '-')}`,
      disabled: sending,
      onclick: (event) => event.detail < 2 && answer([option]),
    },
    Object.hasOwn(asked.faces, option)
      ? frontOf(asked.faces[option])
      : [words, text && html('small', {}, text)],
  );
}

function unpick() {
  forgetRoute();
  render();
}

function routed(asked) {
  const isAtFork = routeSoFar().length > 1 && optionsLeft(asked).length > 0;
  const going = routeSoFar().length > 0 ? 'where it goes' : 'a marked place';
  const hint = `${clickWord()} ${isTaking(asked) ? 'a marked piece to take' : going}.`;
  return html(
    'div.row.wrap',
    {},
    heading(asked, nextSquares(asked).length > 0 ? hint : isAtFork && 'Which of these is it?'),
    html(
      'div.row.wrap',
      {},
      optionsLeft(asked).map((option) => optionButton(asked, option)),
      isAtFork && html('button.option', { id: 'unpick', onclick: unpick }, 'Cancel'),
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
  const hint = `${clickWord()} a marked square${buttons.length > 0 ? ', then choose here' : ''}.`;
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
      ? ordered(
          asked,
          heading(asked, !known.has(asked.kind) && `Pick ${asked.count} in order.`),
          sending,
        )
      : single(asked));
  fill(
    byId('question'),
    film.match && [
      // One slip in a rule file often brings more errors, which would crowd out the board.
      film.match.fault.slice(0, 1).map(remarkOf),
      film.match.fault.length > 1 &&
        html('p.quiet', {}, `${count(film.match.fault.length - 1, 'more error')} under Paint.`),
      (asked ? !asked.cards : !isAtEnd() || hosted) && ownProgram(asked),
      isOut && !asked && html('strong', { id: 'out' }, 'Your robot has lost its last life.'),
      form || (due() && film.match.fault.length === 0 ? handOver(due().player) : waiting()),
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
  const now = JSON.stringify([
    basis,
    film.take,
    screen,
    ownRobot()?.program,
    isAtEnd(),
    film.running,
  ]);
  if (now !== shown) {
    shown = now;
    render();
    if (open()) {
      offerFocus();
      keepInView(`[data-robot="${CSS.escape(open().player)}"]`);
    }
  }
  followHost(film.match);
  byId('question')
    .querySelectorAll('.own .playing')
    .forEach((card, index) => card.classList.toggle('now', index + 1 === frameOnView().register));
});
