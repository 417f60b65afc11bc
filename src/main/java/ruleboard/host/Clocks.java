package ruleboard.host;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import ruleboard.facts.Question;

/** When each timed question runs out. */
final class Clocks {
  private final int timer;
  private final Map<String, Long> deadlines = new HashMap<>();

  /** Takes the host's seconds in place of the rules': 0 for no clock, -1 for theirs. */
  Clocks(int timer) {
    this.timer = timer;
  }

  /** Starts the clocks that are due, and forgets those of answered questions. */
  void follow(Map<String, Question> open, long now) {
    deadlines.keySet().retainAll(open.keySet());

    long waiting =
        open.values().stream()
            .filter(question -> question.timeLimit().isPresent())
            .map(Question::getPlayer)
            .distinct()
            .count();
    open.forEach(
        (id, question) ->
            question
                .timeLimit()
                .filter(limit -> timer != 0 && (limit.fromAsking() || waiting == 1))
                .ifPresent(
                    limit ->
                        deadlines.putIfAbsent(
                            id, now + 1000L * (timer > 0 ? timer : limit.seconds()))));
  }

  /** In milliseconds of the host's clock, or 0 if no clock runs. */
  long deadline(String id) {
    return deadlines.getOrDefault(id, 0L);
  }

  Optional<String> runOut(long now) {
    return deadlines.entrySet().stream()
        .filter(clock -> clock.getValue() <= now)
        .map(Map.Entry::getKey)
        .sorted()
        .findFirst();
  }
}
