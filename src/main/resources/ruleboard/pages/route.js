// Picking a move by pointing at its squares, one after another.

let pointed = [];

const startsWith = (path, start) => start.every((name, index) => path[index] === name);

/** The options whose squares begin with some. */
const following = (asked, start) =>
  asked.options
    .map((option, index) => ({ option, path: asked.paths[index], takes: asked.takes[index] }))
    .filter(({ path }) => path.length > 0 && startsWith(path, start));

export const hasRoutes = (asked) =>
  asked.count === 1 && asked.paths.some((path) => path.length > 0);

export const routeSoFar = () => pointed;

export function forgetRoute() {
  pointed = [];
}

/** The squares that can be pointed at next. */
export const nextSquares = (asked) => [
  ...new Set(following(asked, pointed).flatMap(({ path }) => path[pointed.length] ?? [])),
];

/** Whether the next square to point at is that of a piece to take. */
export const isTaking = (asked) =>
  following(asked, pointed).every(({ path, takes }) => pointed.length >= path.length - takes);

/** The options that need a button: words, and moves that the squares so far do not tell apart. */
export const optionsLeft = (asked) =>
  asked.options.filter((_, index) => {
    const path = asked.paths[index];
    return path.length === 0 || (path.length === pointed.length && startsWith(path, pointed));
  });

/**
 * Points at a square. It gives a move once one is settled, or a text that the rules will refuse with
 * their reason, and otherwise null.
 */
export function pointAt(asked, name, isOwn) {
  const going = following(asked, [...pointed, name]);
  if (going.length > 0) {
    pointed = [...pointed, name];
    const whole = going.length === 1 && going[0].path.length === pointed.length;
    // A piece with one place to go still waits for that click, unless it only leaves the board.
    return whole && !(pointed.length === 1 && /-off$/.test(going[0].option))
      ? going[0].option
      : null;
  }
  const before = pointed;
  pointed = [];
  if (before.at(-1) === name) {
    return null;
  }
  if (before.length > 0 && following(asked, [name]).some(({ path }) => path.length > 1)) {
    return pointAt(asked, name, isOwn);
  }
  if (isOwn && asked.paths.some((path) => path.length > 1)) {
    pointed = [name];
    return null;
  }
  // A square alone could be read as the short name of a move that ends there.
  const isShorthand = before.length === 0 && asked.paths.some((path) => path.length > 1);
  return isShorthand ? null : [...before, name].join('-');
}
