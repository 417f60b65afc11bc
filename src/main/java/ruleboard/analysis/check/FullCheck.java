package ruleboard.analysis.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.bots.Lineup;
import ruleboard.facts.Score;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.Supervisor;
import ruleboard.pack.RuleOptions;

/**
 * All that is checked of a board under its rules, beyond reading it.
 *
 * @param proven what the kit's own search found, unless errors came first
 */
public record FullCheck(List<Problem> problems, Optional<BoardCheck.Result> proven) {
  public static FullCheck of(BoardFile file, Game game, RuleOptions options, int mostTrials) {
    List<Problem> found =
        new ArrayList<>(
            UnknownNames.in(
                game.rulebook(), game.rulebook().cards().on(game.board()), game.rules()));
    if (found.stream().anyMatch(Problem::isError)) {
      return new FullCheck(found, Optional.empty());
    }
    found.addAll(RuleWarnings.of(game));
    Supplier<List<Problem>> paths = Supervisor.begin(() -> PathTrial.of(game, options));
    RuleWarnings.ofSpeed(game).ifPresent(found::add);
    BoardCheck.Result proven = BoardCheck.of(file, game, mostTrials);
    found.addAll(proven.problems());
    found.addAll(TrialGames.of(file, game));
    if (found.stream().noneMatch(Problem::isError)) {
      found.addAll(doubts(file, game));
      found.addAll(paths.get());
    } else {
      awaitUnused(paths);
    }
    return new FullCheck(found, Optional.of(proven));
  }

  @SuppressWarnings("ReturnValueIgnored")
  private static void awaitUnused(Supplier<?> work) {
    try {
      work.get();
    } catch (BadInputException toldAlready) {
      // It follows from the errors that have been found.
    }
  }

  /** What the rules themselves have against the board. */
  private static List<Problem> doubts(BoardFile file, Game game) {
    if (!game.answers(Score.REVIEW) || !TrialGames.canStart(game)) {
      return List.of();
    }
    State start = game.start(Lineup.usualSeats(game).size(), 0).state();
    return game.request(start, Score.REVIEW, null).stream()
        .filter(score -> !score.getDoubt().isEmpty())
        .map(
            score -> {
              Square at = score.getGoal();
              return at == null
                  ? Problem.warning(file.places().start(), score.getDoubt())
                  : Problem.warning(file.places().square(at), score.getDoubt()).on(at);
            })
        .toList();
  }
}
