// Picking several options in order, such as cards for registers.

import { cardFace } from './cards.js';
import { byId, html, range } from './dom.js';
import { isUpToDate, sendDraft } from './draft.js';
import { frontOf } from './faces.js';
import { film, frameOnView } from './timeline.js';

const BLANK = '-';

/** The options picked so far, by index; a gap is a register that is still empty. */
let picked = [];

/** The form that the hand is part of: its open question, and how to draw and answer it. */
let form = null;

export function resetHand(match, within) {
  picked = placedBefore(match);
  form = within;
}

const namesPicked = ({ count, options }) =>
  range(0, count - 1).map((index) => options[picked[index]] ?? BLANK);

const tellHost = () => sendDraft(film.match.id, namesPicked(film.match.asked));

/** Shows what the host would play, if another page of this seat has placed other cards. */
export function followHost(match) {
  if (
    match.asked &&
    isUpToDate(match) &&
    String(match.placed) !== String(namesPicked(match.asked))
  ) {
    picked = placedBefore(match);
    form.render();
  }
}

function placedBefore({ placed = [], asked }) {
  const left = [...(asked?.options ?? [])];
  return placed.map((name) => {
    const index = left.indexOf(name);
    left[index] = null;
    return index < 0 ? undefined : index;
  });
}

function put(
  option,
  slot = range(0, form.open().count - 1).find((index) => picked[index] === undefined),
) {
  if (slot === undefined) {
    return;
  }
  const from = picked.indexOf(option);
  if (from >= 0) {
    picked[from] = picked[slot];
  }
  picked[slot] = option;
  tellHost();
  form.render();
  byId(isComplete() ? 'confirm' : `pick-${option}`).focus({ preventScroll: true });
}

function takeOut(slot) {
  picked[slot] = undefined;
  tellHost();
  form.render();
}

const isComplete = () =>
  picked.filter((option) => option !== undefined).length === form.open().count;
const toggle = (option) =>
  picked.includes(option) ? takeOut(picked.indexOf(option)) : put(option);

/** Keys while picking in order: a digit picks that option, and Backspace takes the last one out. */
export function pickByKey(key) {
  const asked = form?.open();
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

export const isOrdered = (asked) => asked.cards || asked.count > 1;

function faceOf(asked, option) {
  const name = asked.options[option];
  if (Object.hasOwn(asked.faces, name)) {
    return frontOf(asked.faces[name]);
  }
  return asked.cards ? cardFace(name) : name;
}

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
      'aria-label': `${asked.cards ? 'Register' : 'Pick'} ${index + 1}: ${empty ? 'empty' : asked.options[option]}`,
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

export function ordered(asked, heading, sending) {
  const hand = asked.options.map((option, index) =>
    html(
      'button.playing',
      {
        id: `pick-${index}`,
        'aria-label': option,
        'aria-pressed': picked.includes(index),
        title: index < 10 && `Key ${(index + 1) % 10}`,
        onclick: (event) => event.detail < 2 && toggle(index),
        ...dragging(index),
      },
      faceOf(asked, index),
    ),
  );
  const onclick = () => isComplete() && form.answer(picked.map((option) => asked.options[option]));
  return [
    html(
      'div.row.program',
      {},
      heading,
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
