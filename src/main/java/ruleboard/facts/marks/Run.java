package ruleboard.facts.marks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/** An unbroken straight row of one player's marks that leads away from a square. */
@PublicApi
public final class Run {
  private final Marks marks;
  private final Square from;
  private final int cell;
  private final int step;
  private final @Nullable String closedBy;

  Run(Marks marks, Square from, int cell, int step, @Nullable String closedBy) {
    this.marks = marks;
    this.from = from;
    this.cell = cell;
    this.step = step;
    this.closedBy = closedBy;
  }

  /** The square that the run is seen from, which is no part of it. */
  public Square getFrom() {
    return from;
  }

  public int getLength() {
    return marks.runLength(cell, step);
  }

  public String getPlayer() {
    return requireNonNull(marks.at(cell + step));
  }

  /** The other player whose mark follows the run's far end, or null if none does. */
  public @Nullable String getClosedBy() {
    return closedBy;
  }

  public List<Square> getSquares() {
    Square[] squares = new Square[getLength()];
    for (int place = 0; place < squares.length; place++) {
      squares[place] = marks.layout.square(cell + (place + 1) * step);
    }
    return List.of(squares);
  }

  @Override
  public String toString() {
    return "the run of " + getPlayer() + " on " + getSquares();
  }
}
