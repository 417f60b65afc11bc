package ruleboard.cli.analyse;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import ruleboard.analysis.playtest.Conditions;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.tune.Brief;
import ruleboard.analysis.tune.Goals;
import ruleboard.analysis.tune.Invention;
import ruleboard.analysis.tune.Logbook;
import ruleboard.analysis.tune.Tuned;
import ruleboard.analysis.tune.Tuner;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.cli.common.Terminal;
import ruleboard.formats.BoardFile;
import ruleboard.formats.StarterBoard;
import ruleboard.formats.edit.RevisedText;
import ruleboard.game.Seat;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.picture.report.SheetText;
import ruleboard.text.Words;

/** Invents a board and tunes it, for {@code new board}. */
public final class Generation {
  private static final int USUAL_PLAYERS = 4;

  @Mixin private GoalFlags goalFlags;
  @Mixin private GamesFlags flags;

  /** Gives its text to a writer, and tells whether the goals are met. */
  public boolean run(
      StarterBoard starter,
      @Nullable String size,
      Path path,
      RuleOptions options,
      Terminal terminal,
      Consumer<String> writer) {
    Goals goals = goalFlags.goals(flags, true);
    Rulebook rulebook = starter.rulebook();
    List<Seat> seats =
        flags
            .given()
            .orElse(Collections.nCopies(Math.min(USUAL_PLAYERS, rulebook.maxPlayers()), Seat.BOT));
    if (seats.size() < 2 || seats.size() > rulebook.maxPlayers()) {
      throw new BadInputException(
          Location.of("--players"),
          "a generated board is for 2 to " + rulebook.maxPlayers() + " players");
    }
    Conditions conditions = new Conditions(seats, flags.seed());
    Progress progress = new Progress();
    try (Venue venue = flags.venue();
        LongRun run = new LongRun(terminal, progress)) {
      BoardFile file =
          new Invention(starter, StarterBoard.size(size), path.toString(), options)
              .nearest(goals, conditions, venue, progress);
      Brief brief =
          new Brief(
              file, options, EngineChoice.AUTO, List.of(), goals, conditions, goalFlags.minutes());
      Tuned tuned = new Tuner(brief).run(venue, new Logbook("", text -> {}), progress);
      run.finish();
      String asked =
          "%s, a tolerance of %s%s"
              .formatted(
                  Words.count(seats.size(), "player"),
                  Words.exact(goals.look().tolerance()),
                  goals.length() == null ? "" : " and a length of " + goals.length());
      terminal
          .out()
          .print(
              TuneCommand.picture(tuned.board(), file)
                  + SheetText.sentences(tuned.after().verdict()));
      terminal
          .out()
          .println(
              tuned.met()
                  ? "It meets the goals: " + asked + "."
                  : "The goals are not shown to be met; tune it, or try another --seed.");
      writer.accept(
          "# Generated with the seed %d for %s.\n".formatted(flags.seed(), asked)
              + RevisedText.of(file, tuned.board(), options, path.resolveSibling("")).text());
      return tuned.met();
    }
  }
}
