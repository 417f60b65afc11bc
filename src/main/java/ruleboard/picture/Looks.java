package ruleboard.picture;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Location;
import ruleboard.pack.ElementType;
import ruleboard.pack.Rulebook;
import ruleboard.text.Texts;
import ruleboard.text.yaml.YamlNode;

/**
 * How the elements that packs declare look, with a stand-in for whatever a pack leaves out.
 *
 * @param onPaper whether marks are made with a pen, and are no counters on cloth
 * @param viewer the player from whose side the board is seen, or empty
 */
public record Looks(Map<String, ElementType> types, boolean onPaper, String viewer) {
  private static final String GREY = "#59616d";

  public Looks(Map<String, ElementType> types) {
    this(types, false, "");
  }

  static boolean isOnPaper(Rulebook rulebook) {
    return rulebook.manifests().stream()
        .flatMap(manifest -> manifest.peek("look").flatMap(YamlNode::text).stream())
        .reduce("", (earlier, later) -> later)
        .equalsIgnoreCase("paper");
  }

  /** The sign in text: the token that a designer would type, if there is one. */
  String token(Element element) {
    String token = Texts.printable(type(element).token());
    return token.isBlank() ? glyph(element) : token;
  }

  String glyph(Element element) {
    ElementType type = type(element);
    String glyph = type.glyph().isBlank() ? type.token() : type.glyph();
    return Texts.printable(glyph.isBlank() ? Texts.start(type.name(), 2) : glyph);
  }

  String colour(Element element) {
    String colour = type(element).colour();
    return colour.matches("#(\\p{XDigit}{3}){1,2}") ? colour : GREY;
  }

  String description(Element element) {
    return Texts.printable(type(element).description());
  }

  /** An attribute in the fewest characters; a truth value shows as its name when it is true. */
  public static String brief(String name, Object value) {
    if (value instanceof Direction direction) {
      return Signs.pointer(direction);
    }
    if (value instanceof Boolean truth) {
      return truth ? Texts.printable(name) : "";
    }
    if (value instanceof List<?> items) {
      boolean digits = items.stream().allMatch(item -> item.toString().length() == 1);
      return joined(items, digits ? "" : ",");
    }
    return Texts.printable(value.toString());
  }

  /** Every attribute in words, such as {@code label red; registers 2, 4}. */
  static String attributes(Element element) {
    return element.attributes().entrySet().stream()
        .map(entry -> Texts.printable(entry.getKey() + " " + inFull(entry.getValue())).strip())
        .collect(Collectors.joining("; "));
  }

  private static String inFull(Object value) {
    return value instanceof List<?> items ? joined(items, ", ") : value.toString();
  }

  private static String joined(List<?> items, String separator) {
    return items.stream().map(String::valueOf).collect(Collectors.joining(separator));
  }

  private ElementType type(Element element) {
    String name = element.type();
    return types.getOrDefault(
        name, new ElementType(name, "", "", Map.of(), "", "", Location.of(name)));
  }
}
