// Moves the robots of the picture on view through what one frame says they did.

import { svg } from './dom.js';
import { centreOf, degreesOf, squareOf } from './squares.js';
import { picture } from './stage.js';

const BEAT_MS = 280;
const REST_MS = 200;

const calm = matchMedia('(prefers-reduced-motion: reduce)');
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** Whether anything happened in a frame that a player would notice. */
export const isNotable = (frame) =>
  Boolean(frame.said?.text) || frame.happenings.some((one) => one.effects.length > 0);

/** Firings of one rule in a row, for different robots, are shown together. */
function beatsOf({ happenings }) {
  const beats = [];
  happenings.forEach(({ rule, motions }, index) => {
    if (motions.length === 0) {
      return;
    }
    const together =
      happenings[index - 1]?.rule === rule &&
      happenings[index - 1].motions.length > 0 &&
      !beats.at(-1).some((earlier) => earlier.robot === motions[0].robot);
    beats.push([...(together ? beats.pop() : []), ...motions]);
  });
  return beats;
}

function translation(name) {
  const { x, y } = centreOf(squareOf(name));
  return `translate(${x}px, ${y}px)`;
}

function slide(robot, { before, after }, timing) {
  if (!squareOf(before)) {
    return null;
  }
  const from = { transform: translation(before), opacity: 1 };
  const to = squareOf(after)
    ? { transform: translation(after), opacity: 1 }
    : { ...from, opacity: 0 };
  return robot.animate([from, to], timing);
}

function turn(robot, { before, after }, timing) {
  const from = degreesOf(before);
  const by = ((degreesOf(after) - from + 450) % 360) - 90;
  return robot
    .querySelector('[data-facing]')
    .animate({ transform: [`rotate(${from}deg)`, `rotate(${from + by}deg)`] }, timing);
}

function hit(robot, { before, after }, timing) {
  const change = after - before;
  const label = svg(
    'text',
    { class: change > 0 ? 'hit' : 'hit mended', y: -22, opacity: 0 },
    change > 0 ? `+${change}` : change,
  );
  robot.append(label);
  return label.animate(
    { opacity: [1, 1, 0], transform: ['none', 'translateY(-14px)'] },
    { ...timing, duration: timing.duration * 2 },
  );
}

const MOVES = { at: slide, facing: turn, damage: hit };

/** Plays a frame over the picture of the frame before. */
export async function animate(frame, speed, wanted) {
  const timing = {
    duration: BEAT_MS / speed,
    easing: calm.matches ? 'step-start' : 'ease-in-out',
    fill: 'forwards',
  };
  const board = picture();
  for (const beat of beatsOf(frame)) {
    if (wanted()) {
      const moving = beat.map((motion) => {
        const robot = board?.querySelector(`[data-robot="${motion.robot}"]`);
        return robot && MOVES[motion.field](robot, motion, timing);
      });
      await Promise.allSettled(moving.map((animation) => animation?.finished));
    }
  }
  if (isNotable(frame)) {
    await pause(REST_MS / speed);
  }
}
