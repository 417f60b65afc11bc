package ruleboard.pack;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import ruleboard.board.BadInputException;
import ruleboard.board.CardKind;
import ruleboard.board.UnreadableFileException;
import ruleboard.text.CsvTable;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlNode;

/** Reads one set under {@code cards}, in a pack or a board. */
public final class CardSets {
  private static final int MOST_CARDS = 1000;
  private static final int MOST_ATTRIBUTES = 32;
  private static final int LONGEST_NAME = 60;
  private static final int LONGEST_VALUE = 1000;
  private static final String NAME = "name";
  private static final String COUNT = "count";
  private static final Set<String> LIKE_COUNT =
      Set.of("quantity", "qty", "copies", "antal", "antall", "数量", "张数");
  private static final String TOO_MANY = "a set has at most " + MOST_CARDS + " cards";

  private final List<CardKind> kinds = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private int cards;

  private CardSets() {}

  /**
   * Reads a list of cards, every combination of some attributes, or the name of a CSV file.
   *
   * @param files opens a file beside the one that holds the set
   */
  public static List<CardKind> read(YamlNode set, Function<String, SourceText> files) {
    CardSets reader = new CardSets();
    if (set.isMap()) {
      reader.combine(set);
    } else if (set.isList()) {
      set.items().forEach(item -> reader.add(fieldsOf(item), item::error));
    } else {
      fileOf(set)
          .ifPresentOrElse(
              file -> reader.load(set, file, files),
              () ->
                  set.expected(
                      "a list of cards, attributes such as {rank: J Q K}, or the name of a .csv"
                          + " file in this folder"));
    }
    if (reader.kinds.isEmpty() && !set.findings().hasErrors()) {
      set.error("this set has no cards");
    }
    return List.copyOf(reader.kinds);
  }

  /** The file that a set is taken from, if it is. */
  public static Optional<String> fileOf(YamlNode set) {
    return set.isMap() || set.isList()
        ? Optional.empty()
        : set.text().filter(text -> text.matches("(?i)[^/\\\\:\\p{Cc}]+\\.csv"));
  }

  private static Map<String, String> fieldsOf(YamlNode item) {
    Map<String, String> fields = new LinkedHashMap<>();
    if (item.isMap()) {
      item.entries()
          .forEach(
              entry -> fields.put(Scalars.fold(entry.name()), entry.value().text().orElse("")));
    } else {
      fields.put(NAME, item.text().orElse(""));
    }
    return fields;
  }

  /** The first attribute changes fastest, so that a suit's cards stand together. */
  private void combine(YamlNode set) {
    List<Map<String, String>> all = List.of(Map.of(NAME, ""));
    Optional<String> count = set.peek(COUNT).flatMap(YamlNode::text);
    for (YamlNode.Entry entry : set.entries()) {
      String attribute = Scalars.fold(entry.name());
      List<String> values = attribute.equals(COUNT) ? List.of() : valuesOf(entry.value());
      if ((long) all.size() * values.size() > MOST_CARDS) {
        entry.key().error(TOO_MANY);
        return;
      }
      List<Map<String, String>> sofar = all;
      all =
          values.isEmpty()
              ? all
              : values.stream()
                  .flatMap(value -> sofar.stream().map(card -> with(card, attribute, value)))
                  .toList();
    }
    for (Map<String, String> card : all) {
      add(count.map(copies -> with(card, COUNT, copies)).orElse(card), set::error);
    }
  }

  private static List<String> valuesOf(YamlNode node) {
    List<String> values =
        node.isList()
            ? node.items().stream().flatMap(item -> item.text().stream()).toList()
            : Pattern.compile("\\s+").splitAsStream(node.text().orElse("")).toList();
    if (values.isEmpty() || values.contains("")) {
      node.expected("values, such as J Q K");
    } else if (values.size() == 1 && values.get(0).matches("\\d+(-|–|\\.\\.+)\\d+")) {
      node.error("a range is not spelt out; write each value, as in 1 2 3");
    }
    return values;
  }

  private static Map<String, String> with(Map<String, String> card, String key, String value) {
    Map<String, String> more = new LinkedHashMap<>(card);
    more.put(key, value);
    more.put(NAME, card.get(NAME) + (key.equals(COUNT) ? "" : value));
    return more;
  }

  private void load(YamlNode set, String file, Function<String, SourceText> files) {
    try {
      Findings findings = new Findings(files.apply(file));
      for (CsvTable.Row row : CsvTable.read(findings, MOST_CARDS)) {
        add(row.cells(), message -> findings.error(row.offset(), message));
      }
      findings.throwIfErrors();
    } catch (UnreadableFileException missing) {
      set.error(
          "cannot read %s: %s"
              .formatted(Findings.quoted(file), missing.problems().get(0).message()));
    } catch (BadInputException faulty) {
      faulty.problems().forEach(set.findings()::add);
    }
  }

  private void add(Map<String, String> fields, Consumer<String> error) {
    if (cards > MOST_CARDS) {
      return;
    }
    Map<String, String> attributes = new LinkedHashMap<>(fields);
    attributes.values().removeIf(String::isEmpty);
    String title = attributes.getOrDefault(NAME, "");
    String copies = attributes.getOrDefault(COUNT, "1");
    attributes.keySet().removeAll(List.of(NAME, COUNT));
    CardKind kind = new CardKind(title, Scalars.number(copies).orElse(-1), attributes);
    Optional<String> countedBy =
        attributes.keySet().stream()
            .filter(key -> !fields.containsKey(COUNT) && LIKE_COUNT.contains(key))
            .findFirst();
    if (title.isEmpty()) {
      error.accept("a card needs a \"name\"");
    } else if (title.length() > LONGEST_NAME || title.matches("[?-]")) {
      error.accept(
          "a card's name has at most %d characters, and is not \"?\" or \"-\""
              .formatted(LONGEST_NAME));
    } else if (kind.count() < 0 || kind.count() > MOST_CARDS) {
      error.accept(
          "count needs a whole number from 0 to %d, not %s"
              .formatted(MOST_CARDS, Findings.quoted(copies)));
    } else if (attributes.size() > MOST_ATTRIBUTES
        || attributes.values().stream().anyMatch(value -> value.length() > LONGEST_VALUE)) {
      error.accept(
          "a card has at most %d attributes, each of at most %d characters"
              .formatted(MOST_ATTRIBUTES, LONGEST_VALUE));
    } else if (countedBy.isPresent()) {
      error.accept(
          "the number of copies goes under \"count\", not %s"
              .formatted(Findings.quoted(countedBy.get())));
    } else if (!attributes.getOrDefault("colour", "#000").matches("#(\\p{XDigit}{3}){1,2}")) {
      error.accept("a colour is written as \"#c02626\"");
    } else if (kinds.size() > 1
        && kind.count() == cards
        && title.matches("(?iu)(grand )?(totalt?|sum|i alt|合计|总计):?")) {
      error.accept("this adds up the cards above, and is no card; delete it");
    } else if (!names.add(Scalars.fold(kind.name()))) {
      error.accept(
          "the card %s is listed twice; give it a \"count\"".formatted(Findings.quoted(title)));
    } else {
      cards += Math.max(1, kind.count());
      kinds.add(kind);
    }
    if (cards > MOST_CARDS) {
      error.accept(TOO_MANY);
    }
  }
}
