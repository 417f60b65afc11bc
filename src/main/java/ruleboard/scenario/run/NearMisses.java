package ruleboard.scenario.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import ruleboard.board.Location;
import ruleboard.facts.WhyNot;
import ruleboard.game.Inquest;
import ruleboard.game.Supervisor;
import ruleboard.scenario.World;

/** How near some rules came to firing, in all the scenarios of a run. */
public final class NearMisses {
  /**
   * The answer for one rule.
   *
   * @param scenario the one in which it came nearest without firing, or else the first that fired
   *     it
   * @param scenarios how many had the rule
   */
  public record Answer(WhyNot nearest, Location scenario, int fired, int scenarios) {
    Answer with(Answer later) {
      boolean isBetter =
          !later.nearest.hasFired()
              && (nearest.hasFired() || later.nearest.nearness() > nearest.nearness());
      Answer best = isBetter ? later : this;
      return new Answer(
          best.nearest, best.scenario, fired + later.fired, scenarios + later.scenarios);
    }

    public Map<String, Object> asJson() {
      Map<String, Object> fields = nearest.asJson();
      fields.put("scenario", scenario.fileAndLine());
      fields.put("firedIn", fired);
      fields.put("scenarios", scenarios);
      return fields;
    }

    @Override
    public String toString() {
      return scenarios == 1
          ? nearest.toString()
          : "The rule \"%s\" has fired in %d of %d scenarios. %s %s:\n%s"
              .formatted(
                  nearest.rule(),
                  fired,
                  scenarios,
                  nearest.hasFired()
                      ? "The first is at"
                      : "Without firing, it came nearest in the one at",
                  scenario.fileAndLine(),
                  nearest.text());
    }
  }

  private final List<String> rules;
  private final Map<String, Answer> answers = new HashMap<>();
  private final Set<String> known = new TreeSet<>();

  /** Listens to a run that has yet to begin. */
  public NearMisses(List<String> rules, TestRun run) {
    this.rules = rules.stream().distinct().toList();
    run.tellFinished(this::add);
  }

  private void add(Location scenario, World world) {
    List<String> names = world.setup().loaded().map(Inquest::ruleNames).orElse(List.of());
    known.addAll(names);
    for (String rule : rules) {
      if (names.contains(rule)) {
        WhyNot found = Supervisor.call(() -> world.whyNot(rule));
        answers.merge(rule, new Answer(found, scenario, found.hasFired() ? 1 : 0, 1), Answer::with);
      }
    }
  }

  /** Refuses a rule that no scenario had. */
  public List<Answer> answers() {
    rules.forEach(rule -> Inquest.checkName(rule, known, Location.of("--why-not")));
    return rules.stream().map(answers::get).toList();
  }
}
