package ruleboard.scenario.mutation;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.facts.Mutant;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.pack.WrittenOptions;

/**
 * One mutant, as a child process is asked to try it.
 *
 * @param text that of its file, without the mistake
 * @param suggestTo where a scenario for it would be saved, if one is asked for
 * @param suggested the features that have been suggested for others of its rule
 */
record Trial(
    WrittenOptions options,
    Mutant mutant,
    String text,
    List<Run> runs,
    @Nullable String suggestTo,
    List<String> suggested) {
  /** A scenario, and the name by which it knows the mutant's file. */
  record Run(Location scenario, String fileName) {}

  /**
   * What came of it.
   *
   * @param caughtBy the place among the runs of the one that failed
   * @param suggestion a feature with one scenario that would catch it
   */
  record Result(Fate fate, int caughtBy, @Nullable String suggestion) {
    static Result of(Fate fate) {
      return new Result(fate, -1, null);
    }
  }

  Game mutated(BoardFile file, String fileName) {
    return Game.of(file.under(file.rulebook().withText(fileName, mutant.appliedTo(text))));
  }
}
