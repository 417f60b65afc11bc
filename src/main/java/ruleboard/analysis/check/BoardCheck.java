package ruleboard.analysis.check;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import ruleboard.board.Problem;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;

/** The port by which a kit proves things about its boards, by firing the rules. */
public interface BoardCheck {
  /** How often a check may fire the rules, unless it is told otherwise. */
  int MOST_TRIALS = 200_000;

  BoardCheck NONE = (file, game, mostTrials) -> new Result(List.of(), Optional.empty(), true);

  /**
   * What a check found.
   *
   * @param fewestRegisters by seat, how soon a player alone can finish, in a game where that has a
   *     meaning; a figure is missing if never, or if that is not decided
   */
  record Result(
      List<Problem> problems, Optional<List<OptionalInt>> fewestRegisters, boolean decided) {}

  Result check(BoardFile file, Game game, int mostTrials);

  static Result of(BoardFile file, Game game, int mostTrials) {
    return game.kit().port(BoardCheck.class, NONE).check(file, game.imagined(), mostTrials);
  }
}
