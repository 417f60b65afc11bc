package ruleboard.cli.analyse;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.bots.Lineup;
import ruleboard.cli.common.EngineFlag;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.cli.play.MoveList;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.save.Recording;
import ruleboard.search.Searchable;
import ruleboard.search.UnsearchableException;

/** What {@code count} and {@code solve} share: a position, and a limit. */
final class SearchFlags {
  @Parameters(paramLabel = "BOARD", description = "A board file, or a shipped board's name.")
  private String board;

  @Option(names = "--moves", paramLabel = "MOVES", description = "Start after these moves.")
  private String moves = "";

  @Option(
      names = "--limit",
      paramLabel = "N",
      description =
          "Stop after trying this many moves (default: 5000000, and 500000 with luck or secrets).")
  private @Nullable Long limit;

  @Option(names = "--json", description = "Print the result as one JSON object.")
  private boolean json;

  @Mixin private RuleFlags rules;
  @Mixin private EngineFlag engine;

  Recording position(Subcommand command) {
    if (limit() < 1) {
      throw new BadInputException(
          Location.of("--limit"), "the limit must be 1 or more, not " + limit);
    }
    Game game = engine.applyTo(command.load(Boards.read(board, rules.options()))).forLongWork();
    Recording position = new Recording(game, Lineup.bots(game, 2), 0);
    MoveList.play(moves, position, (choice, step) -> {});
    try {
      Searchable.checkTree(position);
    } catch (UnsearchableException stop) {
      throw stopped(String.valueOf(stop.getMessage()), "");
    }
    return position;
  }

  long limit() {
    return requireNonNullElse(limit, 5_000_000L);
  }

  /** Every position of such a search stays in memory. */
  long limitOfOdds() {
    return requireNonNullElse(limit, 500_000L);
  }

  boolean json() {
    return json;
  }

  BadInputException stopped(String reason, String wayToSearchLess) {
    String advice =
        reason.contains("limit") ? "; raise it with --limit, or " + wayToSearchLess : "";
    return new BadInputException(Location.of(board), reason + advice);
  }
}
