package ruleboard.cli.design;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.facts.Rule;
import ruleboard.pack.ElementType;
import ruleboard.pack.Pack;
import ruleboard.pack.PhaseSpec;
import ruleboard.pack.Rulebook;
import ruleboard.pack.Setting;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.TextTable;

/** A rulebook and the rules that are in force under it, for {@code rules} to print. */
record RuleListing(Rulebook rulebook, List<Rule> rules) {
  Rule named(String name) {
    List<String> names = rules.stream().map(Rule::name).toList();
    if (!names.contains(name)) {
      throw new BadInputException(
          Location.of("--show"),
          "there is no rule " + Findings.quoted(name) + NearWord.hint(name, names));
    }
    return rules.get(names.indexOf(name));
  }

  String asText() {
    StringBuilder text = new StringBuilder();
    TextTable packs = new TextTable("  ");
    rulebook.packs().forEach(pack -> packs.row(pack.name(), pack.description()));
    section(text, "Packs", packs);
    for (PhaseSpec phase : rulebook.phases()) {
      String title =
          "Phase %s, %s (%s)".formatted(phase.name(), runs(phase), phase.location().fileAndLine());
      text.append(title).append('\n').append(rulesOf(phase.name())).append('\n');
    }
    section(text, "In every phase", rulesOf(null));
    TextTable off = new TextTable("  ");
    new TreeMap<>(rulebook.without())
        .forEach((name, asked) -> off.row(name, "by " + asked.fileAndLine()));
    section(text, "Switched off", off);
    TextTable settings = new TextTable("  ");
    for (Setting setting : rulebook.settings().values()) {
      String usual =
          setting.value().equals(setting.defaultValue())
              ? ""
              : " (default " + setting.defaultValue() + ")";
      settings.row(
          setting.name() + ": " + setting.value() + usual,
          setting.range(),
          setting.location().fileAndLine());
      if (!setting.description().isEmpty()) {
        settings.row("    " + setting.description());
      }
    }
    section(text, "Settings", settings);
    TextTable elements = new TextTable("  ");
    for (ElementType element : rulebook.elements().values()) {
      String token = element.token().isEmpty() ? "no token" : "token " + element.token();
      String attributes =
          element.attributes().entrySet().stream()
              .map(each -> each.getKey() + ": " + each.getValue())
              .collect(joining(", "));
      elements.row(element.name(), token, attributes, element.location().fileAndLine());
    }
    section(text, "Elements", elements);
    return text.toString().stripTrailing() + "\n";
  }

  Map<String, Object> asJson() {
    Map<String, Object> settings = new LinkedHashMap<>();
    rulebook.settings().forEach((name, setting) -> settings.put(name, setting.value()));
    Map<String, Object> all = new LinkedHashMap<>();
    all.put("packs", rulebook.packs().stream().map(Pack::name).toList());
    all.put("phases", rulebook.phases().stream().map(PhaseSpec::name).toList());
    all.put("rules", rules.stream().map(RuleListing::asJson).toList());
    all.put("without", new TreeSet<>(rulebook.without().keySet()));
    all.put("settings", settings);
    all.put("elements", rulebook.elements().keySet());
    return all;
  }

  private static Map<String, @Nullable Object> asJson(Rule rule) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("name", rule.name());
    fields.put("phase", rule.phase());
    fields.put("pack", rule.pack());
    fields.put("file", rule.location().file());
    fields.put("line", rule.location().line());
    fields.put("replaces", rule.replaces() == null ? null : rule.replaces().fileAndLine());
    return fields;
  }

  private TextTable rulesOf(@Nullable String phase) {
    TextTable table = new TextTable("  ");
    for (Rule rule : rules) {
      if (Objects.equals(rule.phase(), phase)) {
        Location replaced = rule.replaces();
        table.row(
            rule.name(),
            rule.location().fileAndLine()
                + (replaced == null ? "" : ", replaces " + replaced.fileAndLine()));
      }
    }
    return table;
  }

  private String runs(PhaseSpec phase) {
    return switch (phase.runs()) {
      case ON_REQUEST -> "on request";
      case AT_REST -> "after each phase";
      case IN_SEARCH -> "in a bot's search";
      case ONCE -> "once";
      case EACH_ROUND -> "each " + rulebook.terms().turn();
      case EACH_REGISTER -> "each register";
    };
  }

  private static void section(StringBuilder text, String title, TextTable table) {
    if (!table.toString().isEmpty()) {
      text.append(title).append('\n').append(table).append('\n');
    }
  }
}
