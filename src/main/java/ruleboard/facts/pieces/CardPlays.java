package ruleboard.facts.pieces;

import ruleboard.facts.cards.Card;

/** The moves that play each of some cards, no two of which have the same name. */
final class CardPlays implements Moves.Source {
  private final String player;
  private final Card[] cards;

  CardPlays(String player, Card[] cards) {
    this.player = player;
    this.cards = cards;
  }

  @Override
  public Move get(int index) {
    return Move.playing(player, cards[index]);
  }

  @Override
  public int indexOf(Place end) {
    return -1;
  }

  @Override
  public int indexOf(Move move) {
    for (int at = 0; at < cards.length; at++) {
      if (cards[at].getName().equals(move.getWord())) {
        return at;
      }
    }
    return -1;
  }
}
