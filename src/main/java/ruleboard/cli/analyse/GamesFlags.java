package ruleboard.cli.analyse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.spark.SparkVenue;
import ruleboard.analysis.stats.Look;
import ruleboard.bots.Lineup;
import ruleboard.cli.common.Seats;
import ruleboard.game.Game;
import ruleboard.game.Seat;

/** The options of every command that has bots play many games. */
public final class GamesFlags {
  private static final int MOST_THREADS = 1024;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--players",
      paramLabel = "LIST",
      converter = Seats.Converter.class,
      description =
          "Who plays: random, weak, bot or strong, with commas between, or a number of bots (default: four bots, or as near as the game allows).")
  private @Nullable Seats players;

  @Option(
      names = "--tolerance",
      paramLabel = "POINTS",
      description =
          "How far a share of the wins may lie from a fair one, and still be even (default: 5).")
  private double tolerance = Look.USUAL_TOLERANCE;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the whole run (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many threads (default: all cores).")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--spark",
      paramLabel = "MASTER",
      description = "Play on this Spark cluster, such as spark://host:7077. It needs SPARK_HOME.")
  private @Nullable String spark;

  public void check() {
    if (threads < 1 || threads > MOST_THREADS) {
      throw badCall("--threads must be from 1 to " + MOST_THREADS + ", not " + threads);
    }
    if (!Look.isTolerance(tolerance)) {
      throw badCall("--tolerance is in points, above 0 and up to 50");
    }
    if (players != null && players.list().contains(Seat.HUMAN)) {
      throw badCall("a playtest is played by bot and random players; to play yourself, use play");
    }
  }

  public Optional<List<Seat>> given() {
    return Optional.ofNullable(players).map(Seats::list);
  }

  List<Seat> seats(Game game) {
    return given().orElseGet(() -> Lineup.usualSeats(game));
  }

  Look look() {
    return Look.only(tolerance);
  }

  public long seed() {
    return seed;
  }

  Venue venue() {
    return spark == null
        ? Venue.onThreads(threads)
        : new SparkVenue(spark, Venue.onThreads(threads));
  }

  private ParameterException badCall(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
