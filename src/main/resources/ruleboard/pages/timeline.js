// The frames of the game, which of them is on view, and running through them.

import { animate, isNotable } from './motion.js';
import { byId, fill, html } from './dom.js';
import { attempt, complain, get, hosted, state, update, watch } from './server.js';
import { show } from './stage.js';

/** The game as far as it has been fetched. The frame at `index` is on view. */
export const film = {
  take: 0,
  frames: [],
  rules: {},
  stops: [],
  index: 0,
  running: false,
  match: false,
};

/** Rises whenever the view jumps, so that whatever was under way gives up. */
let ticket = 0;
const TICK_PX = 36;
let loading = Promise.resolve();

/** Whether the page has just been opened, perhaps on a game that is under way. */
let arriving = true;

/** The state of the game in which the bots were last told to go on. */
let urged = null;

export const frameOnView = () => film.frames[film.index];
export const isAtEnd = () => film.index >= film.frames.length - 1;

const botsMayGoOn = ({ asked, over, fault, replay }) =>
  !hosted && !asked && !over && fault.length === 0 && !replay?.difference && !replay?.refusal;

const changed = () => update({ film });

async function display(index, mine) {
  const picture = await get(`scene?frame=${index}`).catch(() => null);
  if (mine === ticket && picture && state.mode === 'play') {
    show(picture);
  }
}

/** Shows a frame at once, and stops running. */
export function goTo(index) {
  film.index = Math.max(0, Math.min(film.frames.length - 1, index));
  film.running = false;
  changed();
  return display(film.index, ++ticket);
}

/** Shows a frame by playing it from the one before. */
export async function playFrame(index) {
  const mine = ++ticket;
  film.index = index;
  changed();
  await display(index - 1, mine);
  if (mine === ticket) {
    await animate(film.frames[index], Number(byId('speed').value), () => mine === ticket);
    await display(index, mine);
  }
  return mine === ticket;
}

export function step(steps) {
  const next =
    steps > 0
      ? film.stops.find((stop) => stop > film.index)
      : film.stops.findLast((stop) => stop < film.index);
  film.running = false;
  return steps > 0 && next !== undefined ? playFrame(next) : goTo(next ?? film.index);
}

export function stepRound(steps) {
  const round = frameOnView()?.round + steps;
  const index = film.frames.findLastIndex((frame) => frame.round <= round);
  return goTo(index);
}

/** Plays on to the end of what is known, and there lets the bots go on if it is their turn. */
export async function run() {
  film.running = true;
  while (!isAtEnd()) {
    if (!(await playFrame(film.stops.find((stop) => stop > film.index)))) {
      return;
    }
  }
  film.running = botsMayGoOn(film.match);
  changed();
  if (film.running && urged !== film.match) {
    urged = film.match;
    if (!(await attempt('choose', { after: film.match.choices, picks: [] }))) {
      urged = null;
      await goTo(film.index);
    }
  }
}

export const toggleRunning = () => (film.running ? goTo(film.index) : run());

export async function skipToNow() {
  await goTo(film.frames.length - 1);
  await run();
}

/** Where to look once the frames have been replaced: by a new game, a take-back or a replay. */
function openingOf({ replay, seats }, wasAtEnd) {
  if (replay?.difference) {
    return replay.difference.frame;
  }
  if (replay && !wasAtEnd) {
    return film.index;
  }
  const watched = !hosted && !replay && !seats.includes('HUMAN') && !arriving;
  return watched ? 0 : film.frames.length - 1;
}

async function load() {
  const { match } = state;
  if (!match) {
    ticket++;
    Object.assign(film, { take: 0, frames: [], stops: [], index: 0, running: false, match });
    changed();
    return;
  }
  const {
    take,
    frames: fetched,
    rules,
  } = await get(`frames?take=${film.take}&from=${film.frames.length}`);
  const grew = take === film.take;
  const wasAtEnd = isAtEnd();
  // A person has just chosen, or kept a replay.
  const prompted = wasAtEnd && (hosted || film.match.asked || film.match.replay);
  const frames = grew ? [...film.frames, ...fetched] : fetched;
  const stops = [...frames.keys()].filter(
    (index) => isNotable(frames[index]) || index === frames.length - 1,
  );
  Object.assign(film, { take, frames, stops, rules, match });
  const goesOn = grew
    ? film.running || prompted
    : !match.replay || (wasAtEnd && !match.replay.difference);
  // Another player's secret choice has nothing to play.
  const isQuiet = hosted && wasAtEnd && !film.running && !fetched.some(isNotable);
  if (!grew || isQuiet) {
    const arrival = goTo(grew ? frames.length - 1 : openingOf(match, wasAtEnd));
    await (grew ? null : arrival);
  }
  if (goesOn && state.mode === 'play') {
    run();
  } else {
    changed();
  }
}

function renderControls() {
  const { frames, stops, index, match } = film;
  byId('dock').hidden = !match;
  const scrub = byId('scrub');
  scrub.max = Math.max(0, stops.length - 1);
  scrub.value = Math.max(
    0,
    stops.findLastIndex((stop) => stop <= index),
  );
  byId('run').textContent = film.running ? 'Pause' : 'Play';
  byId('run').disabled = !match || (isAtEnd() && !botsMayGoOn(match));
  byId('to-now').disabled = isAtEnd();
  byId('take-back').disabled = !match.canTakeBack;
  const starts = [...stops.keys()].filter(
    (at) => at > 0 && frames[stops[at]].round !== frames[stops[at - 1]].round,
  );
  const room = Math.max(1, Math.floor(byId('ticks').clientWidth / TICK_PX));
  const every = Math.ceil(starts.length / room);
  fill(
    byId('ticks'),
    starts
      .filter((_, nth) => nth % every === 0)
      .map((at) =>
        html('span', { style: { left: `${(100 * at) / scrub.max}%` } }, frames[stops[at]].round),
      ),
  );
}

byId('scrub').addEventListener('input', (event) => goTo(film.stops[event.target.value]));
byId('step-back').addEventListener('click', () => step(-1));
byId('step-on').addEventListener('click', () => step(1));
byId('round-back').addEventListener('click', () => stepRound(-1));
byId('round-on').addEventListener('click', () => stepRound(1));
byId('run').addEventListener('click', toggleRunning);
byId('to-now').addEventListener('click', skipToNow);
byId('take-back').addEventListener('click', () => attempt('take-back'));
watch(['film'], renderControls);
watch(['match'], () => {
  loading = loading
    .then(load)
    .catch((error) => state.match && !state.link && complain(error))
    .then(() => {
      arriving = false;
    });
});
watch(
  ['mode'],
  () => film.match && goTo(film.index).then(() => state.mode === 'play' && isAtEnd() && run()),
);
