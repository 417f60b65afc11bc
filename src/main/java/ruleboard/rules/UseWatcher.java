package ruleboard.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import ruleboard.facts.Answer;
import ruleboard.facts.Fact;
import ruleboard.facts.Question;
import ruleboard.facts.RuleUsage;
import ruleboard.rules.state.FactReader;

/**
 * Tells when a player uses a fact that they hold: a rule that matches it acts, or asks something
 * and gets another answer than the default.
 */
final class UseWatcher {
  private record Use(String owner, String name) {}

  private record Offer(List<?> declined, List<Use> uses) {}

  private final Rules rules;
  private final RuleEngine engine;
  private final FactReader reader;
  private final BiConsumer<String, String> listener;

  /** By the player and the kind of an open question. */
  private final Map<List<String>, Offer> offers = new HashMap<>();

  private List<Use> offering = List.of();

  UseWatcher(Rules rules, RuleEngine engine, BiConsumer<String, String> listener) {
    this.rules = rules;
    this.engine = engine;
    this.listener = listener;
    reader = new FactReader(rules.schema(), false);
  }

  void firing(int rule) {
    offering = List.of();
    if (rules.matchesHoldings(rule)) {
      RuleUsage usage = rules.usages().get(rule);
      if (usage.has("Question", ".")) {
        offering = usesBy(usage);
      } else {
        tell(usesBy(usage));
      }
    }
  }

  void inserted(Object fact) {
    if (fact instanceof Question question && !offering.isEmpty()) {
      List<?> declined = question.getDefaults();
      if (declined != null) {
        offers.put(
            List.of(question.getPlayer(), question.getKind()), new Offer(declined, offering));
      }
    } else if (fact instanceof Answer answer) {
      Offer offer = offers.remove(List.of(answer.getPlayer(), answer.getKind()));
      if (offer != null && !offer.declined().equals(answer.getPicks())) {
        tell(offer.uses().stream().filter(use -> use.owner().equals(answer.getPlayer())).toList());
      }
    }
  }

  /** A rule that would match a holding of any name, as one that discards does, uses none. */
  private List<Use> usesBy(RuleUsage usage) {
    List<Use> uses = new ArrayList<>();
    for (Object fact : engine.matched()) {
      String owner = fact != null && reader.isListed(fact) ? reader.owner(fact) : null;
      String name = owner == null ? "" : Fact.nameIn(reader.fields(fact), owner);
      if (owner != null && (name.isEmpty() || usage.condition().contains('"' + name + '"'))) {
        uses.add(new Use(owner, (reader.typeName(fact) + " " + name).strip()));
      }
    }
    return uses;
  }

  private void tell(List<Use> uses) {
    uses.forEach(use -> listener.accept(use.owner(), use.name()));
  }
}
