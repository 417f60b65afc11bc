package ruleboard.facts.pieces;

import ruleboard.facts.Bits;

/** The moves that put one piece on each of some places. */
final class Placings implements Moves.Source {
  private final Field field;
  private final Piece piece;
  private final long[] places;

  private Placings(Field field, Piece piece, long[] places) {
    this.field = field;
    this.piece = piece;
    this.places = places;
  }

  static Moves of(Field field, Piece piece, long[] places) {
    return new Moves(new Placings(field, piece, places), Bits.count(places), piece);
  }

  @Override
  public Move get(int index) {
    return field.placing(piece, field.places[Bits.nth(places, index)]);
  }

  @Override
  public int indexOf(Place end) {
    return Bits.has(places, end.index) ? Bits.countBelow(places, end.index) : -1;
  }
}
