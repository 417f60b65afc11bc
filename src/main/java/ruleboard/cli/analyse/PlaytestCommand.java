package ruleboard.cli.analyse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.analysis.playtest.Comparison;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.bots.Lineup;
import ruleboard.cli.common.EngineFlag;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Seats;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.pack.RuleOptions;
import ruleboard.picture.report.ReportPage;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;

@Command(
    name = "playtest",
    description =
        "Plays many games, and reports whether a board can be won, is fair, and how long it takes.",
    footer = {
      "%nCtrl-C reports the games played so far.",
      "%nExamples:",
      "  ruleboard playtest crossfire --html crossfire.html",
      "  ruleboard playtest crossfire --against-rules double-lasers"
    })
public final class PlaytestCommand extends Subcommand {
  private static final FileKind PAGE =
      FileKind.beginning("page of a playtest", "<!doctype html>.{0,200}<title>Playtest: ");

  private static final int MOST_THREADS = 1024;
  private static final int USUAL_GAMES = 200;

  @Parameters(paramLabel = "BOARD", description = "A board file, or a shipped board's name.")
  private String board;

  @Option(names = "--games", paramLabel = "N", description = "How many games (default: 200).")
  private @Nullable Integer gamesAsked;

  @Option(
      names = "--players",
      paramLabel = "LIST",
      converter = Seats.Converter.class,
      description =
          "Who plays: random, weak, bot or strong, with commas between, or a number of bots (default: a bot for each mark, or four robots).")
  private @Nullable Seats players;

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
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a page with charts and heat maps.")
  private @Nullable Path html;

  @Option(
      names = "--against",
      paramLabel = "BOARD",
      description = "Compare with this board, on the same seeds.")
  private @Nullable String against;

  @Option(
      names = "--against-rules",
      paramLabel = "PACK",
      description = "Compare with this pack added, on the same seeds. Repeatable.")
  private List<String> againstRules = new ArrayList<>();

  @Option(names = "--json", description = "Print the report as one JSON object.")
  private boolean json;

  @Mixin private RuleFlags rules;
  @Mixin private EngineFlag engine;

  @Override
  public Integer call() {
    checkOptions();
    BoardFile file = Boards.read(board, rules.options());
    Game game = ready(file);
    Optional<BoardFile> otherFile = other();
    if (html != null) {
      OutputFile.check(html, PAGE);
    }
    Optional<Game> other = otherFile.map(this::ready);
    List<Seat> seats = seats(game, other.orElse(game));
    Playtest playtest = new Playtest(game, seats, seed);
    Optional<Playtest> second = other.map(each -> new Playtest(each, seats, seed));
    int games = Objects.requireNonNullElse(gamesAsked, USUAL_GAMES);
    Progress progress = new Progress();
    try (LongRun run = new LongRun(terminal(), progress, games)) {
      if (second.isEmpty()) {
        Report report = playtest.run(games, threads, progress);
        run.finish();
        show(game, report, PlaytestText.of(report), () -> ReportPage.of(game, report));
      } else {
        Comparison both = Comparison.run(playtest, second.get(), games, threads, progress);
        run.finish();
        List<String> names = List.of(board, secondName());
        show(
            game,
            both,
            PlaytestText.of(both, names),
            () -> ReportPage.of(game, other.orElseThrow(), both, names));
      }
    }
    return ExitStatus.SUCCESS;
  }

  private Game ready(BoardFile file) {
    return engine.applyTo(load(file)).forLongWork();
  }

  private void checkOptions() {
    if (gamesAsked != null && gamesAsked < 1) {
      throw badCall("--games must be 1 or more, not " + gamesAsked);
    }
    if (threads < 1 || threads > MOST_THREADS) {
      throw badCall("--threads must be from 1 to " + MOST_THREADS + ", not " + threads);
    }
    if (players != null && players.list().contains(Seat.HUMAN)) {
      throw badCall("a playtest is played by bot and random players; to play yourself, use play");
    }
  }

  private Optional<BoardFile> other() {
    if (against == null && againstRules.isEmpty()) {
      return Optional.empty();
    }
    RuleOptions options = rules.options();
    for (String pack : againstRules) {
      options = options.withPack(pack);
    }
    return Optional.of(Boards.read(against == null ? board : against, options));
  }

  private String secondName() {
    return (against == null ? board : against)
        + (againstRules.isEmpty() ? "" : " with " + String.join(", ", againstRules));
  }

  private List<Seat> seats(Game game, Game other) {
    if (!game.kit().equals(other.kit())
        || !game.board().players().equals(other.board().players())) {
      throw badCall(
          "%s and %s have different players, so their games cannot be compared"
              .formatted(board, against));
    }
    return players == null
        ? Lineup.usualSeats(other.maxPlayers() < game.maxPlayers() ? other : game)
        : players.list();
  }

  private void show(Game game, Object figures, String text, Supplier<String> page) {
    if (json) {
      printJson(
          new WithEngine(
              figures instanceof Comparison both ? new ComparisonJson(both) : figures,
              game.engine().toString()));
    } else {
      out().print(text);
    }
    if (html != null) {
      OutputFile.write(html, PAGE, page.get());
      err().println("Wrote " + html + ".");
    }
    out().flush();
  }

  /** The first board's report has its usual keys, so that a script reads both kinds alike. */
  record ComparisonJson(
      @JsonUnwrapped Report first,
      Report against,
      List<Comparison.Difference> differences,
      List<String> comparison) {
    ComparisonJson(Comparison both) {
      this(both.first(), both.second(), both.differences(), both.verdict());
    }
  }

  record WithEngine(@JsonUnwrapped Object figures, String engine) {}
}
