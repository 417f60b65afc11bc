package ruleboard.rules;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import ruleboard.facts.Phase;
import ruleboard.facts.Watcher;

/** Adds listeners to a runner, which it tells until it takes another game. */
record Listeners(
    Rules rules,
    RuleEngine engine,
    WorkingFacts facts,
    Firings firings,
    Alternation alternation,
    GameConstants constants,
    Supplier<Phase> phase) {
  /** Reports every modified fact. */
  void watch(Watcher watcher) {
    Supplier<String> cause =
        () ->
            Tracer.causeIn(engine.matched())
                .orElseGet(() -> rules.written(firings.current()).rule().name());
    facts.onModified(fact -> watcher.modified(fact, phase.get(), cause));
  }

  /** Reports each listed fact that a player holds and uses. */
  void watchUses(BiConsumer<String, String> listener) {
    UseWatcher watcher = new UseWatcher(rules, engine, listener);
    firings.onFiring(watcher::firing);
    facts.onInserted(watcher::inserted);
  }

  void watchFirings(IntConsumer listener) {
    firings.onFiring(listener);
    facts.observe();
  }

  /** Shows the moment before each firing, and after each turn of the rules. */
  void showMoments(Consumer<Moment> viewer) {
    IntConsumer show =
        next -> {
          Phase now = facts.phase();
          if (now != null) {
            viewer.accept(new Moment(now, next, alternation.stage(), facts, constants));
          }
        };
    watchFirings(show);
    alternation.onRest(() -> show.accept(Firings.NONE));
  }
}
