package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.facts.cards.Card;

/** Some moves: an immutable list. */
@PublicApi
public final class Moves extends AbstractList<Move> implements RandomAccess {
  static final Move[] NO_MOVES = {};
  static final Moves NONE = new Moves(0);

  /** Moves that are made only when somebody looks at them. No two end on the same place. */
  interface Source {
    Move get(int index);

    /** The index of the one that ends on a place, or -1. */
    int indexOf(Place end);

    /** The index of the only one that may equal a move, or -1. */
    default int indexOf(Move move) {
      Place end = move.getTo();
      return end == null ? -1 : indexOf(end);
    }
  }

  /** What gives the first moves, if anything does. */
  private final @Nullable Source source;

  private final int fromSource;
  private Move[] rest;
  private int size;

  /** Two lists that have no bit of one of these in common have no move in common. */
  private long pieces;

  private long steps;

  /** Whether it is known that no move is there twice. */
  private boolean distinct;

  /** An empty list, to which each move is added just once. */
  Moves(int room) {
    this(null, 0, room == 0 ? NO_MOVES : new Move[room]);
  }

  /** The first so many of an array, which have no bits but these. */
  Moves(Move[] moves, int size, long pieces, long steps) {
    this(null, 0, moves);
    this.size = size;
    this.pieces = pieces;
    this.steps = steps;
  }

  /** Placings of one piece. */
  Moves(Source source, int size, Piece piece) {
    this(source, size, Move.placingBit(piece));
  }

  Moves(Source source, int size, long pieces) {
    this(source, size, NO_MOVES);
    this.pieces = pieces;
    steps = -1;
  }

  private Moves(@Nullable Source source, int fromSource, Move[] rest) {
    this.source = source;
    this.fromSource = fromSource;
    this.rest = rest;
    size = fromSource;
    distinct = true;
  }

  static Moves of(List<Move> moves) {
    Moves all = new Moves(moves.size()).perhapsRepeated();
    moves.forEach(all::append);
    return all;
  }

  /** Only while the list is being made. */
  void append(Move move) {
    int at = size++ - fromSource;
    if (at == rest.length) {
      rest = Arrays.copyOf(rest, 2 * at + 8);
    }
    rest[at] = move;
    pieces |= move.pieceBit();
    steps |= move.stepBit();
  }

  /** Only while the list is being made. */
  Moves perhapsRepeated() {
    distinct = false;
    return this;
  }

  /** How many do not come from a source. */
  int sizeMade() {
    return size - fromSource;
  }

  boolean isDistinct() {
    return distinct;
  }

  boolean mayHold(Move move) {
    return (pieces & move.pieceBit()) != 0 && (steps & move.stepBit()) != 0;
  }

  boolean mayShareWith(Moves other) {
    return (pieces & other.pieces) != 0 && (steps & other.steps) != 0;
  }

  /**
   * The same moves in a list that more can be added to.
   *
   * @param inPlace whether nobody else can add to the array
   */
  Moves toGrow(boolean inPlace, int more) {
    int needed = size - fromSource + more;
    Moves longer =
        new Moves(
            source,
            fromSource,
            inPlace && needed <= rest.length
                ? rest
                : Arrays.copyOf(rest, source == null ? needed + needed / 2 + 16 : 2 * needed));
    longer.size = size;
    longer.pieces = pieces;
    longer.steps = steps;
    return longer;
  }

  /** Only while the list is being made, and if it has room. */
  void appendAll(Moves others) {
    for (int at = 0; at < others.fromSource; at++) {
      append(others.get(at));
    }
    int count = others.size - others.fromSource;
    System.arraycopy(others.rest, 0, rest, size - fromSource, count);
    size += count;
    pieces |= others.pieces;
    steps |= others.steps;
  }

  /** Each of some placings as a function makes it, with the same piece and the same end. */
  Moves changed(UnaryOperator<Move> change) {
    Source own = source;
    if (own == null || size > fromSource) {
      return of(stream().map(change).toList());
    }
    Moves changed =
        new Moves(
            new Source() {
              @Override
              public Move get(int index) {
                return change.apply(own.get(index));
              }

              @Override
              public int indexOf(Place end) {
                return own.indexOf(end);
              }
            },
            size,
            NO_MOVES);
    changed.pieces = pieces;
    changed.steps = steps;
    return changed;
  }

  /** Where a move is, or -1. The search begins at a guess. */
  int find(Move move, int guess) {
    int early = source == null ? -1 : source.indexOf(move);
    if (early >= 0 && get(early).equals(move)) {
      return early;
    }
    int count = size - fromSource;
    int at = guess < fromSource || guess >= size ? 0 : guess - fromSource;
    for (int tried = 0; tried < count; tried++, at = at + 1 == count ? 0 : at + 1) {
      if (rest[at].equals(move)) {
        return fromSource + at;
      }
    }
    return -1;
  }

  /** Each of these, made by playing a card. */
  public Moves using(Card card) {
    return of(stream().map(move -> move.using(card)).toList());
  }

  /** Those that take nothing. */
  public Moves quiet() {
    return taking(false);
  }

  /** Those that take. */
  public Moves taking() {
    return taking(true);
  }

  private Moves taking(boolean wanted) {
    if (size == 0) {
      return this;
    }
    Move[] found = new Move[size];
    int count = 0;
    int flip = wanted ? 0 : 1;
    for (int at = 0; at < size; at++) {
      Move move = get(at);
      found[count] = move;
      count += (-move.takenPlaces().length >>> 31) ^ flip;
    }
    Moves kept = new Moves(found, count, pieces, steps);
    kept.distinct = distinct;
    return kept;
  }

  /** Those that begin in their player's part of a zone. */
  public Moves startingIn(String zone) {
    return inZone(zone, true);
  }

  /** Those that end in their player's part of a zone. */
  public Moves endingIn(String zone) {
    return inZone(zone, false);
  }

  @SuppressWarnings("ReferenceEquality") // A short cut, since nearly always one player has all.
  private Moves inZone(String zone, boolean atStart) {
    Moves kept = new Moves(0);
    kept.distinct = distinct;
    String player = null;
    Region part = null;
    for (int at = 0; at < size; at++) {
      Move move = get(at);
      Place place = atStart ? move.getFrom() : move.getTo();
      if (place != null && (part == null || move.getPlayer() != player)) {
        player = move.getPlayer();
        part = place.field.zone(zone, player);
      }
      if (part != null && part.contains(place)) {
        kept.keep(move, size - at);
      }
    }
    return kept;
  }

  /** Those that end on one of some places. */
  public Moves endingOn(List<Place> places) {
    Moves kept = new Moves(0).perhapsRepeated();
    for (int at = 0; source != null && at < places.size(); at++) {
      int index = source.indexOf(places.get(at));
      if (index >= 0) {
        kept.keep(get(index), places.size());
      }
    }
    for (int at = fromSource; at < size; at++) {
      Place end = get(at).getTo();
      if (end != null && places.contains(end)) {
        kept.keep(get(at), 4);
      }
    }
    return kept;
  }

  /**
   * These moves, with each that ends in a zone given once for each kind that the piece may become
   * there.
   */
  public Moves becomingIn(String zone, String kinds) {
    if (endingIn(zone).isEmpty()) {
      return this;
    }
    Moves all = new Moves(size).perhapsRepeated();
    for (Move move : this) {
      if (move.endsIn(zone)) {
        for (String kind : StringUtils.split(kinds, " ,\t\n")) {
          all.append(move.becoming(kind));
        }
      } else {
        all.append(move);
      }
    }
    return all;
  }

  /** Appends a move, with room for so many if it is the first. */
  private void keep(Move move, int room) {
    rest = size == 0 ? new Move[room] : rest;
    append(move);
  }

  @Override
  public Move get(int index) {
    Objects.checkIndex(index, size);
    return index < fromSource ? requireNonNull(source).get(index) : rest[index - fromSource];
  }

  @Override
  public int size() {
    return size;
  }
}
