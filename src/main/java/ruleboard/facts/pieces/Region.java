package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.facts.Bits;

/** Some places in an order, such as a zone or a group of pieces: an immutable list. */
@PublicApi
public final class Region extends AbstractList<Place> implements RandomAccess {
  private final Place[] places;
  private final int size;

  /** For a zone: by place, where it comes in the list, from 1. */
  private final int @Nullable [] order;

  /** For a zone: a bit for each of its places. */
  private final long @Nullable [] bits;

  Region(Place[] places, int size) {
    this.places = places;
    this.size = size;
    order = null;
    bits = null;
  }

  Region(List<Place> zone, int placesOnBoard) {
    places = zone.toArray(Place[]::new);
    size = places.length;
    order = new int[placesOnBoard];
    bits = new long[Bits.wordsFor(placesOnBoard)];
    for (int at = size; at > 0; at--) {
      int index = places[at - 1].index;
      order[index] = at;
      bits[index >>> 6] |= 1L << index;
    }
  }

  static Region of(Field field, long[] bits) {
    Place[] found = new Place[Bits.count(bits)];
    int size = 0;
    for (int word = 0; word < bits.length; word++) {
      for (long left = bits[word]; left != 0; left &= left - 1) {
        found[size++] = field.places[word * Long.SIZE + Long.numberOfTrailingZeros(left)];
      }
    }
    return new Region(found, size);
  }

  static Region of(Stream<Place> places) {
    Place[] all = places.toArray(Place[]::new);
    return new Region(all, all.length);
  }

  /** Those of its places that another has too. */
  public Region within(Region other) {
    return of(stream().filter(other::contains));
  }

  /** Its places from the last to the first. */
  public Region backwards() {
    Place[] turned = new Place[size];
    Arrays.setAll(turned, at -> places[size - 1 - at]);
    return new Region(turned, size);
  }

  /** How many of the two shades of a chequered board its places have. */
  public int shades() {
    int seen = 0;
    for (int at = 0; at < size; at++) {
      seen |= places[at].isDark() ? 1 : 2;
    }
    return Integer.bitCount(seen);
  }

  /** Whether it has a place in common with another. */
  public boolean touches(Region other) {
    for (int at = 0; at < size; at++) {
      if (other.contains(places[at])) {
        return true;
      }
    }
    return false;
  }

  /** For a zone, a bit for each of its places among the board's first 64. */
  long firstWord() {
    return requireNonNull(bits)[0];
  }

  boolean touches(long[] others) {
    long common = 0;
    for (int word = 0; bits != null && word < bits.length; word++) {
      common |= bits[word] & others[word];
    }
    for (int at = 0; bits == null && at < size; at++) {
      common |= Bits.has(others, places[at].index) ? 1 : 0;
    }
    return common != 0;
  }

  @Override
  public Place get(int index) {
    return places[Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return indexOf(item) >= 0;
  }

  @Override
  public int indexOf(@Nullable Object item) {
    if (!(item instanceof Place place)) {
      return -1;
    }
    if (order != null) {
      return order[place.index] - 1;
    }
    int at = 0;
    while (at < size && places[at].index != place.index) {
      at++;
    }
    return at < size ? at : -1;
  }

  /**
   * Its own, which the compiler of Java can do away with, as it cannot the one that all lists
   * share.
   */
  @Override
  public Iterator<Place> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < size;
      }

      @Override
      public Place next() {
        if (next == size) {
          throw new NoSuchElementException();
        }
        return places[next++];
      }
    };
  }
}
