package ruleboard.scenario.run;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ruleboard.facts.Rule;
import ruleboard.game.Game;
import ruleboard.pack.Library;
import ruleboard.pack.Pack;
import ruleboard.pack.PhaseSpec;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.scenario.World;

/** Which rules the scenarios had in force, and which of those fired. */
public final class Coverage {
  private final Map<Object, Rule> inForce = new HashMap<>();
  private final Set<Object> fired = new HashSet<>();
  private final Map<String, String> realNames = new HashMap<>();

  Coverage() {}

  /** Counts every game and pack of a rules folder, whether a scenario loads it or not. */
  public void includeAllOf(Path rulesDir) {
    RuleOptions options = RuleOptions.NONE.withRulesDir(rulesDir);
    for (Library.Shelf shelf : new Library(options).games()) {
      String game = shelf.game().name();
      if (shelf.game().path() != null) {
        include(game, options, shelf.game());
      }
      for (Pack pack : shelf.packs()) {
        Path path = pack.path();
        if (path != null) {
          include(game, options.withPack(path.toString()), pack);
        }
      }
    }
  }

  public int rules() {
    return inForce.size();
  }

  /** By file and line. */
  public List<Rule> unfired() {
    return inForce.entrySet().stream()
        .filter(entry -> !fired.contains(entry.getKey()))
        .map(Map.Entry::getValue)
        .sorted(
            Comparator.comparing((Rule rule) -> rule.location().file())
                .thenComparing(rule -> rule.location().line()))
        .toList();
  }

  void add(World world) {
    world.setup().loaded().ifPresent(game -> include(game.rules(), game.rulebook()));
    world.fired().forEach(rule -> fired.add(key(rule)));
  }

  private void include(String game, RuleOptions options, Pack pack) {
    Rulebook rulebook = new Library(options).rulebook(game);
    include(
        Game.compile(rulebook).stream().filter(rule -> rule.pack().equals(pack.name())).toList(),
        rulebook);
  }

  /** A rule that describes what must not be is not meant to fire. */
  private void include(List<Rule> rules, Rulebook rulebook) {
    boolean hasNever =
        rulebook.phases().stream().anyMatch(phase -> phase.runs() == PhaseSpec.Runs.AT_REST);
    rules.stream()
        .filter(rule -> !(hasNever && PhaseSpec.NEVER.equals(rule.phase())))
        .forEach(rule -> inForce.putIfAbsent(key(rule), rule));
  }

  /** Games may share a rule's name, and features may reach one file by different paths. */
  private Object key(Rule rule) {
    String file =
        realNames.computeIfAbsent(
            rule.location().file(), name -> Path.of(name).toAbsolutePath().normalize().toString());
    return List.of(file, rule.name());
  }
}
