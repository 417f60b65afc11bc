package ruleboard.facts.cards;

import ruleboard.pack.PileSpec;

/**
 * Where one pile lies.
 *
 * @param seat its owner's, or -1 if it is shared
 * @param owner that player's name, or empty
 * @param seers a bit for each seat that sees whatever lies here
 */
record Spot(int index, PileSpec spec, int seat, String owner, long seers) {
  Spot(int index, PileSpec spec, int seat, String owner) {
    this(
        index,
        spec,
        seat,
        owner,
        switch (spec.seenBy()) {
          case ALL -> Slot.ALL;
          case OWNER -> 1L << seat;
          case NOBODY -> 0;
        });
  }

  boolean isHand() {
    return spec.seenBy() == PileSpec.Seen.OWNER;
  }

  boolean holdsDice() {
    return spec.sides() > 0;
  }

  /** Such as "deck" or "hand of North". */
  @Override
  public String toString() {
    return spec.name() + (seat < 0 ? "" : " of " + owner);
  }
}
