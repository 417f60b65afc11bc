package ruleboard.facts.pieces;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import ruleboard.board.PublicApi;
import ruleboard.facts.cards.Card;

/** Some moves: an immutable list. */
@PublicApi
public final class Moves extends AbstractList<Move> implements RandomAccess {
  private Move[] moves;
  private int size;

  Moves(int room) {
    this(new Move[room], 0);
  }

  Moves(Move[] moves, int size) {
    this.moves = moves;
    this.size = size;
  }

  static Moves of(List<Move> moves) {
    return new Moves(moves.toArray(Move[]::new), moves.size());
  }

  /** Only while the list is being made. */
  void append(Move move) {
    if (size == moves.length) {
      moves = Arrays.copyOf(moves, 2 * size + 4);
    }
    moves[size++] = move;
  }

  /** Each of these, made by playing a card. */
  public Moves using(Card card) {
    return of(stream().map(move -> move.using(card)).toList());
  }

  /** Those that take nothing. */
  public Moves quiet() {
    return where(move -> !move.isTaking());
  }

  /** Those that take. */
  public Moves taking() {
    return where(Move::isTaking);
  }

  /** Those that begin in their player's part of a zone. */
  public Moves startingIn(String zone) {
    return where(move -> move.startsIn(zone));
  }

  /** Those that end in their player's part of a zone. */
  public Moves endingIn(String zone) {
    return where(move -> move.endsIn(zone));
  }

  /**
   * These moves, with each that ends in a zone given once for each kind that the piece may become
   * there.
   */
  public Moves becomingIn(String zone, String kinds) {
    Moves all = new Moves(size);
    for (int at = 0; at < size; at++) {
      Move move = moves[at];
      if (move.endsIn(zone)) {
        Pattern.compile("[\\s,]+")
            .splitAsStream(kinds)
            .forEach(kind -> all.append(move.becoming(kind)));
      } else {
        all.append(move);
      }
    }
    return all;
  }

  private Moves where(Predicate<Move> wanted) {
    Moves kept = new Moves(size);
    for (int at = 0; at < size; at++) {
      if (wanted.test(moves[at])) {
        kept.moves[kept.size++] = moves[at];
      }
    }
    return kept;
  }

  @Override
  public Move get(int index) {
    return moves[Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }
}
