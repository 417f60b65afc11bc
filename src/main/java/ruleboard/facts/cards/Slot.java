package ruleboard.facts.cards;

/**
 * A card as it lies in a pile.
 *
 * @param seers a bit for each seat that knows which card it is
 * @param back the spot that it began in. Cards from one spot look alike from behind.
 * @param by the seat from whose pile it last came, or -1
 */
record Slot(Card card, long seers, int back, int by) {
  /** The seers of a card that lies face up, watchers included. */
  static final long ALL = -1;

  Slot seenBy(long others) {
    return others == seers ? this : new Slot(card, others, back, by);
  }

  Slot shownTo(long more) {
    return seenBy(seers | more);
  }

  Slot showing(Card other) {
    return new Slot(other, seers, back, by);
  }

  /** As it lies in a spot where nobody has kept track of it. */
  Slot lostIn(Spot spot) {
    return spot.seers() == seers && by < 0 ? this : new Slot(card, spot.seers(), back, -1);
  }

  Slot landed(Spot from, Spot to) {
    return new Slot(card, seers | to.seers(), back, from.seat());
  }
}
