package ruleboard.facts.cards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.BySquare;
import ruleboard.facts.Change;

/** How all cards lie: an immutable value. Not public API. */
public final class Piles implements BySquare {
  final Tabletop table;
  private final Slot[][] slots;

  /** The latest deed, which leads to those before it. */
  private final @Nullable Deed log;

  Piles(Tabletop table, Slot[][] slots) {
    this(table, slots, null);
  }

  private Piles(Tabletop table, Slot[][] slots, @Nullable Deed log) {
    this.table = table;
    this.slots = slots;
    this.log = log;
  }

  /** Top first, in a list of its own. */
  List<Slot> at(Spot spot) {
    return new ArrayList<>(Arrays.asList(slots[spot.index()]));
  }

  Pile pile(Spot spot) {
    return new Pile(slots, spot.index(), spot.index() + 1, table);
  }

  /** The array itself, which must stay as it is. */
  Slot[] slots(Spot spot) {
    return slots[spot.index()];
  }

  /** Takes spots that follow each other. */
  Pile together(Spot[] spots) {
    return new Pile(slots, spots[0].index(), spots[0].index() + spots.length, table);
  }

  Piles with(Spot spot, List<Slot> cards) {
    return with(spot, cards.toArray(new Slot[cards.size()]));
  }

  Piles with(Spot spot, Slot[] cards) {
    Slot[][] next = slots.clone();
    next[spot.index()] = cards;
    return new Piles(table, next, log);
  }

  /** The first card of a name, in any letter case. */
  Card card(String name) {
    return table.card(
        name,
        Stream.of(slots).flatMap(Stream::of).map(Slot::card).filter(card -> !card.isHidden()));
  }

  /** Notes what was done with some cards where they lay. */
  Piles after(Deed.Kind kind, String player, Spot spot, Slot[] cards) {
    return new Piles(table, slots, logged(kind, player, spot, spot, cards));
  }

  /**
   * Takes cards from a spot, and puts them down one after another, so that the last is on top.
   *
   * @param left what stays where they came from
   */
  Piles after(Deed.Kind kind, String player, Spot from, Slot[] left, Spot to, Slot[] cards) {
    if (from.spec().sides() != to.spec().sides()) {
      throw new IllegalArgumentException(
          "what lies in \"%s\" cannot go to \"%s\": dice keep to piles of their kind"
              .formatted(from, to));
    }
    Slot[][] next = slots.clone();
    next[from.index()] = left;
    Slot[] below = next[to.index()];
    Slot[] all = new Slot[cards.length + below.length];
    for (int at = 0; at < cards.length; at++) {
      all[at] = cards[cards.length - 1 - at].landed(from, to);
    }
    System.arraycopy(below, 0, all, cards.length, below.length);
    next[to.index()] = all;
    return new Piles(table, next, logged(kind, player, from, to, cards));
  }

  private @Nullable Deed logged(Deed.Kind kind, String player, Spot from, Spot to, Slot[] cards) {
    return cards.length == 0 ? log : new Deed(kind, player, from, to, cards, log, deeds() + 1);
  }

  /** The same with no deeds, which only a trace of the step under way needs. */
  Piles atRest() {
    return log == null ? this : new Piles(table, slots);
  }

  /** The names of each pile's cards. */
  Map<String, Object> inWords() {
    Map<String, Object> words = new LinkedHashMap<>();
    for (Spot spot : table.spots) {
      words.put(spot.toString(), at(spot).stream().map(slot -> slot.card().getName()).toList());
    }
    return words;
  }

  @Override
  public List<Change> changesSince(Object earlier) {
    List<Change> changes = new ArrayList<>();
    int told = ((Piles) earlier).deeds();
    for (Deed at = log; at != null && at.number() > told; at = at.earlier()) {
      changes.addAll(0, at.changes(table));
    }
    return changes;
  }

  private int deeds() {
    return log == null ? 0 : log.number();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Piles piles && Arrays.deepEquals(slots, piles.slots);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(slots);
  }

  @Override
  public String toString() {
    return inWords().toString();
  }
}
