package ruleboard.facts.marks;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/** An unbroken straight row of one player's marks that leads away from a square. */
@PublicApi
public final class Run {
  private final Square from;
  private final int across;
  private final int down;
  private final int length;
  private final String player;
  private final @Nullable String closedBy;

  Run(Square from, int across, int down, int length, String player, @Nullable String closedBy) {
    this.from = from;
    this.across = across;
    this.down = down;
    this.length = length;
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
    return player;
  }

  /** The other player whose mark follows the run's far end, or null if none does. */
  public @Nullable String getClosedBy() {
    return closedBy;
  }

  public List<Square> getSquares() {
    return IntStream.rangeClosed(1, length)
        .mapToObj(steps -> new Square(from.column() + steps * across, from.row() + steps * down))
        .toList();
  }

  @Override
  public String toString() {
    return "the run of " + player + " on " + getSquares();
  }
}
