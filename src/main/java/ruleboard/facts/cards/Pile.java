package ruleboard.facts.cards;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/** Some cards or dice, top first: an immutable value. */
@PublicApi
public final class Pile extends AbstractList<Card> implements RandomAccess {
  /** It is some of these, one after another. Most rules only count them, and need no copy. */
  private final Slot[][] parts;

  private final int first;
  private final int end;
  private final int size;
  private final Tabletop table;

  Pile(Slot[][] parts, int first, int end, Tabletop table) {
    this.parts = parts;
    this.first = first;
    this.end = end;
    this.table = table;
    int cards = parts[first].length;
    for (int part = first + 1; part < end; part++) {
      cards += parts[part].length;
    }
    size = cards;
  }

  @Override
  public Card get(int index) {
    int part = first;
    int at = Objects.checkIndex(index, size);
    while (at >= parts[part].length) {
      at -= parts[part++].length;
    }
    return shown(parts[part][at]);
  }

  @Override
  public int size() {
    return size;
  }

  /** The card that was put down last, or null if there is none. */
  public @Nullable Card getTop() {
    return size == 0 ? null : get(0);
  }

  /** The card that was put down first, such as the one that led a trick, or null. */
  public @Nullable Card getBottom() {
    return size == 0 ? null : get(size - 1);
  }

  /** So many cards from the top, or all if there are fewer. */
  public Pile top(int count) {
    return of(Arrays.copyOf(slots(), Math.max(0, Math.min(count, size))));
  }

  /** Whether it holds a card of that name. */
  public boolean has(String name) {
    return count(Card.NAME, name) > 0;
  }

  /** The cards whose attribute has a value. */
  public Pile with(String attribute, Object value) {
    return filtered(attribute, value.toString(), true);
  }

  public Pile without(String attribute, Object value) {
    return filtered(attribute, value.toString(), false);
  }

  /** The cards but those of a name. */
  public Pile without(String name) {
    return filtered(Card.NAME, name, false);
  }

  @SuppressWarnings("ReferenceEquality") // What cards say is interned.
  public int count(String attribute, Object value) {
    String text = table.interned(value.toString());
    int count = 0;
    for (int part = first; part < end; part++) {
      for (Slot slot : parts[part]) {
        count += shown(slot).text(attribute) == text ? 1 : 0;
      }
    }
    return count;
  }

  public int sum(String attribute) {
    int sum = 0;
    for (Slot slot : slots()) {
      sum += shown(slot).number(attribute);
    }
    return sum;
  }

  /** The card with the highest number for an attribute, or null. Of equal ones, the upper. */
  public @Nullable Card highest(String attribute) {
    return utmost(attribute, 1);
  }

  public @Nullable Card lowest(String attribute) {
    return utmost(attribute, -1);
  }

  /** The cards in the order in which they are listed. */
  public Pile sorted() {
    Slot[] slots = slots();
    Slot[] sorted = new Slot[size];
    long indexes = indexesOf(slots);
    if (indexes == 0) {
      System.arraycopy(slots, 0, sorted, 0, size);
      Arrays.sort(sorted, Comparator.comparing(Slot::card));
    } else {
      for (Slot slot : slots) {
        sorted[Long.bitCount(indexes & (slot.card().bit - 1))] = slot;
      }
    }
    return of(sorted);
  }

  /** Its cards, if they are of a small deck and have different names. Not public API. */
  public @Nullable CardSet asSet() {
    long indexes = table.namesCardsApart ? indexesOf(slots()) : 0;
    return indexes == 0 ? null : new CardSet(table, indexes);
  }

  /**
   * Different cards of a small deck find their places by counting these bits, with no comparison.
   * There are none for other cards.
   */
  private static long indexesOf(Slot[] slots) {
    long indexes = 0;
    for (Slot slot : slots) {
      indexes |= slot.card().bit;
    }
    return Long.bitCount(indexes) == slots.length ? indexes : 0;
  }

  /** The player from whose pile a card came here, or null. */
  public @Nullable String whoPlayed(Card card) {
    for (Slot slot : slots()) {
      if (shown(slot).equals(card)) {
        return slot.by() < 0 ? null : table.players.get(slot.by());
      }
    }
    return null;
  }

  private @Nullable Card utmost(String attribute, int sign) {
    Card best = getTop();
    for (int at = 1; best != null && at < size; at++) {
      best =
          sign * Integer.compare(get(at).number(attribute), best.number(attribute)) > 0
              ? get(at)
              : best;
    }
    return best;
  }

  @SuppressWarnings("ReferenceEquality") // What cards say is interned.
  private Pile filtered(String attribute, String value, boolean wanted) {
    String text = table.interned(value);
    Slot[] kept = new Slot[size];
    int count = 0;
    for (Slot slot : slots()) {
      kept[count] = slot;
      count += (shown(slot).text(attribute) == text) == wanted ? 1 : 0;
    }
    return of(Arrays.copyOf(kept, count));
  }

  private Pile of(Slot[] slots) {
    return new Pile(new Slot[][] {slots}, 0, 1, table);
  }

  private Slot[] slots() {
    if (end == first + 1) {
      return parts[first];
    }
    Slot[] all = new Slot[size];
    for (int part = first, at = 0; part < end; at += parts[part++].length) {
      System.arraycopy(parts[part], 0, all, at, parts[part].length);
    }
    return all;
  }

  /** Rules that are fired on a view must fail rather than give a wrong answer. */
  private static Card shown(Slot slot) {
    if (slot.card().isHidden()) {
      throw new IllegalStateException("it reads a card that is hidden in this view");
    }
    return slot.card();
  }

  @Override
  public String toString() {
    return String.join(" ", Arrays.stream(slots()).map(slot -> slot.card().getName()).toList());
  }
}
