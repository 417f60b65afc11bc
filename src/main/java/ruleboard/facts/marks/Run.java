package ruleboard.facts.marks;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/** An unbroken straight row of one player's marks that leads away from a square. */
@PublicApi
public final class Run {
  private final Layout layout;
  private final Square from;
  private final int cell;
  private final short step;
  private final short length;
  private final byte player;
  private final byte closedBy;

  Run(Layout layout, Square from, int cell, int step, int length, byte player, byte closedBy) {
    this.layout = layout;
    this.from = from;
    this.cell = cell;
    this.step = (short) step;
    this.length = (short) length;
    this.player = player;
    this.closedBy = closedBy;
  }

  /** The square that the run is seen from, which is no part of it. */
  public Square getFrom() {
    return from;
  }

  public int getLength() {
    return length;
  }

  public String getPlayer() {
    return requireNonNull(layout.players[player]);
  }

  /** The other player whose mark follows the run's far end, or null if none does. */
  public @Nullable String getClosedBy() {
    return layout.players[closedBy];
  }

  public List<Square> getSquares() {
    Square[] squares = new Square[length];
    Arrays.setAll(squares, place -> layout.square(cell + (place + 1) * step));
    return List.of(squares);
  }

  @Override
  public String toString() {
    return "the run of " + getPlayer() + " on " + getSquares();
  }
}
