package ruleboard.rules.compiled;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

  /** The bags that some rule needs a fact in, and the rules that need each. */
  private final Bag[] needed;

  private final long[] needing;

  private long dirty;
  private long afresh;
  private long waiting;

  /** The rules that have rows from an earlier look. */
  private long holding;

  /** The rules that lack a fact that they need, if {@code lackingIsKnown}. */
  private long lacking;

  private boolean lackingIsKnown;

  Agenda(Listeners listeners, @Nullable Agenda more, CompiledEngine engine, GeneratedCode code) {
    this.listeners = listeners;
    this.more = more;
    this.engine = engine;
    matchers = new Matcher[listeners.plans.size()];
    Arrays.setAll(
        matchers, place -> code.matcher(listeners.first + place, listeners.plans.get(place)));
    needed =
        Stream.of(engine.bags).filter(bag -> listeners.needing[bag.index] != 0).toArray(Bag[]::new);
    needing = Stream.of(needed).mapToLong(bag -> listeners.needing[bag.index]).toArray();
  }

  /** Begins with facts that no rule has seen. */
  void reset() {
    drop(holding);
    dirty = listeners.all;
    afresh = 0;
    lackingIsKnown = false;
    if (more != null) {
      more.reset();
    }
  }

  void inserted(Bag bag) {
    dirty |= listeners.ofInsert[bag.index];
    if (bag.size == 1 && listeners.needing[bag.index] != 0) {
      lackingIsKnown = false;
    }
    if (more != null) {
      more.inserted(bag);
    }
  }

  void deleted(Bag bag) {
    dirty |= listeners.ofDelete[bag.index];
    if (bag.size == 0) {
      lacking |= listeners.needing[bag.index];
    }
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
      dirty &= ~listeners.openingOnly;
      waiting &= ~listeners.openingOnly;
    }
    long hopeless = dirty == 0 ? 0 : dirty & lacking();
    for (long pending = (dirty & ~hopeless) | waiting; pending != 0; pending &= pending - 1) {
      long rule = pending & -pending;
      if ((hopeless & rule) != 0) {
        continue;
      }
      Matcher matcher = matchers[Long.numberOfTrailingZeros(rule)];
      if ((dirty & rule) != 0
          && !(pass == Engine.Pass.FORGET && matcher.forgetsUnseen(engine.now()))) {
        look(rule, false);
      }
      dirty &= ~rule;
      if (pass == Engine.Pass.FORGET) {
        matcher.dropWaiting();
      } else if (matcher.take()) {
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
    for (long left = dirty & listeners.noLoop; left != 0; left &= left - 1) {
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
    engine.looking = matcher.plan.rule();
    matcher.look(engine.now(), (afresh & rule) != 0, blocked);
    engine.looking = Firings.NONE;
    afresh &= ~rule;
    holding = matcher.hasRows() ? holding | rule : holding & ~rule;
  }

  private long lacking() {
    if (!lackingIsKnown) {
      lackingIsKnown = true;
      lacking = 0;
      for (int at = 0; at < needed.length; at++) {
        lacking |= needed[at].size == 0 ? needing[at] : 0;
      }
    }
    return lacking;
  }

  private void giveUp(long rules) {
    dirty &= ~rules;
    drop(rules & holding);
  }

  private void drop(long rules) {
    for (long left = rules; left != 0; left &= left - 1) {
      matchers[Long.numberOfTrailingZeros(left)].clear();
    }
    holding &= ~rules;
    waiting &= holding;
  }
}
