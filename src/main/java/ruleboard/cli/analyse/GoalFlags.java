package ruleboard.cli.analyse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ruleboard.analysis.tune.Brief;
import ruleboard.analysis.tune.Goals;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;

/** What a search for a board is to reach, and how long it may take. */
public final class GoalFlags {
  private static final double MOST_MINUTES = 1_000_000;

  @Option(
      names = "--fair",
      description =
          "The goal that the seats are even within --tolerance. It is the goal if there is no other.")
  private boolean fair;

  @Option(
      names = "--length",
      paramLabel = "RANGE",
      description = "The goal that the median game has so many rounds or moves, such as 8..10.")
  private @Nullable String length;

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description =
          "The most that the search may do, as about so many minutes on two cores (default: 4).")
  private double minutes = Brief.USUAL_MINUTES;

  public Goals goals(GamesFlags games, boolean alwaysFair) {
    games.check();
    if (!(minutes > 0 && minutes <= MOST_MINUTES)) {
      throw new BadInputException(
          Location.of("--minutes"), "give a number above 0, and up to a million");
    }
    return new Goals(
        fair || alwaysFair || length == null,
        games.look(),
        length == null ? null : Goals.Length.parse(length));
  }

  public double minutes() {
    return minutes;
  }
}
