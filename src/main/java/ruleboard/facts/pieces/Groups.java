package ruleboard.facts.pieces;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Bits;

/** The groups of touching places that have one owner, or are all empty. */
final class Groups {
  private final Field field;
  private final Cells cells;

  /** By owner, once they are needed. Threads that race here find the same. */
  private volatile long @Nullable [][] known;

  Groups(Field field, Cells cells) {
    this.field = field;
    this.cells = cells;
  }

  /** In the order in which a walk from the start meets them. */
  Region group(Place start) {
    return group(start, ofOwner(ownerOf(start)).clone());
  }

  /** The groups of an owner: a seat from 1, or 0 for the empty places. */
  List<Region> all(int owner) {
    List<Region> groups = new ArrayList<>();
    long[] left = ofOwner(owner).clone();
    for (int word = 0; word < left.length; word++) {
      while (left[word] != 0) {
        groups.add(
            group(field.places[word * Long.SIZE + Long.numberOfTrailingZeros(left[word])], left));
      }
    }
    return groups;
  }

  boolean joins(Place start, Region one, Region other) {
    int owner = ownerOf(start);
    long[] own = owner == 0 ? ofOwner(0) : cells.ofSeat(field, owner - 1);
    if (!one.touches(own) || !other.touches(own)) {
      return false;
    }
    long[] group = new long[own.length];
    group[start.index >>> 6] = 1L << start.index;
    field.flood.spread(group, own);
    return one.touches(group) && other.touches(group);
  }

  /** The empty places around the group of the piece on a place. */
  long[] liberties(Place place) {
    long[] group = new long[cells.words];
    if (cells.codes[place.index] == 0) {
      return group;
    }
    group[place.index >>> 6] = 1L << place.index;
    long[] around = field.flood.spread(group, ofOwner(ownerOf(place)));
    long[] empty = ofOwner(0);
    for (int word = 0; word < around.length; word++) {
      around[word] &= empty[word];
    }
    return around;
  }

  /** The places of the empty areas that touch one seat's pieces, and nobody else's. */
  long[] surroundedBy(int seat) {
    long[] empty = cells.with(0);
    long[] own = cells.ofSeat(field, seat);
    long[] others = cells.with(1, 1, field.pieces.length);
    Arrays.setAll(others, word -> others[word] & ~own[word]);
    field.flood.spread(own, empty);
    field.flood.spread(others, empty);
    Arrays.setAll(own, word -> own[word] & empty[word] & ~others[word]);
    return own;
  }

  /** The pieces of the other players whose groups touch no empty place but this one. */
  List<Place> enclosedBy(Place last, int seat) {
    List<Place> enclosed = List.of();
    for (Place next : last.neighbours) {
      int owner = ownerOf(next);
      if (owner != 0
          && owner != seat + 1
          && hasOneLiberty(next, last)
          && !enclosed.contains(next)) {
        enclosed =
            enclosed.isEmpty()
                ? group(next)
                : Stream.concat(enclosed.stream(), group(next).stream()).toList();
      }
    }
    return enclosed;
  }

  /** Whether a piece that was put on an empty place would be in a group that touches no other. */
  boolean wouldBeEnclosed(Place place, int seat) {
    if (touchesEmpty(place, place)) {
      return false;
    }
    for (Place next : place.neighbours) {
      if (ownerOf(next) == seat + 1 && !hasOneLiberty(next, place)) {
        return false;
      }
    }
    return true;
  }

  /** The fewest empty places on a way between two regions that passes no other player's piece. */
  int gap(int seat, Region from, Region to) {
    int[] costs = new int[field.places.length];
    Arrays.fill(costs, costs.length);
    Deque<Place> open = new ArrayDeque<>();
    from.forEach(start -> reach(start, 0, seat, costs, open));
    while (!open.isEmpty()) {
      Place at = open.removeFirst();
      for (Place next : at.neighbours) {
        reach(next, costs[at.index], seat, costs, open);
      }
    }
    return to.stream().mapToInt(end -> costs[end.index]).min().orElse(costs.length);
  }

  private void reach(Place place, int before, int seat, int[] costs, Deque<Place> open) {
    if (ownerOf(place) == seat + 1 && before < costs[place.index]) {
      costs[place.index] = before;
      open.addFirst(place);
    } else if (ownerOf(place) == 0 && before + 1 < costs[place.index]) {
      costs[place.index] = before + 1;
      open.addLast(place);
    }
  }

  /** Takes an empty place that the group touches. */
  private boolean hasOneLiberty(Place piece, Place known) {
    if (touchesEmpty(piece, known)) {
      return false;
    }
    int owner = ownerOf(piece);
    boolean isAlone = true;
    for (Place next : piece.neighbours) {
      if (ownerOf(next) == owner) {
        if (touchesEmpty(next, known)) {
          return false;
        }
        isAlone = false;
      }
    }
    return isAlone || Bits.count(liberties(piece)) == 1;
  }

  private boolean touchesEmpty(Place place, Place except) {
    boolean touches = false;
    for (Place next : place.neighbours) {
      touches |= cells.codes[next.index] == 0 && next.index != except.index;
    }
    return touches;
  }

  /** Takes the group's places out of those that are left. */
  private Region group(Place start, long[] left) {
    Place[] found = new Place[8];
    int size = 0;
    found[size++] = start;
    left[start.index >>> 6] &= ~(1L << start.index);
    for (int at = 0; at < size; at++) {
      for (Place next : found[at].neighbours) {
        if (Bits.has(left, next.index)) {
          left[next.index >>> 6] &= ~(1L << next.index);
          found = size == found.length ? Arrays.copyOf(found, 2 * size) : found;
          found[size++] = next;
        }
      }
    }
    return new Region(found, size);
  }

  private int ownerOf(Place place) {
    return field.owners[cells.codes[place.index]];
  }

  /** It must not be changed. */
  private long[] ofOwner(int owner) {
    long[][] all = known;
    if (all == null) {
      all = new long[1 + field.seats()][];
      all[0] = cells.with(0);
      for (int seat = 0; seat < field.seats(); seat++) {
        all[1 + seat] = cells.ofSeat(field, seat);
      }
      known = all;
    }
    return all[owner];
  }
}
