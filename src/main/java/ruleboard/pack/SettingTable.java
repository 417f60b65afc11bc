package ruleboard.pack;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** A game's settings: declared by its packs, then given values by the board and the options. */
final class SettingTable {
  private static final List<String> KEYS =
      List.of("default", "formerly", "min", "max", "range", "choices", "description");

  private record Declared(
      SettingRange range,
      Object defaultValue,
      Optional<Object> formerly,
      String description,
      Location location) {}

  private final Map<String, Declared> declared = new LinkedHashMap<>();
  private final Map<String, Object> values = new LinkedHashMap<>();

  Map<String, Setting> settings() {
    Map<String, Setting> settings = new LinkedHashMap<>();
    declared.forEach(
        (name, setting) ->
            settings.put(
                name,
                new Setting(
                    name,
                    values.getOrDefault(name, setting.defaultValue()),
                    setting.defaultValue(),
                    setting.formerly().orElse(values.getOrDefault(name, setting.defaultValue())),
                    setting.range().inWords(),
                    setting.range().around(values.getOrDefault(name, setting.defaultValue())),
                    setting.description(),
                    setting.location())));
    return Collections.unmodifiableMap(settings);
  }

  /** The values that have been assigned so far, in their standard spelling. */
  Map<String, String> assigned() {
    Map<String, String> assigned = new LinkedHashMap<>();
    values.forEach((name, value) -> assigned.put(name, value.toString()));
    return assigned;
  }

  /** Declares a setting, or changes what is given of one that exists. */
  void declare(YamlNode.Entry entry) {
    if (!Scalars.isName(entry.name())) {
      entry.key().error("a setting's name is one word of letters, digits and hyphens");
      return;
    }
    String name = Scalars.among(entry.name(), declared.keySet()).orElse(entry.name());
    Optional<Declared> old = Optional.ofNullable(declared.get(name));
    YamlNode value = entry.value();
    Optional<YamlFields> fields =
        value.isMap() ? Optional.of(value.fields(KEYS)) : Optional.empty();
    Optional<YamlNode> given =
        fields.isEmpty()
            ? Optional.of(value)
            : old.isPresent() ? fields.get().get("default") : fields.get().require("default");
    if (given.isPresent() && given.get().isNothing()) {
      given.get().expected("a default: a number, true, false or a text");
      return;
    }
    Optional<Object> wanted =
        given.isPresent() ? Scalars.typed(given.get()) : old.map(Declared::defaultValue);
    if (wanted.isEmpty()) {
      return;
    }
    SettingRange inherited = old.map(Declared::range).orElse(SettingRange.like(wanted.get()));
    SettingRange range = fields.map(keys -> narrowed(inherited, keys)).orElse(inherited);
    Optional<Object> defaultValue = range.parse(wanted.get().toString());
    if (defaultValue.isEmpty()) {
      given.orElse(value).error(refusal(name, range, wanted.get().toString()));
    }
    Optional<YamlNode> before = fields.flatMap(keys -> keys.get("formerly"));
    Optional<Object> formerly = before.flatMap(YamlNode::text).flatMap(range::parse);
    if (before.isPresent() && formerly.isEmpty()) {
      before.get().expected(range.inWords());
    }
    String description =
        fields
            .flatMap(keys -> keys.get("description"))
            .flatMap(YamlNode::text)
            .or(() -> old.map(Declared::description))
            .orElse("");
    Location location = old.map(Declared::location).orElse(entry.key().location());
    declared.put(
        name,
        new Declared(
            range,
            defaultValue.orElse(wanted.get()),
            formerly.or(() -> old.flatMap(Declared::formerly)),
            description,
            location));
  }

  /** Gives a setting a value, or says why not. */
  Optional<Problem> assign(Assignment assignment) {
    String typed = assignment.name().text();
    String name = Scalars.among(typed, declared.keySet()).orElse(typed);
    Declared setting = declared.get(name);
    if (setting == null) {
      String hint =
          declared.isEmpty() ? "; this game has none" : NearWord.hint(typed, declared.keySet());
      return Optional.of(
          Problem.error(
              assignment.name().location(), "unknown setting " + Findings.quoted(typed) + hint));
    }
    String text = assignment.value().text();
    Optional<Object> value = setting.range().parse(text);
    value.ifPresent(allowed -> values.put(name, allowed));
    return value.isPresent()
        ? Optional.empty()
        : Optional.of(
            Problem.error(assignment.value().location(), refusal(name, setting.range(), text)));
  }

  private static String refusal(String name, SettingRange range, String text) {
    List<String> words = range.type() == Boolean.class ? List.of("true", "false") : range.choices();
    Optional<String> near = range.isNumeric() ? Optional.empty() : NearWord.to(text, words);
    return "the setting \"%s\" takes %s, not %s%s"
        .formatted(
            name,
            (range.type() == Integer.class
                        && range.choices().isEmpty()
                        && (range.min() != null || range.max() != null)
                        && text.contains(".")
                    ? "a whole number, "
                    : "")
                + range.inWords(),
            Findings.quoted(text),
            near.map(word -> "; did you mean \"" + word + "\"?").orElse(""));
  }

  private static SettingRange narrowed(SettingRange range, YamlFields fields) {
    List<YamlNode> ends = fields.items("range");
    if (!ends.isEmpty() && ends.size() != 2) {
      fields.get("range").orElseThrow().expected("its two ends, such as [1, 5]");
    }
    Optional<YamlNode> min = ends.size() == 2 ? Optional.of(ends.get(0)) : fields.get("min");
    Optional<YamlNode> max = ends.size() == 2 ? Optional.of(ends.get(1)) : fields.get("max");
    if (!ends.isEmpty()) {
      fields
          .get("min")
          .or(() -> fields.get("max"))
          .ifPresent(node -> node.error("give \"range\", or \"min\" and \"max\", not both"));
    }
    if (!range.isNumeric()) {
      min.or(() -> max)
          .ifPresent(node -> node.error("only a setting whose default is a number has a range"));
    }
    BigDecimal lowest = min.flatMap(node -> number(node, range)).orElse(range.min());
    BigDecimal highest = max.flatMap(node -> number(node, range)).orElse(range.max());
    if (max.isPresent() && lowest != null && highest != null && highest.compareTo(lowest) < 0) {
      max.get().expected("a number from " + lowest);
      highest = range.max();
    }
    List<String> choices = new ArrayList<>();
    for (YamlNode choice : fields.items("choices")) {
      Optional<?> value = range.isNumeric() ? number(choice, range) : choice.text();
      value.ifPresent(allowed -> choices.add(allowed.toString()));
    }
    return new SettingRange(
        range.type(), lowest, highest, choices.isEmpty() ? range.choices() : choices);
  }

  private static Optional<BigDecimal> number(YamlNode node, SettingRange range) {
    if (range.type() != BigDecimal.class) {
      return node.number().map(BigDecimal::new);
    }
    Optional<BigDecimal> number = node.text().flatMap(Scalars::decimal);
    if (number.isEmpty()) {
      node.expected("a number, such as 0.5");
    }
    return number;
  }
}
