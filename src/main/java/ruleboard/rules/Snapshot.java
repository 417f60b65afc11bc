package ruleboard.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Lasting;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;

/**
 * All that a game is between two firings, as values. Nothing in it is ever changed.
 *
 * @param facts the built-in lasting facts, by rank
 * @param stored the authors' lasting facts, sorted
 * @param questions what the phase is waiting for; none if it has yet to begin
 * @param slot the phase that is waiting or comes next, or that ended the game
 * @param registers how many registers have been played
 */
public record Snapshot(
    List<Lasting> facts,
    List<StoredFact> stored,
    List<Question> questions,
    @Nullable Outcome outcome,
    boolean over,
    int round,
    int slot,
    int registers,
    long seed) {

  public Snapshot withFacts(List<Lasting> others, List<StoredFact> othersStored, long newSeed) {
    return new Snapshot(
        others, othersStored, questions, outcome, over, round, slot, registers, newSeed);
  }
}
