package ruleboard.rules.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Lasting;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;

/**
 * All that a game is between two firings, as values. Nothing in it is ever changed.
 *
 * @param facts the built-in lasting facts, by rank
 * @param stored the authors' lasting facts, in the order in which rules meet them
 * @param questions what the phase is waiting for; none if it has yet to begin
 * @param past how to get here, if a question has stopped the phase before it came to rest
 */
public record Snapshot(
    List<Lasting> facts,
    List<StoredFact> stored,
    List<Question> questions,
    List<Outcome> outcomes,
    Clock clock,
    long seed,
    @Nullable Past past) {
  /**
   * How far a game has come.
   *
   * @param slot the phase that is waiting or comes next, or that ended the game
   * @param registers how many registers have been played
   * @param answers how many questions the phase has had answered
   */
  public record Clock(int round, int slot, int registers, int answers, boolean over) {}

  /** The last moment at which the rules were at rest, and the answers since. */
  public record Past(Snapshot rest, List<Reply> replies) {
    public Past with(Reply reply) {
      return new Past(rest, Stream.concat(replies.stream(), Stream.of(reply)).toList());
    }
  }

  /**
   * An answer, by the places of its picks among the options.
   *
   * @param mayLapse whether its question may rest on something that this snapshot, a view, lacks
   */
  public record Reply(String player, String kind, List<Integer> picks, boolean mayLapse) {
    public Reply(String player, String kind, List<Integer> picks) {
      this(player, kind, picks, false);
    }

    Reply seenBy(String viewer) {
      return new Reply(player, kind, picks, !player.equals(viewer));
    }
  }

  /** The first outcome. If that is a win, it is shared with the winners of the others. */
  public static @Nullable Outcome combined(List<Outcome> outcomes) {
    if (outcomes.size() > 1 && outcomes.get(0).winner() != null) {
      return Outcome.wonBy(
          outcomes.stream().flatMap(outcome -> outcome.winners().stream()).toList());
    }
    return outcomes.isEmpty() ? null : outcomes.get(0);
  }

  public @Nullable Outcome outcome() {
    return combined(outcomes);
  }

  public Snapshot reseeded(long other) {
    return new Snapshot(facts, stored, questions, outcomes, clock, other, past);
  }

  /** This snapshot with other questions open. */
  public Snapshot asking(List<Question> open) {
    return new Snapshot(facts, stored, open, outcomes, clock, seed, past);
  }

  /** This snapshot without some stored facts. What held one of them holds null. */
  public Snapshot without(Predicate<StoredFact> unwanted) {
    return new Pruning(this, unwanted).result();
  }

  /** A value that is equal when the facts are alike. */
  public List<Object> factsKey() {
    return factsKey(fact -> true);
  }

  /** The same, of the built-in facts only for those that count. */
  public List<Object> factsKey(Predicate<Lasting> counts) {
    List<Object> parts = new ArrayList<>(2 * facts.size() + 5);
    for (Lasting fact : facts) {
      if (counts.test(fact)) {
        parts.add(fact.rank());
        parts.add(fact.key());
      }
    }
    parts.add(stored);
    parts.add(outcomes);
    parts.add(clock.slot());
    if (past != null) {
      parts.add(past.rest().factsKey());
      parts.add(past.replies());
    }
    return parts;
  }
}
