package ruleboard.rules;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;

/** The two engines of a rulebook. The second is generated when it is first worth its cost. */
public final class Engines {
  /** Drools takes about as long over this many steps as generating takes. */
  private static final int STEPS_BEFORE_GENERATING = 5_000;

  final RunnerPool drools;
  private final Rules rules;
  private final FastRules generator;
  private final AtomicInteger slowSteps = new AtomicInteger();
  private final LongAdder handovers = new LongAdder();
  private volatile @Nullable RunnerPool compiled;
  private @Nullable BadInputException refusal;

  Engines(Rules rules, RuleEngine.Factory reference, FastRules generator) {
    this.rules = rules;
    this.generator = generator;
    drools = new RunnerPool(() -> new Runner(rules, reference));
  }

  /** The line that keeps the rules in Drools, if one does. */
  public Optional<Problem> obstacle() {
    return generate().map(refused -> refused.problems().get(0));
  }

  /** Generates the second engine, unless that has been tried, and tells why there is none. */
  public synchronized Optional<BadInputException> generate() {
    if (compiled == null && refusal == null) {
      try {
        RuleEngine.Factory generated = generator.generate();
        compiled = new RunnerPool(() -> new Runner(rules, generated));
      } catch (BadInputException refused) {
        refusal = refused;
      }
    }
    return Optional.ofNullable(refusal);
  }

  public boolean isGenerated() {
    return compiled != null;
  }

  /** How often Drools has had to take a game over from generated code. */
  public long handovers() {
    return handovers.sum();
  }

  @Nullable RunnerPool compiled() {
    return compiled;
  }

  void noteHandover() {
    handovers.increment();
  }

  /**
   * Counts a step that generated code could have taken. Work goes on in Drools while that is made.
   */
  void noteSlowStep() {
    if (slowSteps.get() <= STEPS_BEFORE_GENERATING
        && slowSteps.getAndIncrement() == STEPS_BEFORE_GENERATING) {
      Thread thread = new Thread(this::generate, "ruleboard-generator");
      thread.setDaemon(true);
      thread.start();
    }
  }
}
