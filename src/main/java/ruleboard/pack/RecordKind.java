package ruleboard.pack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/**
 * An entry under {@code records} in a {@code pack.yaml}: files of other programs that the pack
 * plays, and how.
 *
 * @param pack the optional pack that says so, unless the game's own does
 * @param tags by name in capitals, what each tag must be; one that is missing is empty
 * @param opening how the moves must begin, with a space between them
 * @param board the board to play on, unless the game's pack describes it
 */
public record RecordKind(
    String game,
    Optional<String> pack,
    String format,
    Map<String, Pattern> tags,
    Optional<Pattern> opening,
    Optional<String> board,
    Map<String, String> settings) {
  public static final List<String> FORMATS = List.of("pgn", "pdn", "psq", "sgf");

  private static final List<String> KEYS =
      List.of("format", "tags", "opening", "board", "settings");

  /** Reads those of a {@code pack.yaml}, and leaves what is wrong in its findings. */
  static List<RecordKind> allIn(YamlNode manifest, String game, Optional<String> pack) {
    return manifest.peek("records").stream()
        .flatMap(list -> list.items().stream())
        .map(item -> read(item.fields(KEYS), game, pack))
        .toList();
  }

  public boolean fits(UnaryOperator<String> tagOfName, String moves) {
    return tags.keySet().stream().allMatch(name -> takes(name, tagOfName.apply(name)))
        && opening.map(first -> first.matcher(moves).lookingAt()).orElse(true);
  }

  public boolean takes(String tag, String value) {
    Pattern wanted = tags.get(tag);
    return wanted == null || wanted.matcher(value).matches();
  }

  public int conditions() {
    return tags.size() + (opening.isPresent() ? 1 : 0);
  }

  private static RecordKind read(YamlFields fields, String game, Optional<String> pack) {
    Map<String, Pattern> tags = new LinkedHashMap<>();
    fields
        .entries("tags")
        .forEach(tag -> tags.put(tag.name().toUpperCase(Locale.ROOT), pattern(tag.value())));
    Map<String, String> settings = new LinkedHashMap<>();
    fields
        .entries("settings")
        .forEach(each -> settings.put(each.name(), each.value().text().orElse("")));
    return new RecordKind(
        game,
        pack,
        fields.require("format").flatMap(node -> node.oneOf(FORMATS)).orElse(""),
        tags,
        fields.get("opening").map(RecordKind::pattern),
        fields.get("board").flatMap(YamlNode::text),
        settings);
  }

  private static Pattern pattern(YamlNode node) {
    try {
      return Pattern.compile(node.text().orElse(""), Pattern.CASE_INSENSITIVE);
    } catch (PatternSyntaxException broken) {
      node.error("this is no regular expression: " + broken.getDescription());
      return Pattern.compile("");
    }
  }
}
