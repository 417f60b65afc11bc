// The cards and dice on the table, as far as the people at the screen may see them.

import { byId, fill, html, range, sentence } from './dom.js';
import { backOf, dieOf, frontOf } from './faces.js';
import { badge, isOwnView, noteOn, personName } from './players.js';
import { state, watch } from './server.js';
import { film, frameOnView } from './timeline.js';

/** A longer open pile is folded down to its top card, until someone opens it. */
const MOST_SPREAD = 5;

const unfolded = new Set();

function facesOf(pile) {
  const id = `pile-${pile.name}-${pile.owner ?? ''}`;
  const folds = pile.seenBy === 'ALL' && !pile.dice && pile.faces.length > MOST_SPREAD;
  const isFolded = folds && !unfolded.has(id);
  const onclick = () => {
    unfolded[isFolded ? 'add' : 'delete'](id);
    render();
  };
  const withPlayer = (face) =>
    html('span.laid', {}, frontOf(face), !folds && face.by && html('small', {}, face.by));
  return [
    pile.faces.slice(isFolded ? -1 : 0).map(pile.dice ? dieOf : withPlayer),
    folds &&
      html(
        'button',
        { id, onclick, 'aria-expanded': !isFolded },
        isFolded ? `+${pile.faces.length - 1}` : 'Fold',
      ),
  ];
}

function backsOf({ dice, hidden }) {
  return dice
    ? range(1, hidden).map(() => backOf('?', 'a hidden die', true))
    : hidden > 0 && backOf(hidden, `${hidden} face down`, false);
}

const pileOf = (pile) =>
  html(
    'div.pile',
    { 'data-pile': pile.name, 'data-seen-by': pile.seenBy },
    html('span.name', {}, sentence(pile.name)),
    html('div.faces', {}, facesOf(pile), backsOf(pile)),
  );

function areaOf(owner, piles, note) {
  const own = piles.filter((pile) => (pile.owner ?? '') === owner);
  const held = own.filter((pile) => pile.faces.length + pile.hidden > 0);
  const showsHand = held.some((pile) => pile.seenBy === 'OWNER' && pile.hidden === 0);
  if (!owner && own.length === 0 && !note) {
    return null;
  }
  return html(
    owner ? 'div.area' : 'div.area.middle',
    { 'data-owner': owner, 'data-open': showsHand },
    html(
      'div.row',
      {},
      owner && [badge(owner), html('strong', {}, personName(owner))],
      html('span.note', {}, note),
    ),
    html('div.held', {}, held.map(pileOf)),
  );
}

function render() {
  const frame = film.match && frameOnView();
  const piles = (frame && isOwnView() && film.match.asked?.piles) || frame?.piles || [];
  const hasTable = frame && (piles.length > 0 || state.board.drawn?.width === 0);
  fill(
    byId('piles'),
    hasTable && ['', ...film.match.players].map((owner) => areaOf(owner, piles, noteOn(owner))),
  );
}

watch(['film'], render);
watch(['board'], () =>
  document.body.toggleAttribute('data-no-board', state.board.drawn?.width === 0),
);
