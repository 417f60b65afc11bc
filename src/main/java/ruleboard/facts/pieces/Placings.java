package ruleboard.facts.pieces;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Bits;

/** The moves that put one piece on each of some places. */
final class Placings implements Moves.Source {
  private final Field field;
  private final Piece piece;
  private final long[] places;

  private final @Nullable UnaryOperator<Move> change;

  private Placings(Field field, Piece piece, long[] places, @Nullable UnaryOperator<Move> change) {
    this.change = change;
    this.field = field;
    this.piece = piece;
    this.places = places;
  }

  static Moves of(Field field, Piece piece, long[] places) {
    return new Moves(
        new Placings(field, piece, places, null), Bits.count(places), Move.placingBit(piece));
  }

  /** Each as a function makes it, with the same piece and the same end. */
  Placings changed(UnaryOperator<Move> next) {
    UnaryOperator<Move> first = change;
    return new Placings(
        field, piece, places, first == null ? next : move -> next.apply(first.apply(move)));
  }

  @Override
  public Move get(int index) {
    Move move = field.placing(piece, field.places[Bits.nth(places, index)]);
    return change == null ? move : change.apply(move);
  }

  @Override
  public int indexOf(Move move) {
    Place end = move.getTo();
    return end == null ? -1 : indexOf(end);
  }

  /** The index of the one that ends on a place, or -1. */
  int indexOf(Place end) {
    return Bits.has(places, end.index) ? Bits.countBelow(places, end.index) : -1;
  }
}
