package ruleboard.text.yaml;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.WordUtils;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;
import ruleboard.text.Word;

/**
 * A value written as YAML.
 *
 * @param block what follows the colon of a key that is not indented
 * @param flow the same value on one line, for use within brackets
 */
public record YamlValue(String block, String flow) {
  private static final int WIDTH = 88;
  private static final String NEXT_LINE = "\n  ";
  private static final Resolver RESOLVER = new Resolver();
  private static final Pattern BARE =
      Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .'()/!&+-]*+(?<! )");

  /** A value that is YAML already, and fits on a line. */
  public static YamlValue inline(String yaml) {
    return new YamlValue(" " + yaml, yaml);
  }

  /** Free text, folded over several lines if it is long. */
  public static YamlValue prose(String text) {
    boolean simple =
        text.equals(text.strip())
            && !text.contains("  ")
            && text.codePoints().allMatch(YamlValue::isVisible);
    if (simple && text.length() > WIDTH - "description: ".length()) {
      String folded = WordUtils.wrap(text, WIDTH, NEXT_LINE, false);
      return new YamlValue(" >-" + NEXT_LINE + folded, scalar(text));
    }
    // Outside brackets a comma needs no quotes.
    String noCommas = text.replace(',', '.').replace(';', '.');
    boolean bare = isBare(noCommas) && isText(text);
    return new YamlValue(" " + (bare ? text : quoted(text)), scalar(text));
  }

  /** Short items within brackets, on as many lines as they need. */
  public static YamlValue row(List<String> items) {
    StringBuilder block = new StringBuilder(" [");
    int lineStart = -"players:".length();
    for (int i = 0; i < items.size(); i++) {
      if (i > 0 && block.length() - lineStart + items.get(i).length() > WIDTH) {
        lineStart = block.append(',').length();
        block.append(NEXT_LINE);
      } else if (i > 0) {
        block.append(", ");
      }
      block.append(items.get(i));
    }
    return new YamlValue(block + "]", list(items));
  }

  /** A list with an item a line. */
  public static YamlValue column(List<String> items) {
    return new YamlValue(
        items.stream().map(item -> NEXT_LINE + "- " + item).collect(joining()), list(items));
  }

  /** Lines that are kept just as they are. */
  public static YamlValue literal(List<String> lines) {
    // Other YAML readers need to be told the indentation if a ruler stands further in.
    String header = lines.get(0).startsWith(" ") ? " |2" : " |";
    return new YamlValue(
        header + NEXT_LINE + String.join(NEXT_LINE, lines), quoted(String.join("\n", lines)));
  }

  static String list(List<String> items) {
    return "[" + String.join(", ", items) + "]";
  }

  /** A mapping within braces, whose values are YAML already. */
  public static String map(Map<String, String> entries) {
    return entries.entrySet().stream()
        .map(entry -> scalar(entry.getKey()) + ": " + entry.getValue())
        .collect(joining(", ", "{", "}"));
  }

  /** A text that every YAML reader takes as that text, and not as a number or a truth value. */
  public static String scalar(String text) {
    return isBare(text) && isText(text) ? text : quoted(text);
  }

  /** As {@link #scalar}, but numbers and truth values stand without quotes. */
  public static String typed(String text) {
    return text.matches("-?(0|[1-9][0-9]*)(\\.[0-9]+)?|true|false") ? text : scalar(text);
  }

  private static boolean isBare(String text) {
    return BARE.matcher(text).matches();
  }

  private static boolean isText(String text) {
    return RESOLVER.resolve(NodeId.scalar, text, true).equals(Tag.STR);
  }

  private static String quoted(String text) {
    return text.codePoints().mapToObj(YamlValue::escaped).collect(joining("", "\"", "\""));
  }

  private static String escaped(int character) {
    return switch (character) {
      case '"', '\\' -> "\\" + Character.toString(character);
      case '\n' -> "\\n";
      default ->
          isVisible(character) ? Character.toString(character) : "\\u%04x".formatted(character);
    };
  }

  private static boolean isVisible(int character) {
    return character == ' '
        || (StreamReader.isPrintable(character)
            && !Word.isSpace(character)
            && !Character.isISOControl(character)
            && character != '\uFEFF');
  }
}
