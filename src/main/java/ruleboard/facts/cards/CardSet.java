package ruleboard.facts.cards;

import ruleboard.facts.Bits;

/** Cards of a small deck, each with a name of its own, in their listed order. Not public API. */
public final class CardSet {
  private final Tabletop table;
  private final long bits;

  CardSet(Tabletop table, long bits) {
    this.table = table;
    this.bits = bits;
  }

  public int size() {
    return Long.bitCount(bits);
  }

  public Card get(int index) {
    return table.listed(Bits.nth(bits, index));
  }

  /** The place of the card that has a name, or -1. */
  public int indexOf(String name) {
    long bit = table.bitOfCard(name);
    return (bits & bit) == 0 ? -1 : Long.bitCount(bits & (bit - 1));
  }
}
