package ruleboard.analysis.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.RuleFaultException;
import ruleboard.formats.Boards;
import ruleboard.formats.StarterBoard;
import ruleboard.game.Game;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.pack.UnaskedPacksException;

/** What is wrong with a pack under a game. */
public record PackCheck(String game, List<Problem> problems) {
  /**
   * Compiles and plays it under each game in turn, until one finds no error. If all do, the first
   * is meant.
   */
  public static PackCheck of(List<PackHome> homes) {
    List<PackCheck> failed = new ArrayList<>();
    for (PackHome home : homes) {
      PackCheck check = new PackCheck(home.game(), problems(home, true));
      if (check.problems.stream().noneMatch(Problem::isError)) {
        return check;
      }
      failed.add(check);
    }
    return failed.get(0);
  }

  /** What compiling alone finds. */
  public static PackCheck compiled(PackHome home) {
    return new PackCheck(home.game(), problems(home, false));
  }

  private static List<Problem> problems(PackHome home, boolean plays) {
    try {
      Rulebook rulebook = home.rulebook();
      List<Problem> found =
          new ArrayList<>(UnknownNames.in(rulebook, rulebook.cards(), Game.compile(rulebook)));
      found.addAll(Game.warningsOn(rulebook));
      if (plays && found.stream().noneMatch(Problem::isError)) {
        found.addAll(trial(home.options(), home.game()));
      }
      return found;
    } catch (BadInputException bad) {
      if (bad instanceof UnaskedPacksException
          || bad.problems().stream().anyMatch(problem -> problem.location().line() == 0)) {
        throw bad;
      }
      return bad.problems();
    }
  }

  /**
   * Plays the pack on a small board of its game. It may be meant for other boards, so a fault there
   * is only a warning.
   */
  private static List<Problem> trial(RuleOptions options, String game) {
    String board = new StarterBoard("trial", game, options).text(null);
    try {
      Game loaded = Game.of(Boards.parse(board, Location.of(game), Path.of(""), options));
      TrialGames.tryRequests(loaded);
      return Stream.concat(
              RuleWarnings.ofSpeed(loaded).stream(), PathTrial.of(loaded, options).stream())
          .toList();
    } catch (RuleFaultException fault) {
      return fault.problems().stream()
          .map(
              problem ->
                  Problem.warning(
                          problem.location(),
                          "in a trial game on the board that \"new board\" writes, "
                              + problem.message())
                      .withSourceLine(problem.sourceLine()))
          .toList();
    }
  }
}
