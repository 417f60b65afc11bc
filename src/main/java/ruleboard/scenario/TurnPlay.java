package ruleboard.scenario;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import ruleboard.facts.Question;
import ruleboard.game.Arrangement;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.MoveReader;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.text.Word;

/** The steps of a game in which players take turns to make moves. */
public final class TurnPlay {
  private static final String MOVE = "move";

  private final Game game;
  private final ScenarioGame match;
  private final Deque<String> rolls = new ArrayDeque<>();

  /** Sets a game up, changes its facts, and goes on to its first question. */
  public TurnPlay(Game game, int players, long seed, List<Consumer<Arrangement>> changes) {
    this.game = game.stoppingAtRolls();
    match = new ScenarioGame(this.game, game.beforeSetup(players, seed));
    while (!changes.isEmpty() && match.state().round() == 0 && !match.state().isOver()) {
      match.advance();
    }
    changes.forEach(match::arrange);
    proceed();
  }

  public ScenarioGame match() {
    return match;
  }

  /** Whether "the moves are played" answers a question. Any other is a pack's, with a default. */
  public static boolean isMove(Question question) {
    return question.getKind().equals(MOVE) || question.getDefaults() == null;
  }

  void play(String typed) {
    MoveReader moves = MoveReader.of(game, typed);
    if (!moves.hasNext()) {
      throw new StepFailure("no move is given");
    }
    while (moves.hasNext()) {
      settle();
      MoveReader.Read move = moves.next(moveQuestion());
      match.takeChoice(
          game.answer(match.state(), move.choice()), "the move \"" + move.word().text() + "\"");
      proceed();
    }
  }

  public void answer(String player, String kind, List<String> picks) {
    match.choose(new Choice(match.player(player), kind, picks));
    proceed();
  }

  /** Gives the questions that no step has answered their defaults, up to the next move. */
  public void settle() {
    while (!match.state().isOver()
        && match.state().questions().stream().noneMatch(TurnPlay::isMove)) {
      Optional<Question> roll = firstBySeat(match.state(), Question::isRoll);
      if (roll.isPresent() && !rolls.isEmpty()) {
        match.take(
            game.answer(match.state(), Choice.of(roll.get(), rolls.getFirst())),
            "the roll " + rolls.removeFirst());
      } else {
        match.advance();
      }
      proceed();
    }
  }

  /** Leaves the rolls that are open to chance. */
  public void roll() {
    while (match.state().questions().stream().anyMatch(Question::isRoll)) {
      match.advance();
      proceed();
    }
  }

  void fixRolls(List<String> next) {
    rolls.addAll(next);
  }

  /** A roll that was never made would let a scenario pass without testing it. */
  public void checkRollsWereMade() {
    if (!rolls.isEmpty()) {
      throw new StepFailure(
          "the roll " + rolls.getFirst() + " was not made before the scenario ended");
    }
  }

  /** Checks that a move is refused, for a reason that holds the given words. */
  void expectRefused(String move, String because) {
    String reason =
        attempt(move)
            .refusal()
            .orElseThrow(() -> new StepFailure("the move \"" + move + "\" is allowed"));
    if (!reason.contains(because)) {
      throw new StepFailure(
          StepFailure.mismatch("the move is refused for another reason", because, reason));
    }
  }

  void expectTurn(String player) {
    settle();
    StepFailure.expect(
        "it is another player's turn",
        match.player(player),
        match.state().playerInTurn().orElse("nobody"));
  }

  void expectLegal(List<String> moves) {
    settle();
    List<String> legal = moveQuestion().map(Question::optionNames).orElse(List.of());
    StepFailure.expect("other moves are legal", sorted(moves), sorted(legal));
  }

  private Step attempt(String move) {
    settle();
    MoveReader reader = new MoveReader(game, List.of(new Word(move, 0, true)));
    Choice choice = reader.written(moveQuestion()).choice();
    // Several moves are not one move.
    return game.answer(
        match.state(),
        reader.hasNext() ? new Choice(choice.player(), choice.kind(), List.of(move)) : choice);
  }

  private Optional<Question> moveQuestion() {
    return firstBySeat(match.state(), TurnPlay::isMove);
  }

  /** Where several players are asked at once, steps take them in the order of their seats. */
  public static Optional<Question> firstBySeat(State state, Predicate<Question> wanted) {
    List<String> seats = state.players();
    return state.questions().stream()
        .filter(wanted)
        .min(Comparator.comparingInt(question -> seats.indexOf(question.getPlayer())));
  }

  private void proceed() {
    do {
      match.take(game.proceed(match.state()), "going on");
    } while (match.answerAsPlanned());
  }

  private static String sorted(List<String> moves) {
    return moves.stream().map(move -> move.toLowerCase(Locale.ROOT)).sorted().collect(joining(" "));
  }
}
