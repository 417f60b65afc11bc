package ruleboard.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import ruleboard.pack.PhaseSpec.Runs;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** The order of a game's phases, as its packs build it up. */
final class PhaseList {
  private static final List<String> KEYS = List.of("name", "runs", "after", "before");
  private static final List<String> RUNS =
      List.of("once", "each-round", "each-register", "on-request", "in-search");

  private final List<PhaseSpec> phases = new ArrayList<>();
  private final Map<String, String> placedAfter = new HashMap<>();

  List<PhaseSpec> phases() {
    return List.copyOf(phases);
  }

  /** Adds the group of what must not be, after all that packs declare. */
  void watchForBreaches() {
    if (!phases.isEmpty() && !names().contains(PhaseSpec.NEVER)) {
      phases.add(new PhaseSpec(PhaseSpec.NEVER, Runs.AT_REST, phases.get(0).location()));
    }
  }

  /** Adds a phase. Only those of the game itself may do without "after" or "before". */
  void declare(YamlNode item, boolean ofGame) {
    Optional<YamlFields> fields = item.isMap() ? Optional.of(item.fields(KEYS)) : Optional.empty();
    Optional<YamlNode> nameNode = item.isMap() ? fields.get().require("name") : Optional.of(item);
    Optional<Mention> name = nameNode.flatMap(node -> node.word("a phase's name"));
    Optional<Runs> runs = fields.flatMap(given -> given.get("runs")).flatMap(PhaseList::runs);
    Optional<YamlNode> after = fields.flatMap(given -> given.get("after"));
    Optional<YamlNode> before = fields.flatMap(given -> given.get("before"));
    if (name.isEmpty()) {
      return;
    }
    String phase = name.get().text();
    if (runs.orElse(Runs.ON_REQUEST) == Runs.ON_REQUEST && runsOnRequest(phase)) {
      // Such a phase has no place in the order, so any number of packs may ask for it.
      return;
    }
    if (Scalars.among(phase, names()).isPresent()) {
      item.error("there is already a phase " + Findings.quoted(phase));
    } else if (after.isPresent() && before.isPresent()) {
      item.error("a phase has \"after\" or \"before\", not both");
    } else if (after.isPresent() || before.isPresent()) {
      int anchor = indexOf(after.or(() -> before).orElseThrow());
      if (anchor < 0) {
        // Keeping it spares the phases that follow this one an error of their own.
        phases.add(new PhaseSpec(phase, Runs.EACH_ROUND, name.get().location()));
        return;
      }
      PhaseSpec neighbour = phases.get(anchor);
      Runs often = runs.orElse(neighbour.runs());
      int index = after.isPresent() ? behind(anchor, often) : anchor;
      after.ifPresent(node -> placedAfter.put(phase, neighbour.name()));
      insert(index, new PhaseSpec(phase, often, name.get().location()), item);
    } else if (ofGame || runs.equals(Optional.of(Runs.ON_REQUEST))) {
      Runs often = runs.orElse(Runs.EACH_ROUND);
      insert(phases.size(), new PhaseSpec(phase, often, name.get().location()), item);
    } else {
      item.error(
          "say where this phase goes, as in {name: %s, after: PHASE}; the phases are %s"
              .formatted(phase, String.join(", ", names())));
    }
  }

  private boolean runsOnRequest(String name) {
    return phases.stream()
        .anyMatch(phase -> phase.name().equals(name) && phase.runs() == Runs.ON_REQUEST);
  }

  /** Phases that follow the same one keep the order in which they were declared. */
  private int behind(int anchor, Runs runs) {
    List<String> passed = new ArrayList<>(List.of(phases.get(anchor).name()));
    int index = anchor + 1;
    while (index < phases.size()
        && passed.contains(placedAfter.get(phases.get(index).name()))
        && (phases.get(index).runs() == runs || runs != phases.get(anchor).runs())) {
      passed.add(phases.get(index++).name());
    }
    return index;
  }

  private void insert(int index, PhaseSpec phase, YamlNode item) {
    boolean wasInOrder = disorder().isEmpty();
    phases.add(index, phase);
    if (wasInOrder) {
      disorder().ifPresent(item::error);
    }
  }

  private Optional<String> disorder() {
    String order =
        phases.stream()
            .filter(phase -> phase.runs() != Runs.ON_REQUEST)
            .map(
                phase ->
                    phase.runs() == Runs.ONCE
                        ? "1"
                        : phase.runs() == Runs.EACH_REGISTER ? "g" : "o")
            .collect(Collectors.joining());
    if (!order.matches("1*+[og]*+")) {
      return Optional.of("the phases that run once must come before all others");
    }
    return order.matches("1*+o*+g*+o*+")
        ? Optional.empty()
        : Optional.of("the phases that run each register must follow one another with no gap");
  }

  private int indexOf(YamlNode anchor) {
    Optional<String> typed = anchor.word("a phase's name").map(Mention::text);
    Optional<String> known = typed.flatMap(name -> Scalars.among(name, names()));
    if (typed.isPresent() && known.isEmpty()) {
      anchor.error(
          "unknown phase " + Findings.quoted(typed.get()) + NearWord.hint(typed.get(), names()));
    }
    return known.map(names()::indexOf).orElse(-1);
  }

  private List<String> names() {
    return phases.stream().map(PhaseSpec::name).toList();
  }

  private static Optional<Runs> runs(YamlNode node) {
    return node.oneOf(RUNS)
        .map(word -> Runs.valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_')));
  }
}
