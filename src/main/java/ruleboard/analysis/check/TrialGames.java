package ruleboard.analysis.check;

import java.util.List;
import java.util.Optional;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.facts.Options;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Playout;
import ruleboard.game.Ratings;
import ruleboard.game.State;

/** A few random games of a board, which show a rule that fails or a game that cannot get going. */
public final class TrialGames {
  private static final int MOST_CHOICES = 5_000;

  /** A register costs about as much to play as this many plain choices. */
  private static final int CHOICES_A_REGISTER = 5;

  /** Finding so many options costs about as much as a plain choice. */
  private static final int OPTIONS_A_CHOICE = 100;

  /** So many games without a winner are worth a warning. */
  private static final int MANY_GAMES = 100;

  private static final int CHOICES_WITH_REQUESTS = 12;

  private final Game game;
  private int choicesLeft;

  private TrialGames(Game game) {
    this.game = game.quiet();
    choicesLeft = MOST_CHOICES / (1 + CHOICES_A_REGISTER * game.rulebook().registers());
  }

  /** What the games show. It is the same on every run. */
  public static List<Problem> of(BoardFile file, Game game) {
    if (!canStart(game)) {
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

  /** Whether a board has what a game needs. One that is a part of others has not. */
  static boolean canStart(Game game) {
    try {
      game.beforeSetup(game.maxPlayers(), 0);
      return true;
    } catch (BadInputException onlyAPart) {
      return false;
    }
  }

  /** Whether random players win any game within so many choices. */
  public static boolean findWinner(Game game, int choices) {
    TrialGames trial = new TrialGames(game);
    trial.choicesLeft = choices;
    for (int games = 0; trial.choicesLeft-- > 0; games++) {
      if (trial.hasWinner(game.beforeSetup(game.maxPlayers(), games), Player.random(games))) {
        return true;
      }
    }
    return false;
  }

  private Optional<String> doubt() {
    State start = game.start(game.maxPlayers(), 0).state();
    if (start.isOver()) {
      String result =
          start
              .winner()
              .map(winner -> game.terms().nameOf(winner) + " has won")
              .orElse("nobody wins");
      return Optional.of("the game is over before anyone has chosen anything: " + result);
    }
    tryRequests(game);
    int games = 0;
    boolean won = false;
    while (choicesLeft > 0) {
      won |= hasWinner(start.reseeded(games), Player.random(games));
      games++;
    }
    return !won && games >= MANY_GAMES
        ? Optional.of("none of " + games + " random games had a winner; can this game be won?")
        : Optional.empty();
  }

  /** Fires the phases that only bots and reports ask for, as a short game goes on. */
  public static void tryRequests(Game game) {
    if (!canStart(game)) {
      return;
    }
    Player random = Player.random(0);
    try (Playout playout = game.playout(game.beforeSetup(game.maxPlayers(), 0))) {
      for (int made = 0; made < CHOICES_WITH_REQUESTS && !playout.questions().isEmpty(); made++) {
        State state = playout.state();
        game.scores(state);
        game.request(state, Score.APPRAISAL);
        Ratings.of(game, state).ifPresent(Options::ratings);
        Question question = playout.questions().get(0);
        playout.answer(question, random.pick(question, playout::state));
      }
    }
  }

  private boolean hasWinner(State start, Player random) {
    try (Playout playout = game.playout(start)) {
      for (List<Question> open = playout.questions();
          !open.isEmpty() && choicesLeft-- > 0;
          open = playout.questions()) {
        choicesLeft -= open.get(0).getOptions().size() / OPTIONS_A_CHOICE;
        playout.answer(open.get(0), random.pick(open.get(0), playout::state));
      }
      return playout.outcome().map(Outcome::winner).isPresent();
    }
  }
}
