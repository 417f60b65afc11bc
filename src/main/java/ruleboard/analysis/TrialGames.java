package ruleboard.analysis;

import java.util.List;
import java.util.Optional;
import ruleboard.board.Board;
import ruleboard.board.Problem;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Playout;
import ruleboard.game.State;
import ruleboard.pack.Model;

/** A few random games of a board, which show a rule that fails or a game that cannot get going. */
public final class TrialGames {
  private static final int MOST_MARKS_CHOICES = 5_000;
  private static final int MOST_ROBOT_CHOICES = 200;

  /** So many games without a winner are worth a warning. */
  private static final int MANY_GAMES = 100;

  private final Game game;
  private int choicesLeft;

  private TrialGames(Game game) {
    this.game = game.quiet();
    choicesLeft = game.model() == Model.MARKS ? MOST_MARKS_CHOICES : MOST_ROBOT_CHOICES;
  }

  /** What the games show. It is the same on every run. */
  public static List<Problem> of(BoardFile file, Game game) {
    Board board = game.board();
    if (game.model() == Model.ROBOTS
        && (board.flags().isEmpty() || board.docks().size() < game.minPlayers())) {
      return List.of();
    }
    try {
      return new TrialGames(game)
              .doubt()
              .map(doubt -> file.places().quote(Problem.warning(file.places().start(), doubt)))
              .stream()
              .toList();
    } catch (RuleFaultException fault) {
      return fault.problems();
    }
  }

  private Optional<String> doubt() {
    State start = game.start(game.maxPlayers(), 0).state();
    if (start.isOver()) {
      String result = start.winner().map(winner -> winner + " has won").orElse("nobody wins");
      return Optional.of("the game is over before anyone has chosen anything: " + result);
    }
    int games = 0;
    boolean won = false;
    while (choicesLeft > 0) {
      won |= hasWinner(start.reseeded(games), Player.random(games));
      games++;
    }
    return !won && games >= MANY_GAMES && game.model() == Model.MARKS
        ? Optional.of("none of " + games + " random games had a winner; can this game be won?")
        : Optional.empty();
  }

  private boolean hasWinner(State start, Player random) {
    try (Playout playout = game.playout(start)) {
      for (List<Question> open = playout.questions();
          !open.isEmpty() && choicesLeft-- > 0;
          open = playout.questions()) {
        playout.answer(open.get(0), random.pick(open.get(0), playout::state));
      }
      return playout.outcome().map(Outcome::winner).isPresent();
    }
  }
}
