package ruleboard.pack;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ruleboard.seam.Kit;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** The element types that a game's packs declare. */
final class ElementTable {
  private static final List<String> KEYS = List.of("token", "attributes", "look", "description");
  private static final List<String> LOOK_KEYS = List.of("glyph", "colour", "color");
  private static final String DEFAULT_COLOUR = "#6b5b95";
  private static final int LONGEST_GLYPH = 8;
  private static final Map<String, String> COLOURS =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("black", "#222222"),
              Map.entry("blue", "#2563eb"),
              Map.entry("brown", "#8b5a2b"),
              Map.entry("cyan", "#0891b2"),
              Map.entry("gray", "#777777"),
              Map.entry("green", "#15803d"),
              Map.entry("grey", "#777777"),
              Map.entry("orange", "#ea7317"),
              Map.entry("pink", "#db2777"),
              Map.entry("purple", "#7e22ce"),
              Map.entry("red", "#c62828"),
              Map.entry("white", "#ffffff"),
              Map.entry("yellow", "#d9a800")));

  private final Map<String, ElementType> types = new LinkedHashMap<>();
  private final Map<String, String> meaningsOfTokens = new HashMap<>();

  ElementTable(Kit kit) {
    kit.floors()
        .forEach(
            floor -> meaningsOfTokens.put(Scalars.fold(floor.token()), Tokens.describe(floor)));
  }

  Map<String, ElementType> types() {
    return Collections.unmodifiableMap(types);
  }

  void declare(YamlNode.Entry entry, int registers) {
    String name = entry.name();
    YamlFields fields = entry.value().fields(KEYS);
    Optional<ElementType> earlier = Scalars.among(name, types.keySet()).map(types::get);
    if (!Scalars.isName(name)) {
      entry.key().error("an element's name is one word of letters, digits and hyphens");
      return;
    }
    if (earlier.isPresent()) {
      String where = earlier.get().location().fileAndLine();
      entry.key().error("the element \"" + name + "\" is already declared, at " + where);
      return;
    }
    String token = fields.get("token").flatMap(node -> token(name, node)).orElse("");
    Optional<YamlFields> look = fields.get("look").map(node -> node.fields(LOOK_KEYS));
    String initial = Character.toString(Character.toUpperCase(name.codePointAt(0)));
    types.put(
        name,
        new ElementType(
            name,
            fields.text("description"),
            token,
            attributes(fields.entries("attributes"), registers),
            look.flatMap(keys -> keys.get("glyph"))
                .flatMap(ElementTable::glyph)
                .orElse(token.isEmpty() ? initial : token),
            look.flatMap(keys -> keys.get("colour").or(() -> keys.get("color")))
                .flatMap(ElementTable::colour)
                .orElse(DEFAULT_COLOUR),
            entry.key().location()));
  }

  private Optional<String> token(String name, YamlNode node) {
    Optional<String> token = node.word("one to three characters").map(Mention::text);
    if (token.isEmpty()) {
      return token;
    }
    Optional<String> fault = Tokens.fault(token.get());
    String taken = meaningsOfTokens.putIfAbsent(Scalars.fold(token.get()), "the element " + name);
    if (taken != null) {
      fault = Optional.of("the token " + Findings.quoted(token.get()) + " already means " + taken);
    }
    fault.ifPresent(node::error);
    return fault.isEmpty() ? token : Optional.empty();
  }

  private static Map<String, Object> attributes(List<YamlNode.Entry> entries, int registers) {
    Map<String, Object> defaults = new LinkedHashMap<>();
    for (YamlNode.Entry entry : entries) {
      String name = entry.name();
      if (Scalars.among(name, List.of("type", "at")).isPresent()) {
        entry.key().error("every element has \"" + name + "\", so no attribute can have that name");
      } else {
        Attributes.declared(name, entry.value(), registers)
            .ifPresent(value -> defaults.put(name, value));
      }
    }
    return Collections.unmodifiableMap(defaults);
  }

  private static Optional<String> glyph(YamlNode node) {
    Optional<String> glyph = node.word("a character or two").map(Mention::text);
    // One emoji may take several code points.
    if (glyph.isPresent()
        && (glyph.get().codePoints().count() > LONGEST_GLYPH
            || glyph.get().chars().anyMatch(Character::isISOControl))) {
      node.expected("a character or two");
    }
    return glyph;
  }

  private static Optional<String> colour(YamlNode node) {
    Optional<String> typed = node.word("a colour in quotes, such as \"#b33\"").map(Mention::text);
    if (typed.isEmpty() || typed.get().matches("#(\\p{XDigit}{3}){1,2}")) {
      return typed;
    }
    String named = COLOURS.get(Scalars.fold(typed.get()));
    if (named == null) {
      node.error(
          "a colour is \"#rgb\", \"#rrggbb\" or a name, not "
              + Findings.quoted(typed.get())
              + NearWord.hint(typed.get(), COLOURS.keySet()));
    }
    return Optional.ofNullable(named);
  }
}
