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
    Card[] added = others.toArray(new Card[0]);
    Arrays.sort(added);
    Card[] all = new Card[cards.length + added.length];
    int own = 0;
    int other = 0;
    for (int index = 0; index < all.length; index++) {
      boolean takeOwn =
          other == added.length || (own < cards.length && cards[own].compareTo(added[other]) <= 0);
      all[index] = takeOwn ? cards[own++] : added[other++];
    }
    return new Pile(all);
  }

  /** This pile without some of its cards. */
  public Pile minus(Collection<Card> others) {
    Card[] rest = cards.clone();
    int size = rest.length;
    for (Card card : others) {
      int index = Arrays.binarySearch(rest, 0, size, card);
      if (index < 0) {
        throw new IllegalArgumentException("the card " + card + " is not in this pile");
      }
      System.arraycopy(rest, index + 1, rest, index, --size - index);
    }
    return new Pile(Arrays.copyOf(rest, size));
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
