// The board in the middle of the page: its picture, what lies over it, and pointing at squares.

import { byId, fill, parseSvg, scrollWithin, svg } from './dom.js';
import { hosted, state, update } from './server.js';
import {
  MARGIN,
  SIDE,
  centreOf,
  headingOf,
  nameOf,
  nextFrom,
  placeBy,
  places,
  readPlaces,
  squareOf,
} from './squares.js';

const KEYS = { ArrowUp: 'north', ArrowRight: 'east', ArrowDown: 'south', ArrowLeft: 'west' };
const LARGEST_FIT = 2.2;
const ZOOM_STEP = 1.3;
const DOUBLE_CLICK_MS = 300;
const TAP_PX = 12;
const LEAST_SQUARE_PX = 26;

const stage = byId('stage');
const overlay = byId('overlay');
const layers = new Map();
const handlers = {};
let drawn = '';
let size = { columns: 0, rows: 0 };
let zoom = null;

/** What is kept in view as pictures come and sizes change, until someone scrolls or zooms. */
let followed = '';
let cursor = { column: 0, row: 0 };

const handler = () => handlers[state.mode] ?? {};
const width = () => size.columns * SIDE + 2 * MARGIN;
const height = () => size.rows * SIDE + 2 * MARGIN;
const clamp = (value, limit) => Math.max(0, Math.min(limit - 1, value));

/** Says what pointing does in a mode: any of hover, tap, press, drag, release and key. */
export function handle(mode, actions) {
  handlers[mode] = actions;
}

export const picture = () => byId('picture').firstElementChild;

export function show(text) {
  if (text === drawn) {
    picture()
      ?.getAnimations({ subtree: true })
      .forEach((animation) => animation.cancel());
    return;
  }
  drawn = text;
  fill(byId('picture'), text && parseSvg(text));
  const box = picture()?.viewBox.baseVal ?? { width: 2 * MARGIN, height: 2 * MARGIN };
  size = { columns: (box.width - 2 * MARGIN) / SIDE, rows: (box.height - 2 * MARGIN) / SIDE };
  const layout = JSON.stringify([...places]);
  readPlaces(picture());
  cursor = onBoard(cursor);
  overlay.setAttribute('viewBox', `0 0 ${width()} ${height()}`);
  resize();
  if (layout !== JSON.stringify([...places])) {
    update({ places });
  }
}

/** Draws a named layer over the board. With a mode, it shows only in that. */
export function draw(name, mode, ...shapes) {
  if (!layers.has(name)) {
    layers.set(name, overlay.appendChild(svg('g', { 'data-layer': name, 'data-for': mode })));
  }
  fill(layers.get(name), shapes);
}

function onBoard(square) {
  if (places.size > 0) {
    return squareOf(places.has(nameOf(square)) ? nameOf(square) : [...places.keys()][0]);
  }
  return { column: clamp(square.column, size.columns), row: clamp(square.row, size.rows) };
}

export function isOnBoard(name) {
  if (places.size > 0) {
    return places.has(name);
  }
  const square = squareOf(name);
  const { width: columns = 0, height: rows = 0 } = state.board?.drawn ?? {};
  return Boolean(square) && square.column < columns && square.row < rows;
}

/** A frame around the square of a name, or nothing if that is no square of the board. */
export function frame(name, kind) {
  if (!isOnBoard(name)) {
    return null;
  }
  const { x, y } = centreOf(squareOf(name));
  const half = SIDE / 2 - 2;
  return svg('rect', {
    class: kind,
    'data-square': name,
    x: x - half,
    y: y - half,
    width: 2 * half,
    height: 2 * half,
    rx: 5,
  });
}

const fittingScale = () =>
  Math.min(LARGEST_FIT, (stage.offsetWidth - 8) / width(), (stage.offsetHeight - 8) / height());

/** A seat's board would rather scroll up and down than be too small to read. */
const readableScale = () =>
  hosted
    ? Math.max(fittingScale(), Math.min(LEAST_SQUARE_PX / SIDE, (stage.offsetWidth - 8) / width()))
    : fittingScale();

function resize() {
  const scale = zoom ?? readableScale();
  byId('sheet').style.width = `${Math.floor(width() * scale)}px`;
  byId('sheet').style.height = `${Math.floor(height() * scale)}px`;
  scrollWithin(stage, followed && picture()?.querySelector(followed), hosted);
}

export function keepInView(selector) {
  followed = selector;
  resize();
}

/** Zooms in or out by a step, or with 0 fits the board. */
export function zoomBy(steps) {
  const fit = fittingScale();
  followed = '';
  const wanted = Math.min(3, (zoom ?? readableScale()) * ZOOM_STEP ** steps);
  const middle = [
    (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth,
    (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight,
  ];
  const fitted = zoom === null && readableScale() > fit ? fit : null;
  zoom = steps === 0 ? fitted : Math.max(wanted, fit / 2);
  resize();
  stage.scrollTo(
    middle[0] * stage.scrollWidth - stage.clientWidth / 2,
    middle[1] * stage.scrollHeight - stage.clientHeight / 2,
  );
}

/** The square under the pointer, and its nearest edge. The margin counts as the square beside it. */
function spotAt(event) {
  const box = overlay.getBoundingClientRect();
  const across = ((event.clientX - box.left) * (width() / box.width) - MARGIN) / SIDE;
  const down = ((event.clientY - box.top) * (height() / box.height) - MARGIN) / SIDE;
  const away = ({ x, y }) => [across - (x - MARGIN) / SIDE, down - (y - MARGIN) / SIDE];
  const { column, row } =
    places.size > 0
      ? placeBy((centre) => Math.hypot(...away(centre)))
      : onBoard({ column: Math.floor(across), row: Math.floor(down) });
  const offset = away(centreOf({ column, row }));
  const near = Math.max(...offset.map(Math.abs)) < 0.7;
  return { column, row, near, offset, edge: headingOf(...offset) };
}

export function moveCursor(square) {
  cursor = onBoard(square);
  byId('square').textContent = nameOf(cursor);
  draw('cursor', null, frame(nameOf(cursor), 'cursor'));
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || !drawn) {
    return;
  }
  const direction = KEYS[event.key];
  const from = cursor;
  if (direction) {
    moveCursor(nextFrom(cursor, direction));
    layers.get('cursor').scrollIntoView({ block: 'nearest', inline: 'nearest' });
    handler().hover?.(cursor);
  }
  stage.classList.add('keyed');
  if (handler().key?.(event, cursor, from) || direction) {
    event.preventDefault();
  }
}

let lastPress = null;

/** The press that counts as a tap if it ends where it began. */
let tapping = null;

/** The second half of a double click would undo or repeat the first. */
function isSecondClick(event) {
  const before = lastPress;
  lastPress = event;
  return (
    before?.button === event.button &&
    event.timeStamp - before.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < 3
  );
}

overlay.addEventListener('pointerdown', (event) => {
  const spot = spotAt(event);
  stage.classList.remove('keyed');
  tapping = null;
  if (drawn && spot.near && event.button !== 1 && !isSecondClick(event)) {
    overlay.setPointerCapture(event.pointerId);
    moveCursor(spot);
    tapping = { spot, x: event.clientX, y: event.clientY };
    handler().press?.(spot, event);
  }
});

// A browser sends no click after a scroll, a pinch or the right button.
overlay.addEventListener('click', (event) => {
  const press = tapping;
  tapping = null;
  if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) < TAP_PX) {
    handler().tap?.(press.spot);
  }
});
overlay.addEventListener('pointermove', (event) => {
  const spot = spotAt(event);
  byId('square').textContent = spot.near ? nameOf(spot) : '';
  if (overlay.hasPointerCapture(event.pointerId)) {
    handler().drag?.(spot);
  }
  handler().hover?.(spot.near ? spot : null);
});
overlay.addEventListener('lostpointercapture', () => handler().release?.());
overlay.addEventListener('pointerleave', () => handler().hover?.(null));
overlay.addEventListener(
  'contextmenu',
  (event) => state.mode === 'paint' && event.preventDefault(),
);
for (const byHand of ['pointerdown', 'wheel', 'keydown']) {
  stage.addEventListener(byHand, () => keepInView(''), { passive: true });
}
stage.addEventListener('keydown', onKey);
stage.addEventListener('keyup', (event) => event.key === 'Shift' && handler().release?.());
stage.addEventListener('focus', () => {
  stage.classList.toggle('keyed', stage.matches(':focus-visible'));
  moveCursor(cursor);
});
byId('zoom-in').addEventListener('click', () => zoomBy(1));
byId('zoom-out').addEventListener('click', () => zoomBy(-1));
byId('zoom-fit').addEventListener('click', () => zoomBy(0));
new ResizeObserver(resize).observe(stage, { box: 'border-box' });
