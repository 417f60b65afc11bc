package ruleboard.facts.cards;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/** Some cards or dice, top first: an immutable value. */
@PublicApi
public final class Pile extends AbstractList<Card> implements RandomAccess {
  private final Slot[] slots;
  private final List<String> players;

  Pile(Slot[] slots, List<String> players) {
    this.slots = slots;
    this.players = players;
  }

  @Override
  public Card get(int index) {
    return shown(slots[index]);
  }

  @Override
  public int size() {
    return slots.length;
  }

  /** The card that was put down last, or null if there is none. */
  public @Nullable Card getTop() {
    return slots.length == 0 ? null : get(0);
  }

  /** The card that was put down first, such as the one that led a trick, or null. */
  public @Nullable Card getBottom() {
    return slots.length == 0 ? null : get(slots.length - 1);
  }

  /** So many cards from the top, or all if there are fewer. */
  public Pile top(int count) {
    return new Pile(Arrays.copyOf(slots, Math.max(0, Math.min(count, slots.length))), players);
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

  @SuppressWarnings("ReferenceEquality") // What cards say is interned, as are the texts in DRL.
  public int count(String attribute, Object value) {
    String text = value.toString();
    int count = 0;
    for (Slot slot : slots) {
      count += shown(slot).text(attribute) == text ? 1 : 0;
    }
    if (count == 0) {
      for (Slot slot : slots) {
        count += slot.card().text(attribute).equals(text) ? 1 : 0;
      }
    }
    return count;
  }

  public int sum(String attribute) {
    int sum = 0;
    for (Slot slot : slots) {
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
    Slot[] sorted = slots.clone();
    for (int count = 1; count < sorted.length; count++) {
      // A hand is short, and so is quickest sorted by insertion.
      int at = count;
      for (; at > 0 && sorted[at - 1].card().compareTo(slots[count].card()) > 0; at--) {
        sorted[at] = sorted[at - 1];
      }
      sorted[at] = slots[count];
    }
    return new Pile(sorted, players);
  }

  /** The player from whose pile a card came here, or null. */
  public @Nullable String whoPlayed(Card card) {
    for (Slot slot : slots) {
      if (shown(slot).equals(card)) {
        return slot.by() < 0 ? null : players.get(slot.by());
      }
    }
    return null;
  }

  private @Nullable Card utmost(String attribute, int sign) {
    Card best = getTop();
    for (int at = 1; best != null && at < slots.length; at++) {
      best =
          sign * Integer.compare(get(at).number(attribute), best.number(attribute)) > 0
              ? get(at)
              : best;
    }
    return best;
  }

  private Pile filtered(String attribute, String text, boolean wanted) {
    Slot[] kept = new Slot[slots.length];
    int size = 0;
    for (Slot slot : slots) {
      if (shown(slot).text(attribute).equals(text) == wanted) {
        kept[size++] = slot;
      }
    }
    return new Pile(Arrays.copyOf(kept, size), players);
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
    return String.join(" ", Arrays.stream(slots).map(slot -> slot.card().getName()).toList());
  }
}
