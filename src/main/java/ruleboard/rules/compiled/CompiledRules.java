package ruleboard.rules.compiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import ruleboard.facts.Phase;
import ruleboard.rules.Engine;
import ruleboard.rules.Firings;
import ruleboard.rules.WorkingFacts;
import ruleboard.rules.drools.DroolsRules;

/** A rulebook as generated Java, and what makes engines that fire it. */
public final class CompiledRules implements Engine.Factory {
  private final Function<CompiledEngine, GeneratedCode> code;
  private final List<List<Listeners>> groups = new ArrayList<>();
  final DroolsRules source;
  final PropertyMasks masks;

  /** By bag, whether a constraint must be tried on its facts. */
  final boolean[] probed;

  /** Takes the plans by group, and in each in the order in which they fire. */
  public CompiledRules(
      DroolsRules source,
      List<Plan> plans,
      Set<Integer> probedBags,
      Function<CompiledEngine, GeneratedCode> code) {
    this.source = source;
    this.code = code;
    masks = new PropertyMasks(source.base());

    probed = new boolean[source.schema().classes().size() + 1];
    probedBags.forEach(bag -> probed[bag] = true);
    int first = 0;
    while (groups.size() <= source.packs().rulebook().phases().size()) {
      int end = first + (int) plans.stream().filter(plan -> plan.group() == groups.size()).count();
      List<Listeners> pages = new ArrayList<>();
      do {
        pages.add(
            new Listeners(
                plans.subList(first, Math.min(end, first + Long.SIZE)), first, probed.length));
        first = Math.min(end, first + Long.SIZE);
      } while (first < end);
      groups.add(pages);
    }
  }

  @Override
  public Engine newEngine(WorkingFacts facts, Firings firings) {
    return new CompiledEngine(this, facts, firings);
  }

  GeneratedCode codeFor(CompiledEngine engine) {
    return code.apply(engine);
  }

  /** One for each phase, and then one for the rules that have none. */
  Agenda[] agendas(CompiledEngine engine, GeneratedCode generated) {
    return groups.stream().map(pages -> agenda(pages, engine, generated)).toArray(Agenda[]::new);
  }

  private Agenda agenda(List<Listeners> pages, CompiledEngine engine, GeneratedCode generated) {
    return new Agenda(
        pages.get(0),
        pages.size() == 1 ? null : agenda(pages.subList(1, pages.size()), engine, generated),
        engine,
        generated,
        source.packs().rulebook().phases().stream()
            .map(phase -> new Phase(phase.name(), 0, 0))
            .toList());
  }
}
