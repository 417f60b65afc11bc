package ruleboard.rules;

import java.util.List;
import ruleboard.facts.Chance;
import ruleboard.facts.Phase;
import ruleboard.facts.RuleFaultException;

/**
 * What matches and fires the rules of one session. It keeps the session's {@link WorkingFacts} in
 * step. Every engine fires the same matches in the same order: by salience, then by the order of
 * the rules, and then by the order of each match's facts, from the first pattern on.
 */
public interface RuleEngine {
  /** Drops every fact and match. */
  void clear();

  void setGlobals(GameConstants constants, Chance chance);

  Held insert(Object fact);

  /** Inserts the phase that begins, whose rules are a group. */
  void enter(Phase phase, int group);

  /** Deletes that phase, if there is one. */
  void leave();

  void delete(Held fact);

  /**
   * Drops what rules have gathered from a bag whose order has changed, and tells whether matches
   * that have fired may now be waiting again.
   */
  boolean gatherAgain(Bag bag);

  /** Whether a fact was inserted logically, and so goes when its reason does. */
  boolean isLogical(Held fact);

  /** Whether a group of rules may have a match waiting that does not ask for the opening. */
  boolean hasWork(int group);

  /** Whether a rule of no phase may have any match waiting. */
  boolean hasSharedWork();

  /**
   * Fires a group until it has no match, and tells whether it got that far before a question
   * stopped it.
   *
   * @param opening whether the rules that ask for the phase's opening fire too
   */
  boolean fire(int group, boolean opening);

  /**
   * Drops a group's matches, as they would have fired in an unbroken session. Logical insertions
   * are made again.
   */
  void forget(int group);

  /** The facts and values of the match that is firing, from its first pattern on. */
  List<Object> matched();

  /** Names the rule and the line that a failure came from. */
  RuleFaultException blame(Throwable failure, Phase phase);

  /** The same for a thread that will not come back. */
  RuleFaultException blame(StackTraceElement[] stack, String what, Phase phase);

  /** Makes engines for one rulebook. */
  interface Factory {
    RuleEngine newEngine(WorkingFacts facts, Firings firings);
  }
}
