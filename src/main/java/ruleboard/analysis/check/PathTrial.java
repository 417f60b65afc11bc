package ruleboard.analysis.check;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import ruleboard.board.Problem;
import ruleboard.bots.Lineup;
import ruleboard.facts.Chance;
import ruleboard.facts.Event;
import ruleboard.facts.Question;
import ruleboard.facts.Rule;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Playout;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SavedGame;
import ruleboard.pack.RuleOptions;

/**
 * Plays seeded games down every path that a tool takes, and tells of the first state that differs:
 * in one session, a choice at a time, a phase at a time, and from a saved file.
 */
public final class PathTrial {
  private final Game game;
  private final RuleOptions options;

  /** Takes the options that the game was loaded with, which a saved game needs again. */
  public PathTrial(Game game, RuleOptions options) {
    this.game = game;
    this.options = options;
  }

  /** What differs in a few short games, as a problem at the rule that is most likely behind it. */
  public static List<Problem> of(Game game, RuleOptions options) {
    if (!TrialGames.canStart(game) || game.unrepeatableRule().isPresent()) {
      return List.of();
    }
    int players = Lineup.usualSeats(game).size();
    return LongStream.range(0, 2)
        .mapToObj(seed -> new PathTrial(game, options).difference(players, seed, 30))
        .flatMap(Optional::stream)
        .limit(1)
        .toList();
  }

  /** Plays one game of random answers, as far as some number of choices. */
  public Optional<Problem> difference(int players, long seed, int mostChoices) {
    Chance chance = new Chance(seed);
    Recording whole = new Recording(game, Collections.nCopies(players, Seat.RANDOM), seed);
    State byPhase = phaseByPhase(game.beforeSetup(players, seed));
    Step last = whole.start();
    try (Playout inPlace = game.playout(game.beforeSetup(players, seed))) {
      for (int made = 0; ; made++) {
        List<Question> open = inPlace.questions();
        State state = whole.state();
        Optional<Problem> differs =
            compare(last, inPlace.state(), "in one go, as a playtest does")
                .or(ofPhases(last, byPhase));
        if (differs.isPresent() || state.isOver() || made == mostChoices) {
          return differs.or(() -> fromFile(whole));
        }
        int asked = chance.below(open.size());
        List<?> picks = anyPicks(open.get(asked), chance);
        Choice choice = Choice.of(open.get(asked), picks);
        last = whole.choose(choice);
        if (last.isRefused()) {
          return Optional.of(
              problem(
                  last,
                  "the choice \"%s\" is offered and then refused: %s"
                      .formatted(choice, last.refusal().orElseThrow())));
        }
        inPlace.answer(open.get(asked), picks);
        byPhase = phaseByPhase(game.quiet().answer(byPhase, choice).state());
      }
    }
  }

  private Supplier<Optional<Problem>> ofPhases(Step last, State byPhase) {
    return () -> compare(last, byPhase, "a phase at a time, as a scenario and the studio do");
  }

  /** Unlike a random player, this also tries what is not the default. */
  private static List<?> anyPicks(Question question, Chance chance) {
    if (question.getCount() == 1) {
      return List.of(chance.oneOf(question.getOptions()));
    }
    return Player.random(chance.below(Integer.MAX_VALUE))
        .pick(
            question,
            () -> {
              throw new IllegalStateException("a random player looks at no state");
            });
  }

  private State phaseByPhase(State from) {
    State state = from;
    while (!state.isOver() && state.questions().isEmpty()) {
      state = game.quiet().nextPhase(state).state();
    }
    return state;
  }

  private Optional<Problem> fromFile(Recording played) {
    SavedGame saved = SavedGame.parse("the saved game", SavedGame.textOf(played), options);
    Recording again = new Recording(Game.of(saved.board()), played.seats(), played.seed());
    return again
        .follow(saved.transcript(), (choice, step) -> {})
        .map(
            difference ->
                Problem.error(
                    game.origin(),
                    "a saved game of these rules goes otherwise when it is replayed: "
                        + difference.description()));
  }

  private Optional<Problem> compare(Step step, State other, String how) {
    if (step.state().equals(other)) {
      return Optional.empty();
    }
    List<String> theirs = other.toString().lines().toList();
    String line =
        step.state()
            .toString()
            .lines()
            .filter(each -> !theirs.contains(each))
            .findFirst()
            .map(each -> ", which alone has " + each)
            .orElse("");
    return Optional.of(
        problem(
            step,
            "the same choices give another game when it is played %s, than in play%s"
                .formatted(how, line)));
  }

  /** The game's own rules are known to agree, so the last of a pack's that fired is suspected. */
  private Problem problem(Step step, String message) {
    Optional<Rule> suspect =
        step.events().stream()
            .map(Event::rule)
            .filter(rule -> !rule.pack().equals(game.rulebook().game()))
            .reduce((earlier, later) -> later);
    return Problem.error(
        suspect.map(Rule::location).orElse(game.origin()),
        message
            + suspect
                .map(rule -> "; the last of a pack's rules to fire was \"" + rule.name() + "\"")
                .orElse(""));
  }
}
