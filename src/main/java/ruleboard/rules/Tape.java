package ruleboard.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;

/** Keeps the sessions of a real game, so that they can be gone through again a firing at a time. */
public final class Tape {
  /** Rules that failed by looping would take long to look at, and tell nothing more. */
  private static final int MOST_MOMENTS = 200_000;

  private final List<Journal> sessions = new ArrayList<>();
  private boolean isWhole = true;

  synchronized void add(Journal session) {
    sessions.add(session);
  }

  /** Shows each moment to a viewer. The rules may be another compilation of the same files. */
  public synchronized void replay(Rules rules, Consumer<Moment> viewer) {
    int[] left = {MOST_MOMENTS};
    for (int at = 0; at < sessions.size() && left[0] > 0; at++) {
      Runner runner = rules.engines().drools.take();
      try {
        sessions.get(at).begin(runner);
        runner
            .listeners()
            .showMoments(
                moment -> {
                  left[0]--;
                  viewer.accept(moment);
                });
        sessions.get(at).repeat(runner);
      } catch (RuleFaultException asItDidBefore) {
        // The moments up to a fault are all that the session had.
      } finally {
        rules.engines().drools.giveBack(runner);
      }
    }
    isWhole = left[0] > 0;
  }

  /** Every answer that has been given, in a form of the caller's. */
  public synchronized <T> List<T> answers(BiFunction<Question, List<?>, T> form) {
    return sessions.stream()
        .flatMap(Journal::answers)
        .map(answer -> form.apply(answer.question(), answer.picks()))
        .toList();
  }

  /** Whether the last replay came to the end. */
  public synchronized boolean wasShownWhole() {
    return isWhole;
  }
}
