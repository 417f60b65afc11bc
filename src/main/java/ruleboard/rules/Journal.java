package ruleboard.rules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Question;
import ruleboard.rules.state.Snapshot;

/**
 * Where a session began and the steps that it has taken, so that another engine can come the same
 * way.
 */
final class Journal {
  /** One step. It suits any runner that has taken those before it. */
  interface Step {
    void takeIn(Runner runner);
  }

  static final Step PHASE = Runner::runPhase;
  static final Step PROCEED = Runner::proceed;

  /** The answer to the question at a place among those that are open. */
  record Answering(int place, Question question, List<?> picks) implements Step {
    @Override
    @SuppressWarnings("ReferenceEquality") // Only the runner that asked holds this very question.
    public void takeIn(Runner runner) {
      Question own = runner.questions().get(place);
      runner.answer(
          own,
          own == question
              ? picks
              : picks.stream()
                  .map(pick -> own.getOptions().get(question.getOptions().indexOf(pick)))
                  .toList());
    }
  }

  private record Entry(Step step, @Nullable Entry earlier) {}

  private final GameConstants constants;
  private final List<String> players;
  private final Snapshot origin;
  private @Nullable Entry latest;

  Journal(GameConstants constants, List<String> players, Snapshot origin) {
    this.constants = constants;
    this.players = players;
    this.origin = origin;
  }

  boolean isKept() {
    return constants.tape() != null;
  }

  void add(Step step) {
    latest = new Entry(step, latest);
  }

  void begin(Runner runner) {
    runner.load(constants, players, origin);
  }

  void repeat(Runner runner) {
    steps().forEach(step -> step.takeIn(runner));
  }

  Stream<Answering> answers() {
    return steps().stream().filter(Answering.class::isInstance).map(Answering.class::cast);
  }

  private Deque<Step> steps() {
    Deque<Step> steps = new ArrayDeque<>();
    for (Entry each = latest; each != null; each = each.earlier) {
      steps.addFirst(each.step);
    }
    return steps;
  }
}
