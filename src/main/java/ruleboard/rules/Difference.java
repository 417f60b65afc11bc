package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.board.Problem;
import ruleboard.facts.Event;
import ruleboard.facts.Phase;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleFaultException;

/**
 * Finds the first firing at which the two engines part, by taking a session's steps again in each.
 */
final class Difference {
  /** What one engine did: its firings, and then perhaps a fault. */
  private record Account(List<Event> events, Optional<RuleFaultException> fault, Phase last) {
    Optional<Event> firing(int number) {
      return number < events.size() ? Optional.of(events.get(number)) : Optional.empty();
    }

    String tell(int number) {
      return firing(number)
          .map(event -> "fires \"%s\" %s".formatted(event.rule().name(), event.changes()))
          .or(() -> fault.map(each -> "fails (" + each.getMessage() + ")"))
          .orElse("fires nothing more");
    }
  }

  private Difference() {}

  static RuleFaultException between(Rules rules, Journal journal) {
    Account drools = account(rules.engines().drools, journal);
    Account compiled = account(requireNonNull(rules.engines().compiled()), journal);
    int at = 0;
    while (at < drools.events().size() && drools.tell(at).equals(compiled.tell(at))) {
      at++;
    }

    Optional<Event> event =
        Stream.of(drools.firing(at), compiled.firing(at)).flatMap(Optional::stream).findFirst();
    Phase phase =
        event
            .map(each -> new Phase(each.phase(), each.round(), each.register()))
            .orElse(drools.last());
    String message =
        "the engines differ in the phase %s of %s: Drools %s, where generated code %s"
            .formatted(
                phase.getName(),
                rules.packs().rulebook().terms().moment(phase.getRound(), phase.getRegister()),
                drools.tell(at),
                compiled.tell(at));
    Rule rule = event.map(Event::rule).orElse(null);
    return new RuleFaultException(
        rule,
        Problem.error(
            rule == null ? rules.packs().rulebook().phases().get(0).location() : rule.location(),
            message));
  }

  private static Account account(RunnerPool engine, Journal journal) {
    Runner runner = engine.take();
    List<Event> events = new ArrayList<>();
    try {
      journal.begin(runner);
      runner.trace(events::add);
      journal.repeat(runner);
      return new Account(events, Optional.empty(), runner.phase());
    } catch (RuleFaultException fault) {
      return new Account(events, Optional.of(fault), runner.phase());
    } finally {
      engine.giveBack(runner);
    }
  }
}
