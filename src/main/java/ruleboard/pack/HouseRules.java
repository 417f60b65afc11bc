package ruleboard.pack;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.text.yaml.YamlNode;

/** How some rules differ from their game as it comes, in a player's words. */
public final class HouseRules {
  private HouseRules() {}

  /**
   * A line for each added pack, each setting that is not the usual one, and each rule that is off.
   */
  public static List<String> of(Rulebook rulebook) {
    Stream<String> packs =
        rulebook.addedPacks().stream()
            .map(
                pack ->
                    "With the pack "
                        + pack.name()
                        + (pack.description().isEmpty() ? "." : ": " + pack.description()));
    Stream<String> settings =
        rulebook.settings().values().stream()
            .filter(setting -> !setting.value().equals(usualValue(setting, rulebook)))
            .map(
                setting ->
                    "The setting %s is %s, not %s. %s"
                        .formatted(
                            setting.name(),
                            setting.value(),
                            usualValue(setting, rulebook),
                            setting.description())
                        .strip());
    Stream<String> off =
        rulebook.without().keySet().stream().map(rule -> "Without the rule that " + rule + ".");
    return Stream.of(packs, settings, off).flatMap(lines -> lines).toList();
  }

  /** An added pack may have given it a new default. */
  private static Object usualValue(Setting setting, Rulebook rulebook) {
    return rulebook.manifests().stream()
        .flatMap(
            manifest -> manifest.peek("settings").flatMap(all -> all.peek(setting.name())).stream())
        .findFirst()
        .flatMap(first -> first.isMap() ? first.peek("default") : Optional.of(first))
        .flatMap(YamlNode::text)
        .filter(text -> !(setting.value() instanceof Boolean))
        .map(text -> setting.is(text).value())
        .orElse(setting.defaultValue());
  }
}
