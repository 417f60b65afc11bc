package ruleboard.cli.analyse;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.analysis.playtest.Comparison;
import ruleboard.analysis.playtest.GameAgain;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.study.Answers;
import ruleboard.analysis.study.Extent;
import ruleboard.analysis.study.Inquiry;
import ruleboard.analysis.study.Variation;
import ruleboard.cli.common.EngineFlag;
import ruleboard.cli.common.EventText;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.facts.RuleFaultException;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.pack.RuleOptions;
import ruleboard.picture.report.ReportPage;
import ruleboard.picture.report.Sheets;
import ruleboard.text.Texts;

@Command(
    name = "playtest",
    description =
        "Plays many games, and reports whether a board can be won, is fair, and how long it takes.",
    footer = {
      "%nCtrl-C reports the games played so far.",
      "%nExamples:",
      "  ruleboard playtest crossfire --html crossfire.html",
      "  ruleboard playtest crossfire --against-rules double-lasers",
      "  ruleboard playtest crossfire --vary players=2..6",
      "  ruleboard playtest pig --deny hold"
    })
public final class PlaytestCommand extends Subcommand {
  private static final int EVENTS_BEFORE_FAULT = 12;

  @Parameters(paramLabel = "BOARD", description = "A board file, or a shipped board's name.")
  private String board;

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "How many games (default: 200, and then more until it can tell whether the board is even, for about a minute).")
  private @Nullable Integer games;

  @Mixin private GamesFlags flags;

  @Option(
      names = "--vary",
      paramLabel = "NAME=VALUES",
      description =
          "Play each value of a setting or of players: 0,4,8 or 0..8 or 0..8:2, or with a name alone some around its own. Repeatable.")
  private List<String> vary = new ArrayList<>();

  @Option(names = "--skill", description = "Also play each level against the one below.")
  private boolean skill;

  @Option(
      names = "--deny",
      paramLabel = "CHOICE",
      description = "Also deny this choice to each seat in turn, to see what it is worth.")
  private @Nullable String deny;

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

  @Mixin private ReportFlags forms;
  @Mixin private RuleFlags rules;
  @Mixin private EngineFlag engine;

  @Override
  public Integer call() {
    checkOptions();
    Game game = ready(load(Boards.read(board, rules.options())));
    Optional<BoardFile> other = other();
    forms.check();
    if (other.isPresent()) {
      compare(game, ready(load(other.get())));
    } else {
      try {
        ask(game);
      } catch (RuleFaultException fault) {
        if (!vary.isEmpty() || skill || deny != null) {
          throw fault;
        }
        fault.seed().ifPresent(seed -> tellOfFaultyGame(game, seed));
        throw shown(fault, game, flags.seats(game));
      }
    }
    return ExitStatus.SUCCESS;
  }

  private void tellOfFaultyGame(Game game, long seed) {
    List<Seat> seats = flags.seats(game);
    new EventText(err(), game.terms())
        .printLatest(GameAgain.eventsToFault(game, seats, seed), EVENTS_BEFORE_FAULT);
    err()
        .printf(
            "This repeats the game: ruleboard play %s%s --players %s --seed %d --explain%n",
            Texts.forShell(board),
            rules.asTyped(),
            seats.stream().map(Seat::toString).collect(joining(",")),
            seed);
  }

  private void ask(Game game) {
    Playtest playtest = new Playtest(game, flags.seats(game), flags.seed());
    Progress progress = new Progress();
    try (Venue venue = flags.venue();
        LongRun run = new LongRun(terminal(), progress)) {
      Inquiry inquiry = new Inquiry(venue, Extent.of(games), flags.look(), progress);
      Answers answers =
          vary.isEmpty()
              ? inquiry.ask(playtest, skill, deny)
              : inquiry.vary(playtest, vary, this::under);
      run.finish();
      show(game, answers, () -> PlaytestText.of(answers));
      forms.write(
          err(),
          () -> ReportPage.of(game, answers),
          () ->
              Stream.concat(
                  Stream.of(Sheets.ofQuestions(answers)),
                  vary.isEmpty()
                      ? Stream.of(Sheets.all(answers.first(), ""))
                      : answers.variants().stream()
                          .map(each -> Sheets.all(each.report(), each.name() + ": "))));
    }
  }

  private void compare(Game game, Game other) {
    if (!game.kit().equals(other.kit())
        || !game.board().players().equals(other.board().players())) {
      throw badCall(
          "%s and %s have different players, so their games cannot be compared"
              .formatted(board, against));
    }
    List<Seat> seats = flags.seats(other.maxPlayers() < game.maxPlayers() ? other : game);
    Playtest first = new Playtest(game, seats, flags.seed());
    Playtest second = new Playtest(other, seats, flags.seed());
    List<String> names = List.of(board, secondName());
    Progress progress = new Progress();
    try (Venue venue = flags.venue();
        LongRun run = new LongRun(terminal(), progress)) {
      Comparison both =
          Comparison.run(first, second, Extent.of(games).first(), venue, flags.look(), progress);
      run.finish();
      show(game, new ComparisonJson(both), () -> PlaytestText.of(both, names));
      forms.write(
          err(),
          () -> ReportPage.of(game, other, both, names),
          () ->
              Stream.of(
                  List.of(Sheets.of(both)),
                  Sheets.all(both.first(), "A: "),
                  Sheets.all(both.second(), "B: ")));
    }
  }

  private Game under(Map<String, String> settings) {
    Variation.refuseFixed(settings.keySet(), rules.options());
    return ready(Game.of(Boards.read(board, rules.options().withSettings(settings))));
  }

  private Game ready(Game game) {
    return engine.applyTo(game).forLongWork();
  }

  private void checkOptions() {
    if (games != null && games < 1) {
      throw badCall("--games must be 1 or more, not " + games);
    }
    flags.check();
    boolean compares = against != null || !againstRules.isEmpty();
    if (Stream.of(compares, !vary.isEmpty(), skill || deny != null).filter(asked -> asked).count()
        > 1) {
      throw badCall("ask one thing at a time: a comparison, --vary, or --skill and --deny");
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

  private void show(Game game, Object figures, Supplier<String> text) {
    if (forms.json()) {
      printJson(new WithEngine(figures, game.engine().toString()));
    } else {
      out().print(text.get());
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
