package ruleboard.studio.worker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.bots.Lineup;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Onlooker;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.pages.Asked;
import ruleboard.pages.Frame;
import ruleboard.worker.Remark;

/** A game in the child process, played phase by phase so that each phase leaves a frame. */
public final class SteppedGame {
  /** A replay that goes this long with no question will never get to its next choice. */
  private static final int MOST_ROUNDS_UNASKED = 100;

  /**
   * A game to play as far as some choices go.
   *
   * @param knownFrames how many frames the studio has already
   * @param botsGoOn whether bots then choose, until a person must or the round is over
   */
  public record Order(
      List<Seat> seats, long seed, List<Choice> choices, int knownFrames, boolean botsGoOn) {}

  /**
   * How far a game got.
   *
   * @param frames those after the known ones
   * @param asked what a person must choose now
   * @param refusal why the order's next choice was not made
   * @param fault the rule's fault that keeps the game from going on
   */
  public record Report(
      List<String> players,
      List<Choice> choices,
      List<Frame> frames,
      Map<String, RuleText> rules,
      @Nullable Asked asked,
      boolean over,
      @Nullable String refusal,
      List<Remark> fault) {}

  public record RuleText(String file, int line, String source) {}

  private final Game game;
  private final Lineup lineup;
  private final Onlooker onlooker;
  private final long seed;
  private final List<Choice> choices = new ArrayList<>();
  private final List<Frame> frames = new ArrayList<>();
  private State state;

  public SteppedGame(Game game, Order order) {
    this.game = game;
    lineup = new Lineup(game, order.seats());
    seed = order.seed();
    state = game.beforeSetup(order.seats().size(), seed);
    onlooker = Onlooker.sharedBy(game, Seat.people(order.seats(), state.players()));
  }

  /** Whether an order goes on from where this match stands. */
  boolean leadsTo(Game under, Order order) {
    return game.equals(under)
        && lineup.seats().equals(order.seats())
        && seed == order.seed()
        && frames.size() == order.knownFrames()
        && choices.size() <= order.choices().size()
        && choices.equals(order.choices().subList(0, choices.size()));
  }

  public Report follow(Order order) {
    String refusal = null;
    List<Remark> fault = List.of();
    try {
      refusal = replay(order.choices()).orElse(null);
      // A new process must first get as far as the studio has seen.
      while (frames.size() < order.knownFrames() && isRunning()) {
        record(game.nextPhase(state), null);
      }
      if (refusal == null) {
        goOn(order.botsGoOn());
      }
    } catch (RuleFaultException failed) {
      fault = Remark.of(failed.problems());
    }
    Map<String, RuleText> rules = new HashMap<>();
    game.rules()
        .forEach(
            rule ->
                rules.put(
                    rule.name(),
                    new RuleText(rule.location().file(), rule.location().line(), rule.source())));
    return new Report(
        state.players(),
        List.copyOf(choices),
        List.copyOf(frames.subList(Math.min(order.knownFrames(), frames.size()), frames.size())),
        rules,
        questionToPerson().map(question -> Asked.of(question, game, state)).orElse(null),
        state.isOver(),
        refusal,
        fault);
  }

  private Optional<String> replay(List<Choice> all) {
    while (choices.size() < all.size()) {
      runPhasesUpTo(state.round() + MOST_ROUNDS_UNASKED);
      Optional<String> refusal = answer(all.get(choices.size()));
      if (refusal.isPresent()) {
        return refusal;
      }
    }
    return Optional.empty();
  }

  /** Plays out the round, and then as far as the next question. People choose before bots do. */
  private void goOn(boolean withBots) {
    int round = Math.max(1, state.round());
    runPhasesUpTo(round + 1);
    while (withBots
        && !state.isOver()
        && !state.questions().isEmpty()
        && questionToPerson().isEmpty()
        && state.round() <= round) {
      Question question = state.questions().get(0);
      State now = state;
      List<?> picks =
          lineup.pick(
              lineup.seatOf(question, now.players()), question, seed, choices.size(), () -> now);
      answer(Choice.of(question, picks))
          .ifPresent(
              why -> {
                throw new IllegalStateException(why);
              });
      runPhasesUpTo(round + 1);
    }
  }

  private void runPhasesUpTo(int lastRound) {
    while (isRunning() && state.round() <= lastRound) {
      record(game.nextPhase(state), null);
    }
  }

  private boolean isRunning() {
    return !state.isOver() && state.questions().isEmpty();
  }

  private Optional<String> answer(Choice choice) {
    Step step = game.answer(state, choice);
    if (!step.isRefused()) {
      choices.add(choice);
      record(step, choice);
    }
    return step.refusal();
  }

  private void record(Step step, @Nullable Choice choice) {
    onlooker.see(state, choice, step).forEach(sight -> frames.add(Frame.toCompare(game, sight)));
    state = step.state();
  }

  private Optional<Question> questionToPerson() {
    return state.questions().stream()
        .filter(
            question -> !state.isOver() && lineup.seatOf(question, state.players()) == Seat.HUMAN)
        .findFirst();
  }
}
