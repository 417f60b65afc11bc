package ruleboard.facts.cards;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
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
    for (Slot slot : slots) {
      if (shown(slot).getName().equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** The cards whose attribute has a value. */
  public Pile with(String attribute, Object value) {
    String text = value.toString();
    return filtered(card -> card.text(attribute).equals(text));
  }

  public Pile without(String attribute, Object value) {
    String text = value.toString();
    return filtered(card -> !card.text(attribute).equals(text));
  }

  /** The cards but those of a name. */
  public Pile without(String name) {
    return filtered(card -> !card.getName().equals(name));
  }

  public int count(String attribute, Object value) {
    return with(attribute, value).size();
  }

  public int sum(String attribute) {
    return stream().mapToInt(card -> card.number(attribute)).sum();
  }

  /** The card with the highest number for an attribute, or null. Of equal ones, the upper. */
  public @Nullable Card highest(String attribute) {
    return stream().max(Comparator.comparingInt(card -> card.number(attribute))).orElse(null);
  }

  public @Nullable Card lowest(String attribute) {
    return stream().min(Comparator.comparingInt(card -> card.number(attribute))).orElse(null);
  }

  /** The cards in the order in which they are listed. */
  public Pile sorted() {
    Slot[] sorted = slots.clone();
    Arrays.sort(sorted, Comparator.comparing(Slot::card));
    return new Pile(sorted, players);
  }

  /** The player from whose pile a card came here, or null. */
  public @Nullable String whoPlayed(Card card) {
    int at = indexOf(card);
    return at < 0 || slots[at].by() < 0 ? null : players.get(slots[at].by());
  }

  private Pile filtered(Predicate<Card> wanted) {
    Slot[] kept = new Slot[slots.length];
    int size = 0;
    for (Slot slot : slots) {
      if (wanted.test(shown(slot))) {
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
