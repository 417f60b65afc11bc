package ruleboard.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.drools.core.common.InternalAgenda;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.phreak.RuleAgendaItem;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.AgendaFilter;
import org.kie.api.runtime.rule.Match;
import ruleboard.facts.Caused;

/** Fires a session's rules, knows which one is at work, and stops a loop. */
final class Firing {
  /** No shipped phase fires a thousandth of this, but setup may fire once for each square. */
  private static final int MOST_FIRINGS = 20_000;

  private static final int MOST_FOR_EACH_SQUARE = 4;

  /** How many of a loop's last firings are looked at, to name its rules. */
  private static final int SAMPLE = 200;

  private final KieSession session;
  private final InternalAgenda agenda;
  private final InternalAgendaGroup ofNoPhase;
  private final AgendaFilter all = this::note;
  private final AgendaFilter afterOpening;
  private final AgendaFilter logicalOnly;
  private final List<String> sample = new ArrayList<>();
  private @Nullable Match current;
  private int left;

  Firing(Rules rules, KieSession session) {

    this.session = session;
    agenda = (InternalAgenda) session.getAgenda();
    ofNoPhase = group("MAIN");
    afterOpening = match -> !rules.isOpeningOnly(match.getRule().getName()) && note(match);
    logicalOnly = match -> rules.insertsLogically(match.getRule().getName()) && note(match);
  }

  /** Starts the count of firings anew. */
  void allowFor(GameConstants table) {
    left = MOST_FIRINGS + MOST_FOR_EACH_SQUARE * table.squares();
    current = null;
    sample.clear();
  }

  /** Fires a phase from its opening until its rules come to rest. */
  void open(String phase) {
    fire(group(phase), all);
    resume(phase);
  }

  /** Fires a phase whose opening is over until its rules come to rest. */
  void resume(String phase) {
    fireToRest(group(phase), afterOpening);
  }

  /**
   * Forgets the matches that are waiting, as they would have fired in an unbroken session. Logical
   * insertions are made again, and the matches that they bring about are forgotten in turn.
   */
  void forgetMatches(@Nullable String phase) {
    fireToRest(phase == null ? ofNoPhase : group(phase), logicalOnly);
  }

  /** The match that is firing, or that fired last. */
  @Nullable Match current() {
    return current;
  }

  /** The rule whose condition Drools is working on, if it is at that. */
  @Nullable String evaluating() {
    RuleAgendaItem next = agenda.peekNextRule();
    return next == null ? null : next.getRule().getName();
  }

  /** The cause that the current match's facts name. */
  Optional<String> cause() {
    if (current != null) {
      for (Object fact : current.getObjects()) {
        if (fact instanceof Caused caused) {
          return Optional.of(caused.getCause());
        }
      }
    }
    return Optional.empty();
  }

  private InternalAgendaGroup group(String name) {
    return agenda.getAgendaGroupsManager().getAgendaGroup(name);
  }

  private void fireToRest(InternalAgendaGroup group, AgendaFilter filter) {
    while (!group.isEmpty() || !ofNoPhase.isEmpty()) {
      fire(group, filter);
    }
  }

  /** Fires a group's rules, and then those of no phase. */
  private void fire(InternalAgendaGroup group, AgendaFilter filter) {
    if (!group.isEmpty()) {
      agenda.getAgendaGroupsManager().setFocus(group);
      session.fireAllRules(filter);
    } else if (!ofNoPhase.isEmpty()) {
      session.fireAllRules(filter);
    }
  }

  private boolean note(Match match) {
    current = match;
    if (--left < SAMPLE) {
      sample.add(match.getRule().getName());
      if (left < 0) {
        throw new Loop(List.copyOf(sample));
      }
    }
    return true;
  }

  /** The rules have fired too often in one phase. */
  static final class Loop extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient List<String> lastFired;

    Loop(List<String> lastFired) {
      this.lastFired = lastFired;
    }
  }
}
