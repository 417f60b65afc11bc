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

/** The place for which a measure of its centre and name is least. */
export function placeBy(measure) {
  const [name] = [...places].reduce((best, one) =>
    measure(one[1], one[0]) < measure(best[1], best[0]) ? one : best,
  );
  return squareOf(name);
}

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** How far neighbours lie apart, as seen from a place in the middle. */
function spacing() {
  const centres = [...places.values()];
  const middle = centres[Math.floor(centres.length / 2)];
  return centres.reduce((least, one) => Math.min(least, distance(one, middle) || least), Infinity);
}

/** The next square in a direction on the screen. Where rows are staggered, none is passed over. */
export function nextFrom(square, direction) {
  if (places.size === 0) {
    return stepFrom(square, direction);
  }
  const from = centreOf(square);
  const [right, down] = STEPS[direction];
  const near = down === 0 ? 0 : 1.1 * spacing();
  const cost = (centre, name) => {
    const along = (centre.x - from.x) * right + (centre.y - from.y) * down;
    const aside = Math.abs((centre.x - from.x) * down + (centre.y - from.y) * right);
    if (along <= 1) {
      return 1e6 + Math.hypot(along, aside);
    }
    return distance(centre, from) < near
      ? (aside + Math.abs(squareOf(name).column - square.column)) / SIDE
      : along + 3 * aside;
  };
  return placeBy(cost);
}

/** The places on the straight way from one to another, without the first. */
export function placesOnTheWay(start, end) {
  const [from, to] = [centreOf(start), centreOf(end)];
  const length = distance(from, to);
  const [right, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return [...places]
    .map(([name, { x, y }]) => ({
      name,
      along: (x - from.x) * right + (y - from.y) * down,
      aside: Math.abs((x - from.x) * down - (y - from.y) * right),
    }))
    .filter(({ along, aside }) => along > 1 && along < length + 1 && aside < 0.4 * SIDE)
    .sort((one, other) => one.along - other.along)
    .map(({ name }) => squareOf(name));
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
