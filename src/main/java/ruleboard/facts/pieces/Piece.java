package ruleboard.facts.pieces;

import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/** A kind of piece with its owner. A board has one object for each. */
@PublicApi
public final class Piece {
  /** What a position keeps for it, from 1. */
  final byte code;

  final int seat;
  private final Plan.Kind kind;
  private final String player;

  Piece(int code, Plan.Kind kind, int seat, String player) {
    this.code = (byte) code;
    this.kind = kind;
    this.seat = seat;
    this.player = player;
  }

  public String getKind() {
    return kind.name();
  }

  public String getPlayer() {
    return player;
  }

  /** What stands for it in a grid. */
  public String getToken() {
    return kind.tokens().get(seat);
  }

  /** Not public API. */
  public Plan.Kind looks() {
    return kind;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Piece piece && code == piece.code;
  }

  @Override
  public int hashCode() {
    return code;
  }

  @Override
  public String toString() {
    return player + " " + getKind();
  }
}
