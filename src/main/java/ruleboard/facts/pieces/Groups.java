package ruleboard.facts.pieces;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The groups of touching places that have one owner, or are all empty. */
final class Groups {
  private final Field field;

  /** By place, its owner's seat from 1, or 0. */
  private final byte[] owners;

  /** By place, the empty places around its group; worked out at first need. */
  private volatile int @Nullable [] liberties;

  Groups(Field field, byte[] cells) {
    this.field = field;
    owners = new byte[cells.length];
    for (int index = 0; index < cells.length; index++) {
      Piece piece = field.pieces[cells[index]];
      owners[index] = (byte) (piece == null ? 0 : piece.seat + 1);
    }
  }

  Region group(Place start) {
    Place[] found = new Place[owners.length];
    return new Region(found, flood(start, new boolean[owners.length], found));
  }

  /** The groups of an owner. */
  List<Region> all(int owner) {
    List<Region> groups = new ArrayList<>();
    boolean[] seen = new boolean[owners.length];
    Place[] found = new Place[owners.length];
    for (Place place : field.places) {
      if (owners[place.index] == owner && !seen[place.index]) {
        int size = flood(place, seen, found);
        groups.add(new Region(Arrays.copyOf(found, size), size));
      }
    }
    return groups;
  }

  int liberties(Place place) {
    int[] known = liberties;
    if (known == null) {
      known = countLiberties();
      liberties = known;
    }
    return known[place.index];
  }

  /** The pieces of the other players whose groups touch no empty place but this one. */
  List<Place> enclosedBy(Place last, int seat) {
    List<Place> enclosed = List.of();
    for (Place next : last.neighbours) {
      if (owners[next.index] != 0
          && owners[next.index] != seat + 1
          && liberties(next) == 1
          && !enclosed.contains(next)) {
        enclosed = Stream.concat(enclosed.stream(), group(next).stream()).toList();
      }
    }
    return enclosed;
  }

  /** Whether a piece that was put on an empty place would be in a group that touches no other. */
  boolean wouldBeEnclosed(Place place, int seat) {
    for (Place next : place.neighbours) {
      if (owners[next.index] == 0 || (owners[next.index] == seat + 1 && liberties(next) > 1)) {
        return false;
      }
    }
    return true;
  }

  /** The fewest empty places on a way between two regions that passes no other player's piece. */
  int gap(int seat, Region from, Region to) {
    int[] costs = new int[owners.length];
    Arrays.fill(costs, owners.length);
    Deque<Place> open = new ArrayDeque<>();
    from.forEach(start -> reach(start, 0, seat, costs, open));
    while (!open.isEmpty()) {
      Place at = open.removeFirst();
      for (Place next : at.neighbours) {
        reach(next, costs[at.index], seat, costs, open);
      }
    }
    return to.stream().mapToInt(end -> costs[end.index]).min().orElse(owners.length);
  }

  private void reach(Place place, int before, int seat, int[] costs, Deque<Place> open) {
    if (owners[place.index] == seat + 1 && before < costs[place.index]) {
      costs[place.index] = before;
      open.addFirst(place);
    } else if (owners[place.index] == 0 && before + 1 < costs[place.index]) {
      costs[place.index] = before + 1;
      open.addLast(place);
    }
  }

  private int[] countLiberties() {
    int[] counts = new int[owners.length];
    int[] countedFor = new int[owners.length];
    boolean[] seen = new boolean[owners.length];
    Place[] found = new Place[owners.length];
    for (Place start : field.places) {
      int size = owners[start.index] == 0 || seen[start.index] ? 0 : flood(start, seen, found);
      int free = 0;
      for (int at = 0; at < size; at++) {
        for (Place next : found[at].neighbours) {
          free += owners[next.index] == 0 && countedFor[next.index] != start.index + 1 ? 1 : 0;
          countedFor[next.index] = start.index + 1;
        }
      }
      for (int at = 0; at < size; at++) {
        counts[found[at].index] = free;
      }
    }
    return counts;
  }

  private int flood(Place start, boolean[] seen, Place[] found) {
    int size = 0;
    found[size++] = start;
    seen[start.index] = true;
    for (int at = 0; at < size; at++) {
      for (Place next : found[at].neighbours) {
        if (!seen[next.index] && owners[next.index] == owners[start.index]) {
          seen[next.index] = true;
          found[size++] = next;
        }
      }
    }
    return size;
  }
}
