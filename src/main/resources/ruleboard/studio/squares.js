// Where squares lie in the server's pictures.

export const SIDE = 60;
export const MARGIN = 30;
export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
export const DIRECTIONS = Object.keys(STEPS);
export const ARROWS = { north: '↑', east: '→', south: '↓', west: '←' };

const LETTERS = 26;

const columnName = (column) =>
  (column < LETTERS ? '' : columnName(Math.floor(column / LETTERS) - 1)) +
  String.fromCharCode(97 + (column % LETTERS));

export const nameOf = ({ column, row }) => columnName(column) + (row + 1);

/** The square of a name such as "c4", or null. */
export function squareOf(name) {
  const [, letters, number] = /^([a-z]{1,3})([1-9]\d*)$/.exec(name) ?? [];
  if (!letters) {
    return null;
  }
  const column = [...letters].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - 96, 0);
  return { column: column - 1, row: Number(number) - 1 };
}

/** By name, the centres that the picture on view gives its places. It is empty for a plain grid. */
export const places = new Map();

export function readPlaces(picture) {
  places.clear();
  const listed = picture?.querySelector('[data-places]')?.dataset.places.split(' ') ?? [];
  for (const [name, x, y] of listed.map((place) => place.split(/[:,]/))) {
    places.set(name, { x: Number(x), y: Number(y) });
  }
}

export const centreOf = (square) =>
  places.get(nameOf(square)) ?? {
    x: MARGIN + (square.column + 0.5) * SIDE,
    y: MARGIN + (square.row + 0.5) * SIDE,
  };

/** The place for which a measure of its centre is least. */
export function placeBy(measure) {
  const [name] = [...places].reduce((best, one) =>
    measure(one[1]) < measure(best[1]) ? one : best,
  );
  return squareOf(name);
}

/** The next square in a direction on the screen. */
export function nextFrom(square, direction) {
  if (places.size === 0) {
    return stepFrom(square, direction);
  }
  const from = centreOf(square);
  const [right, down] = STEPS[direction];
  const cost = ({ x, y }) => {
    const along = (x - from.x) * right + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
    return along > 1 ? along + 3 * aside : 1e6 + Math.hypot(along, aside);
  };
  return placeBy(cost);
}

export const stepFrom = ({ column, row }, direction) => ({
  column: column + STEPS[direction][0],
  row: row + STEPS[direction][1],
});

export const degreesOf = (direction) => DIRECTIONS.indexOf(direction) * 90;

/** The direction that goes most of the way along a difference. */
export function headingOf(across, down) {
  if (Math.abs(across) >= Math.abs(down)) {
    return across > 0 ? 'east' : 'west';
  }
  return down > 0 ? 'south' : 'north';
}
