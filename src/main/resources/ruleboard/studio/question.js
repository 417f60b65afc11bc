// What the rules are asking of a person, and the ways to answer. Only their options are offered.

import { cardFace } from './cards.js';
import { remarkOf } from './code.js';
import { byId, fill, html, range, sentence, svg } from './dom.js';
import { badge, playerName } from './players.js';
import { forgetRoute, hasRoutes, nextSquares, optionsLeft, pointAt, routeSoFar } from './route.js';
import { attempt, state, watch } from './server.js';
import { ARROWS, DIRECTIONS, centreOf, degreesOf, nameOf, squareOf } from './squares.js';
import { draw, frame, handle, isOnBoard, moveCursor, picture } from './stage.js';
import { followRobotAt } from './story.js';
import { film, frameOnView, isAtEnd, skipToNow } from './timeline.js';

/** The options picked so far, by index; a gap is a register that is still empty. */
let picked = [];
let pickedFor = '';
let square = '';
let sending = false;
let shown = '';

const open = () => (film.match && isAtEnd() && !film.running && film.match.asked) || null;
const squareIn = (option) => (isOnBoard(option.split(' ')[0]) ? option.split(' ')[0] : '');
const optionsOn = (name) => open()?.options.filter((option) => squareIn(option) === name) ?? [];

async function answer(picks) {
  if (!sending) {
    sending = true;
    render();
    await attempt('choose', { after: film.match.choices, picks });
    sending = false;
    render();
  }
}

function put(
  option,
  slot = range(0, open().count - 1).find((index) => picked[index] === undefined),
) {
  if (slot === undefined) {
    return;
  }
  const from = picked.indexOf(option);
  if (from >= 0) {
    picked[from] = picked[slot];
  }
  picked[slot] = option;
  render();
  byId(isComplete() ? 'confirm' : `pick-${option}`).focus();
}

function takeOut(slot) {
  picked[slot] = undefined;
  render();
}

const isComplete = () => picked.filter((option) => option !== undefined).length === open().count;
const toggle = (option) =>
  picked.includes(option) ? takeOut(picked.indexOf(option)) : put(option);

/** Keys while picking in order: a digit picks that option, and Backspace takes the last one out. */
export function pickByKey(key) {
  const asked = open();
  const option = (Number(key) + 9) % 10;
  if (!asked || !isOrdered(asked)) {
    return false;
  }
  if (/^\d$/.test(key) && option < asked.options.length) {
    toggle(option);
  } else if (key === 'Backspace') {
    takeOut(
      Math.max(
        0,
        picked.findLastIndex((one) => one !== undefined),
      ),
    );
  } else {
    return false;
  }
  return true;
}

const isOrdered = (asked) => asked.cards || asked.count > 1;
const faceOf = (asked, option) =>
  asked.cards ? cardFace(asked.options[option]) : asked.options[option];
const dragging = (option) => ({
  draggable: 'true',
  ondragstart: (event) => event.dataTransfer.setData('text/plain', option),
});

function slotOf(asked, index) {
  const option = picked[index];
  const empty = option === undefined;
  return html(
    empty ? 'button.playing.slot' : 'button.playing',
    {
      id: `slot-${index + 1}`,
      'aria-label': `Register ${index + 1}: ${empty ? 'empty' : asked.options[option]}`,
      onclick: () => takeOut(index),
      ondragover: (event) => event.preventDefault(),
      ondrop(event) {
        event.preventDefault();
        const dropped = event.dataTransfer.getData('text/plain');
        if (/^\d+$/.test(dropped) && asked.options[dropped]) {
          put(Number(dropped), index);
        }
      },
      ...(empty ? {} : dragging(option)),
    },
    empty ? index + 1 : faceOf(asked, option),
  );
}

function lockedSlots(asked) {
  const robot =
    asked.cards && frameOnView().robots.find((one) => String(one.number) === asked.player);
  return (
    robot &&
    robot.program
      .slice(robot.program.length - robot.locked)
      .map((card) =>
        html(
          'div.playing.locked',
          { title: `Locked by damage: ${card} plays again` },
          cardFace(card),
          html('span.lock', {}, 'Locked'),
        ),
      )
  );
}

function ordered(asked) {
  const hand = asked.options.map((option, index) =>
    html(
      'button.playing',
      {
        id: `pick-${index}`,
        'aria-label': option,
        'aria-pressed': picked.includes(index),
        title: `Key ${(index + 1) % 10}`,
        onclick: () => toggle(index),
        ...dragging(index),
      },
      faceOf(asked, index),
    ),
  );
  const onclick = () => isComplete() && answer(picked.map((option) => asked.options[option]));
  return [
    html(
      'div.row.program',
      {},
      heading(asked, `Click ${asked.count} in order, or drag them.`),
      html(
        'div.cards',
        {},
        range(0, asked.count - 1).map((index) => slotOf(asked, index)),
        lockedSlots(asked),
      ),
      html(
        'button.primary',
        { id: 'confirm', disabled: !isComplete() || sending, onclick },
        sending ? 'Playing…' : 'Go',
      ),
    ),
    html('div.cards.hand', { role: 'group', 'aria-label': 'Your hand' }, hand),
  ];
}

const heading = (asked, hint) =>
  html(
    'div.prompt',
    {},
    html('div.row', {}, badge(asked.player), html('strong', {}, asked.prompt)),
    hint && html('p', {}, hint),
  );

function optionButton(asked, option) {
  const label = option.replace(/ (north|east|south|west)$/, (_, way) => ` ${ARROWS[way]} ${way}`);
  const usual = asked.defaults.includes(option);
  return html(
    usual ? 'button.option.primary' : 'button.option',
    {
      id: `answer-${option.replaceAll(' ', '-')}`,
      disabled: sending,
      onclick: () => answer([option]),
    },
    squareIn(option) ? label : sentence(label),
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
    `${playerName(winner)} has won.`;
  return html('div.row', {}, winner !== result && badge(winner), html('strong.result', {}, text));
}

/** The first person's registers at the moment on view. */
const ownCards = () => frameOnView()?.robots[film.match.seats.indexOf('HUMAN')]?.program ?? [];

const ownProgram = () =>
  ownCards().some(Boolean) &&
  html(
    'div.cards.own',
    { role: 'group', 'aria-label': 'Your registers' },
    ownCards().map((card, index) =>
      html(card ? 'div.playing' : 'div.playing.slot', {}, card ? cardFace(card) : index + 1),
    ),
  );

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
  const key = JSON.stringify([film.match.seed, film.match.choices, film.match.asked]);
  if (key !== pickedFor) {
    pickedFor = key;
    picked = [];
    forgetRoute();
    square = squareIn(film.match.asked?.defaults[0] ?? film.match.asked?.options[0] ?? '');
  }
  const form = asked && (isOrdered(asked) ? ordered(asked) : single(asked));
  fill(
    byId('question'),
    film.match && [film.match.fault.map(remarkOf), !isAtEnd() && ownProgram(), form || waiting()],
  );
  byId('question').dataset.kind = asked?.kind ?? '';
  byId('question').classList.toggle(
    'roomy',
    Boolean(state.board.drawn?.registers > 0 && film.match.seats?.includes('HUMAN')),
  );
  drawOptions(asked);
}

function press(spot) {
  const name = nameOf(spot);
  if (open() && hasRoutes(open())) {
    const isOwn = frameOnView().position[name]?.startsWith(`${open().player} `);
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
  } else if (square === name && facing) {
    answer([facing]);
  } else if (options.length > 0) {
    square = name;
    render();
  } else if (!followRobotAt(name) && open()?.count === 1 && open().options.some(isOnBoard)) {
    // The rules will refuse it, and say why.
    answer([name]);
  }
}

handle('play', {
  press,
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
watch(['film'], () => {
  const now = JSON.stringify([film.match, ownCards(), isAtEnd(), film.running]);
  if (now !== shown) {
    shown = now;
    render();
    if (open()) {
      offerFocus();
      picture()
        ?.querySelector(`[data-robot="${CSS.escape(open().player)}"]`)
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }
  byId('question')
    .querySelectorAll('.own .playing')
    .forEach((card, index) => card.classList.toggle('now', index + 1 === frameOnView().register));
});
