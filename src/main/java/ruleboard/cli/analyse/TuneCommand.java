package ruleboard.cli.analyse;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.analysis.playtest.Conditions;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.tune.Brief;
import ruleboard.analysis.tune.Goals;
import ruleboard.analysis.tune.Logbook;
import ruleboard.analysis.tune.Tuned;
import ruleboard.analysis.tune.Tuner;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.cli.common.EngineFlag;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.formats.edit.RevisedText;
import ruleboard.game.Game;
import ruleboard.game.Scene;
import ruleboard.picture.TextPicture;
import ruleboard.picture.report.ReportPage;
import ruleboard.picture.report.SheetText;
import ruleboard.picture.report.Sheets;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;

@Command(
    name = "tune",
    description =
        "Searches for the smallest change that makes a board fair, or gives its games a length.",
    footer = {
      "%nCtrl-C writes the best board so far, and the same command then goes on from there.",
      "The exit status is 1 if a goal is missed.",
      "%nExamples:",
      "  ruleboard tune mine.yaml -o fair.yaml",
      "  ruleboard tune mine.yaml --vary docks --vary flags --fair --length 8..10 --players 6 -o six.yaml",
      "  ruleboard tune pig --vary goal=20..100:10 --length 60..80 -o short.yaml"
    })
public final class TuneCommand extends Subcommand {
  private static final String SEAL = "# ruleboard tune may replace this file until it is edited: ";
  private static final FileKind TUNED =
      new FileKind(
          text -> text.isBlank() || text.equals(sealed(text)),
          "this file is not as tune wrote it, and would be lost; choose another name",
          false);

  @Parameters(paramLabel = "BOARD", description = "A board file, or a shipped board's name.")
  private String board;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "Where to write the new board. It is never the old one.")
  private @Nullable Path output;

  @Option(
      names = "--vary",
      paramLabel = "WHAT",
      description =
          "What may change: docks, flags or elements, or a setting as in playtest. Repeatable (default: docks, and flags for a length).")
  private List<String> vary = new ArrayList<>();

  @Mixin private GoalFlags goalFlags;
  @Mixin private GamesFlags flags;
  @Mixin private ReportFlags forms;
  @Mixin private RuleFlags rules;
  @Mixin private EngineFlag engine;

  @Override
  public Integer call() {
    Goals goals = goalFlags.goals(flags, false);
    Path target = requireNonNull(output);
    BoardFile file = Boards.read(board, rules.options());
    refuseInput(file, target);
    Game game = engine.applyTo(load(file)).forLongWork();
    Tuner tuner =
        new Tuner(
            new Brief(
                file,
                rules.options(),
                game.engine(),
                vary,
                goals,
                new Conditions(flags.seats(game), flags.seed()),
                goalFlags.minutes()));
    OutputFile.check(target, TUNED);
    forms.check(target);
    ProgressFile log = new ProgressFile(target);
    Logbook book = log.book(err());
    Progress progress = new Progress();
    try (Venue venue = flags.venue();
        LongRun run = new LongRun(terminal(), progress)) {
      Tuned tuned = tuner.run(venue, book, progress);
      run.finish();
      RevisedText revised =
          RevisedText.of(file, tuned.board(), rules.options(), target.resolveSibling(""));
      OutputFile.writeLike(target, TUNED, sealed(revised.text()), file.source());
      log.end(progress.isCancelled());
      if (forms.json()) {
        printJson(new PlaytestCommand.WithEngine(tuned, game.engine().toString()));
      } else {
        out().print(textOf(tuned, file));
      }
      out().flush();
      err()
          .println(
              "Wrote "
                  + target
                  + (revised.isRewritten()
                      ? ", written anew with its parts and cards in it, and its comments at the top."
                      : ".")
                  + (progress.isCancelled() ? " The same command goes on from here." : ""));
      forms.write(
          err(),
          () -> ReportPage.of(game, tuned),
          () ->
              Stream.of(
                  List.of(Sheets.changes(tuned), Sheets.beforeAndAfter(tuned)),
                  Sheets.all(tuned.before(), "before: "),
                  Sheets.all(tuned.after(), "after: ")));
      return tuned.met() ? ExitStatus.SUCCESS : ExitStatus.FAILED;
    }
  }

  static String picture(Board board, BoardFile file) {
    return TextPicture.draw(board, file.rulebook().elements(), Scene.of(board)) + "\n";
  }

  private static String textOf(Tuned tuned, BoardFile file) {
    boolean isDrawn = tuned.edits().stream().anyMatch(edit -> !edit.squares().isEmpty());
    return (isDrawn
            ? "Before\n" + picture(file.board(), file) + "After\n" + picture(tuned.board(), file)
            : "")
        + SheetText.of(Sheets.beforeAndAfter(tuned), 2)
        + (tuned.changes().isEmpty()
            ? ""
            : "Changes\n" + SheetText.sentences(tuned.changes()).indent(2) + "\n")
        + SheetText.sentences(tuned.verdict());
  }

  private static void refuseInput(BoardFile file, Path target) {
    try {
      for (Path input : file.files()) {
        if (Files.exists(target) && Files.isSameFile(input, target)) {
          throw new BadInputException(
              Location.of(target.toString()),
              "tune never writes over the board that it reads; choose another name");
        }
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** A text with a last line by which a later run knows that nobody has worked on it. */
  private static String sealed(String text) {
    String bare = text.replaceAll("(?m)^" + Pattern.quote(SEAL) + "\\p{XDigit}*$\\n?", "");
    String whole = bare.endsWith("\n") ? bare : bare + "\n";
    return whole + SEAL + DigestUtils.sha256Hex(whole).substring(0, 8) + "\n";
  }
}
