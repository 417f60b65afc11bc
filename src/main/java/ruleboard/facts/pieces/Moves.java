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

  /** Moves that are made only when somebody looks at them. */
  interface Source {
    Move get(int index);

    /** The index of the only one that may equal a move, or -1. */
    int indexOf(Move move);

    /** Writes them into an array, given how many they are. */
    default void copyTo(Move[] moves, int at, int count) {
      for (int index = 0; index < count; index++) {
        moves[at + index] = get(index);
      }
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

  /** False only if none of the moves takes. */
  private boolean mayTake = true;

  /** An empty list, to which each move is added just once. */
  Moves(int room) {
    this(null, 0, room == 0 ? NO_MOVES : new Move[room]);
    mayTake = false;
  }

  Moves(SingleSteps source, long pieces, long steps, boolean mayTake) {
    this(source, source.size, NO_MOVES);
    this.pieces = pieces;
    this.steps = steps;
    this.mayTake = mayTake;
  }

  /** The first so many of an array, which have no bits but these. */
  Moves(Move[] moves, int size, long pieces, long steps) {
    this(null, 0, moves);
    this.size = size;
    this.pieces = pieces;
    this.steps = steps;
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
    mayTake |= move.isTaking();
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
                : Arrays.copyOf(
                    rest, source == null || more > 1 ? needed + needed / 2 + 16 : 2 * needed));
    longer.size = size;
    longer.pieces = pieces;
    longer.steps = steps;
    longer.mayTake = mayTake;
    return longer;
  }

  /**
   * These and then some others, with none in common.
   *
   * @param inPlace whether nobody else can add to the array
   */
  Moves and(Moves others, boolean inPlace) {
    SingleSteps next = others.plainSteps();
    if (next != null && source instanceof SingleSteps first && size == fromSource) {
      return new Moves(
          next.after(first),
          pieces | others.pieces,
          steps | others.steps,
          mayTake || others.mayTake);
    }
    Moves all = toGrow(inPlace, others.size);
    all.appendAll(others);
    return all;
  }

  /** How many of the first moves are known to be another list's first too. */
  @SuppressWarnings("ReferenceEquality") // Sources are never compared otherwise.
  int sharedWith(Moves other) {
    return source == other.source ? fromSource : 0;
  }

  private @Nullable SingleSteps plainSteps() {
    return source instanceof SingleSteps own && own.isPlain() && size == fromSource ? own : null;
  }

  private void appendAll(Moves others) {
    if (others.source != null) {
      others.source.copyTo(rest, size - fromSource, others.fromSource);
      size += others.fromSource;
    }
    int count = others.size - others.fromSource;
    System.arraycopy(others.rest, 0, rest, size - fromSource, count);
    size += count;
    pieces |= others.pieces;
    steps |= others.steps;
    mayTake |= others.mayTake;
  }

  /** Each of some placings as a function makes it, with the same piece and the same end. */
  Moves changed(UnaryOperator<Move> change) {
    if (!(source instanceof Placings placings) || size > fromSource) {
      return of(stream().map(change).toList());
    }
    return new Moves(placings.changed(change), size, pieces);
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
    if (!mayTake) {
      return wanted ? NONE : this;
    }
    SingleSteps plain = plainSteps();
    return plain == null ? sifted(wanted) : new Moves(plain.taking(wanted), pieces, steps, wanted);
  }

  private Moves sifted(boolean wanted) {
    int quiet = source instanceof SingleSteps own && !own.mayTake() ? fromSource : 0;
    Move[] found = new Move[size - quiet];
    int count = 0;
    int flip = wanted ? 0 : 1;
    for (int at = quiet; at < size; at++) {
      Move move = get(at);
      found[count] = move;
      count += (-move.takenPlaces().length >>> 31) ^ flip;
    }
    Moves kept = wanted || quiet == 0 ? new Moves(null, 0, found) : new Moves(source, quiet, found);
    kept.size += count;
    kept.pieces = pieces;
    kept.steps = steps;
    kept.mayTake = wanted;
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

  private Moves inZone(String zone, boolean atStart) {
    SingleSteps plain = plainSteps();
    if (plain == null || size == 0) {
      return siftedByZone(zone, atStart);
    }
    long part = plain.field().zone(zone, plain.player()).firstWord();
    return new Moves(
        plain.between(atStart ? part : -1, atStart ? -1 : part), pieces, steps, mayTake);
  }

  @SuppressWarnings("ReferenceEquality") // A short cut, since nearly always one player has all.
  private Moves siftedByZone(String zone, boolean atStart) {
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
    Placings placings = source instanceof Placings own ? own : null;
    for (int at = 0; placings != null && at < places.size(); at++) {
      int index = placings.indexOf(places.get(at));
      if (index >= 0) {
        kept.keep(get(index), places.size());
      }
    }
    for (int at = placings == null ? 0 : fromSource; at < size; at++) {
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
