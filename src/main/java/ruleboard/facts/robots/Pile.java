package ruleboard.facts.robots;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.IntStream;
import ruleboard.board.PublicApi;
import ruleboard.facts.Chance;

/**
 * Some cards: an immutable value, always sorted by priority, so that the order in which cards were
 * added can never affect a game.
 */
@PublicApi
public final class Pile extends AbstractList<Card> {
  public static final Pile EMPTY = new Pile(new Card[0]);

  private static final int MOST_NAMED = 10;

  private final Card[] cards;

  private Pile(Card[] sorted) {
    cards = sorted;
  }

  /** Cards of one kind, with the priorities from first to last. */
  public static Pile series(String kind, int first, int last, int step) {
    return new Pile(
        IntStream.rangeClosed(0, (last - first) / step)
            .mapToObj(index -> new Card(kind, first + index * step))
            .sorted()
            .toArray(Card[]::new));
  }

  public Pile plus(Collection<Card> others) {
    Card[] added = sorted(others);
    Card[] all = new Card[cards.length + added.length];
    int copied = 0;
    for (int at = 0; at < added.length; at++) {
      int place = countBelow(added[at]);
      System.arraycopy(cards, copied, all, copied + at, place - copied);
      all[place + at] = added[at];
      copied = place;
    }
    System.arraycopy(cards, copied, all, copied + added.length, cards.length - copied);
    return new Pile(all);
  }

  /** This pile without some of its cards. */
  public Pile minus(Collection<Card> others) {
    Card[] rest = new Card[cards.length];
    int size = 0;
    int passed = 0;
    for (Card card : sorted(others)) {
      int place = Math.max(passed, countBelow(card));
      if (place == cards.length || !cards[place].equals(card)) {
        throw new IllegalArgumentException("the card " + card + " is not in this pile");
      }
      System.arraycopy(cards, passed, rest, size, place - passed);
      size += place - passed;
      passed = place + 1;
    }
    System.arraycopy(cards, passed, rest, size, cards.length - passed);
    return new Pile(Arrays.copyOf(rest, size + cards.length - passed));
  }

  private static Card[] sorted(Collection<Card> some) {
    if (some instanceof Pile pile) {
      return pile.cards;
    }
    Card[] all = some.toArray(new Card[0]);
    Arrays.sort(all);
    return all;
  }

  /** It halves with no branch, since the processor cannot guess where a dealt card belongs. */
  private int countBelow(Card card) {
    int below = 0;
    for (int left = cards.length; left > 1; left -= left / 2) {
      long gap = (long) cards[below + left / 2 - 1].priority() - card.priority();
      below += (left / 2) & (int) (gap >> Integer.SIZE);
    }
    while (below < cards.length && cards[below].compareTo(card) < 0) {
      below++;
    }
    return below;
  }

  /** The top cards after a shuffle: that many, or all if there are fewer. */
  public Pile draw(int count, Chance chance) {
    Card[] rest = cards.clone();
    Card[] drawn = new Card[Math.max(0, Math.min(count, rest.length))];
    for (int index = 0; index < drawn.length; index++) {
      int last = rest.length - 1 - index;
      int pick = chance.below(last + 1);
      drawn[index] = rest[pick];
      rest[pick] = rest[last];
    }
    Arrays.sort(drawn);
    return new Pile(drawn);
  }

  @Override
  public Card get(int index) {
    return cards[index];
  }

  @Override
  public int size() {
    return cards.length;
  }

  @Override
  public String toString() {
    return cards.length > MOST_NAMED ? Integer.toString(cards.length) : super.toString();
  }
}
