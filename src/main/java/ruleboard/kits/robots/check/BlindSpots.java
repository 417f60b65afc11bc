package ruleboard.kits.robots.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ruleboard.facts.FactType;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleUsage;
import ruleboard.game.Game;

/**
 * The rules whose effect on a robot's way a search of squares, facings and flags would miss,
 * because they depend on something else.
 */
final class BlindSpots {
  private static final List<String> OF_THE_WAY = List.of("at", "facing", "flags", "doneForRound");
  private static final List<String> NEVER_TRACKED = List.of("lives", "archive", "locked", "hand");

  private final Game game;

  /** Those that concern robots on the board. A search ends where a robot falls. */
  private final List<RuleUsage> rules;

  BlindSpots(Game game) {
    this.game = game;
    rules =
        game.usages().stream()
            .filter(rule -> !rule.matches().contains("Destruction") && !rule.has("!", "onBoard"))
            .toList();
  }

  Optional<Rule> readingRound() {
    return first(rule -> rule.reads("round") && (steers(rule) || destroys(rule) || wins(rule)));
  }

  Optional<Rule> readingDamage() {
    return first(rule -> rule.reads("damage") && (steers(rule) || wins(rule)));
  }

  /** Why no search of a lone robot's cards can settle what it can do, if none can. */
  Optional<String> doubt() {
    Optional<String> luck =
        first(rule -> rule.has("chance") && (steers(rule) || destroys(rule) || wins(rule)))
            .or(game::unrepeatableRule)
            .map(rule -> "the rule " + rule + " depends on luck");
    return luck.or(
        () ->
            NEVER_TRACKED.stream()
                .flatMap(
                    field ->
                        first(rule -> rule.reads(field) && steers(rule))
                            .map(
                                rule ->
                                    "the rule %s depends on a robot's %s".formatted(rule, field))
                            .stream())
                .findFirst());
  }

  /** A rule that can name a winner under the game's settings. */
  Optional<Rule> namingWinner() {
    List<String> off =
        game.rulebook().settings().values().stream()
            .filter(setting -> setting.value().equals(false))
            .map(setting -> '"' + setting.name() + '"')
            .toList();
    return game.usages().stream()
        .filter(BlindSpots::wins)
        .filter(
            rule ->
                off.stream()
                    .noneMatch(
                        name ->
                            rule.has("Phase", "(", "settings", ".", "isOn", "(", name, ")", ")")
                                && !rule.has("not", "Phase")
                                && !rule.has("or")))
        .map(RuleUsage::rule)
        .findFirst();
  }

  private boolean steers(RuleUsage rule) {
    return OF_THE_WAY.stream().anyMatch(rule::writes)
        || Stream.of("Stride", "Play").anyMatch(rule::has)
        || rule.consequence().contains("Flag")
        || game.factTypes().values().stream()
            .filter(FactType::declared)
            .anyMatch(type -> changes(rule, type));
  }

  private static boolean changes(RuleUsage rule, FactType type) {
    return rule.has("new", type.name())
        || (rule.matches().contains(type.name())
            && (rule.has("delete")
                || rule.has("retract")
                || type.fields().keySet().stream().anyMatch(rule::writes)));
  }

  private static boolean destroys(RuleUsage rule) {
    return rule.has("new", "Destruction");
  }

  private static boolean wins(RuleUsage rule) {
    return rule.has("wonBy") || rule.has("new", "Outcome");
  }

  private Optional<Rule> first(Predicate<RuleUsage> wanted) {
    return rules.stream().filter(wanted).map(RuleUsage::rule).findFirst();
  }
}
