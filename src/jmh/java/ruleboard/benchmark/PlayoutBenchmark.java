package ruleboard.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Square;
import ruleboard.bots.Bots;
import ruleboard.bots.Lineup;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Playout;
import ruleboard.game.Seat;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.RuleOptions;

/** Whole games a second, from setup on, in each engine. */
@State(Scope.Thread)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseParallelGC", "-XX:+UseCondCardMark", "-Xmx512m"})
@Warmup(iterations = 12, time = 2)
@Measurement(iterations = 5, time = 2)
public class PlayoutBenchmark {
  private static final String TIMES_TEN = " x10";

  /** A board; with " x10", ten copies of the course side by side. */
  @Param({"tic-tac-toe", "four-in-a-row", "gomoku", "othello", "foundry-run"})
  public String board = "";

  @Param({"drools", "compiled"})
  public String engine = "";

  @Param("random")
  public String player = "";

  private LongFunction<Player> seats = Player::random;
  private Game game;
  private int players;
  private long seed;

  /** Reported beside the games: the moves or registers a second. */
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  @State(Scope.Thread)
  public static class Counters {
    public long steps;

    @Setup(Level.Iteration)
    public void clear() {
      steps = 0;
    }
  }

  @Setup
  public void load() {
    game = Game.load(board.replace(TIMES_TEN, ""));
    game =
        (board.endsWith(TIMES_TEN) ? Game.of(enlarged(game.board()), RuleOptions.NONE) : game)
            .quiet()
            .withEngine(EngineChoice.valueOf(engine.toUpperCase(Locale.ROOT)));
    if (player.equals("bot")) {
      seats = game.kit().port(Bots.class).forGame(game).member(Seat.BOT, System.err::println);
    }
    players = Lineup.usualSeats(game).size();
  }

  @Benchmark
  public Object games(Counters counters) {
    Player everyone = seats.apply(++seed);
    try (Playout playout = game.playout(game.beforeSetup(players, seed))) {
      for (List<Question> open = playout.questions(); !open.isEmpty(); open = playout.questions()) {
        playout.answer(open.get(0), everyone.pick(open.get(0), playout::state));
      }
      counters.steps +=
          game.rulebook().registers() == 0 ? playout.round() : playout.state().registersPlayed();
      return playout.outcome();
    }
  }

  /** Ten copies of a course, with the flags and docks of the first. */
  private static Board enlarged(Board course) {
    BoardBuilder large = new BoardBuilder(course.game(), 5 * course.width(), 2 * course.height());
    for (int copy = 0; copy < 10; copy++) {
      large.paste(course, new Square(copy % 5 * course.width(), copy / 5 * course.height()), 0);
    }
    course.packs().forEach(large::pack);
    course.flags().forEach(large::flag);
    course.docks().forEach(large::dock);
    return large.build();
  }
}
