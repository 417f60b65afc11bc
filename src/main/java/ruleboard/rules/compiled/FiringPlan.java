package ruleboard.rules.compiled;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the engine must know of a rule, or of one alternative of a rule with {@code or}.
 *
 * @param rule its place among the rules
 * @param cells what each of its matches holds
 * @param head how many of those come before the {@code eval} and {@code from} at its end
 * @param listens by bag, the properties that it reads there
 * @param needs the bags from each of which its matches hold a fact
 * @param counts the bags in which the loss of a fact can do more than end that fact's matches
 * @param readsHidden the bags whose facts it reads without matching them
 */
public record FiringPlan(
    int rule,
    int group,
    List<Cell> cells,
    int head,
    Map<Integer, Long> listens,
    Set<Integer> needs,
    Set<Integer> counts,
    Set<Integer> readsHidden,
    boolean openingOnly,
    boolean noLoop) {
  /**
   * Whether a match can come about with none of its facts touched, so that those that have fired
   * must be kept.
   */
  public boolean remembers() {
    return !counts.isEmpty() || !readsHidden.isEmpty() || !matchesFacts();
  }

  /** Whether its matches hold a fact, and so cannot be taken for those of another game. */
  public boolean matchesFacts() {
    return cells.subList(0, head).contains(Cell.FACT);
  }
}
