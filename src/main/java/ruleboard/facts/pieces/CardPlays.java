package ruleboard.facts.pieces;

import ruleboard.facts.cards.CardSet;

/** The moves that play each of some cards. */
record CardPlays(String player, CardSet cards) implements Moves.Source {
  @Override
  public Move get(int index) {
    return Move.playing(player, cards.get(index));
  }

  @Override
  public int indexOf(Move move) {
    return cards.indexOf(move.getWord());
  }
}
