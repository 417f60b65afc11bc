package ruleboard.rules.compiled;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Phase;
import ruleboard.rules.Bag;
import ruleboard.rules.Engine;
import ruleboard.rules.Firings;

/**
 * Which of up to 64 rules must look at the facts, and which have a match waiting. The lowest bit
 * goes first.
 */
final class Agenda {
  /** The next 64 rules of the group. */
  final @Nullable Agenda more;

  private final Listeners listeners;
  private final CompiledEngine engine;
  private final Matcher[] matchers;

  /** By phase, the rules that ask for a phase of another name. */
  private final long[] elsewhere;

  // The listeners' own, one step nearer: every change of a fact reads them.
  private final long[] ofInsert;
  private final long[] ofDelete;
  private final long later;

  private long excluded;

  private long dirty;
  private long afresh;
  private long waiting;

  /** The rules that have rows from an earlier look. */
  private long holding;

  Agenda(
      Listeners listeners,
      @Nullable Agenda more,
      CompiledEngine engine,
      GeneratedCode code,
      List<Phase> phases) {
    this.listeners = listeners;
    ofInsert = listeners.ofInsert;
    ofDelete = listeners.ofDelete;
    later = ~listeners.openingOnly;
    this.more = more;
    this.engine = engine;
    matchers = new Matcher[listeners.plans.size()];
    Arrays.setAll(
        matchers, place -> code.matcher(listeners.first + place, listeners.plans.get(place)));
    elsewhere =
        phases.stream()
            .mapToLong(
                phase ->
                    IntStream.range(0, matchers.length)
                        .filter(place -> !matchers[place].admits(phase))
                        .mapToLong(place -> 1L << place)
                        .sum())
            .toArray();
  }

  /** Begins with facts that no rule has seen. */
  void reset() {
    if (holding != 0) {
      drop(holding);
    }
    waiting = 0;
    dirty = listeners.all;
    afresh = 0;
    if (more != null) {
      more.reset();
    }
  }

  void enter(int phase) {
    excluded = elsewhere[phase];
    if (more != null) {
      more.enter(phase);
    }
  }

  void inserted(Bag bag) {
    dirty |= ofInsert[bag.index];
    if (more != null) {
      more.inserted(bag);
    }
  }

  void deleted(Bag bag) {
    dirty |= ofDelete[bag.index];
    if (more != null) {
      more.deleted(bag);
    }
  }

  void modified(Bag bag, long properties) {
    long hidden = listeners.ofAnyChange[bag.index];
    afresh |= hidden;
    dirty |= hidden | listeners.ofModify(bag.index, properties);
    if (more != null) {
      more.modified(bag, properties);
    }
  }

  boolean hasWork() {
    return (dirty | waiting) != 0 || (more != null && more.hasWork());
  }

  /** The rule that fires next, with its match taken. */
  @Nullable Matcher next(Engine.Pass pass) throws Exception {
    if (pass != Engine.Pass.OPENING) {
      dirty &= later;
      waiting &= later;
    }
    long hopeless = (dirty & ~excluded) == 0 ? dirty : dirty & hopeless();
    if (((dirty & ~hopeless) | waiting) == 0) {
      giveUp(hopeless);
      return more == null ? null : more.next(pass);
    }
    return firstWithMatch(pass, hopeless);
  }

  private @Nullable Matcher firstWithMatch(Engine.Pass pass, long hopeless) throws Exception {
    for (long pending = (dirty & ~hopeless) | waiting; pending != 0; pending &= pending - 1) {
      long rule = pending & -pending;
      if ((hopeless & rule) != 0) {
        continue;
      }
      Matcher matcher = matchers[Long.numberOfTrailingZeros(rule)];
      boolean looks = (dirty & rule) != 0;
      if (looks && !(pass == Engine.Pass.FORGET && matcher.forgetsUnseen(engine.now()))) {
        look(rule, false);
      }
      dirty &= ~rule;
      if (pass == Engine.Pass.FORGET) {
        matcher.dropWaiting();
      } else if (matcher.take(looks)) {
        waiting = matcher.mayHaveMore() ? waiting | rule : waiting & ~rule;
        // A rule that has not had its turn has not seen its facts go, and they may come back first.
        giveUp(hopeless & (rule - 1));
        return matcher;
      }
      waiting &= ~rule;
    }
    giveUp(hopeless);
    return more == null ? null : more.next(pass);
  }

  /** Has each alternative of a {@code no-loop} rule look, before or after it fires. */
  void lookAround(Plan firing, boolean after) throws Exception {
    for (long left = dirty & listeners.noLoop & ~hopeless(); left != 0; left &= left - 1) {
      long rule = left & -left;
      if (matchers[Long.numberOfTrailingZeros(rule)].plan.rule() == firing.rule()) {
        look(rule, after);
        dirty &= ~rule;
        waiting |= rule;
      }
    }
    if (more != null) {
      more.lookAround(firing, after);
    }
  }

  private void look(long rule, boolean blocked) throws Exception {
    Matcher matcher = matchers[Long.numberOfTrailingZeros(rule)];
    engine.looking = matcher.rule;
    matcher.look(engine.now(), (afresh & rule) != 0, blocked);
    engine.looking = Firings.NONE;
    afresh &= ~rule;
    holding = matcher.hasRows() ? holding | rule : holding & ~rule;
  }

  /** The rules that cannot have a match, whatever they would find. */
  private long hopeless() {
    return excluded | listeners.lacking(engine.emptyBags);
  }

  private void giveUp(long rules) {
    dirty &= ~rules;
    if ((rules & holding) != 0) {
      drop(rules & holding);
    }
  }

  private void drop(long rules) {
    for (long left = rules; left != 0; left &= left - 1) {
      matchers[Long.numberOfTrailingZeros(left)].clear();
    }
    holding &= ~rules;
    waiting &= holding;
  }
}
