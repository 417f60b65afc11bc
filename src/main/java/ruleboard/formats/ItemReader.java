package ruleboard.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Square;
import ruleboard.formats.Legend.Piece;
import ruleboard.formats.grid.Size;
import ruleboard.formats.grid.Wall;
import ruleboard.pack.Attributes;
import ruleboard.pack.ElementType;
import ruleboard.pack.Rulebook;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.Word;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** Reads one item of a board's lists: a square, a wall or an element. */
public final class ItemReader {
  private static final List<String> DIRECTIONS = List.of("north", "east", "south", "west");

  /** A square and a direction. */
  public record Pointed(Square at, Direction way) {}

  private final @Nullable Size size;
  private final Map<String, ElementType> types;
  private final int lastRegister;
  private final Function<String, Optional<String>> adviceOnElement;

  /**
   * Makes a reader for one board.
   *
   * @param size null if an error has left it unknown
   * @param adviceOnElement names the pack that would declare an unknown element
   */
  ItemReader(
      @Nullable Size size,
      Map<String, ElementType> types,
      int lastRegister,
      Function<String, Optional<String>> adviceOnElement) {
    this.size = size;
    this.types = types;
    this.lastRegister = lastRegister;
    this.adviceOnElement = adviceOnElement;
  }

  /** A reader for squares and walls only. */
  public static ItemReader within(@Nullable Size size) {
    return new ItemReader(size, Map.of(), Integer.MAX_VALUE, name -> Optional.empty());
  }

  /** A reader for a board that is known to be free of errors. */
  public static ItemReader of(Rulebook rulebook) {
    return new ItemReader(
        null, rulebook.elements(), rulebook.mostRegisters(), name -> Optional.empty());
  }

  public Optional<Square> square(YamlNode node) {
    return node.word("a square, such as c4").flatMap(word -> square(word.text(), node));
  }

  public Optional<Wall> wall(YamlNode node) {
    return pointed(node, "side", null).map(wall -> new Wall(wall.at(), wall.way()));
  }

  public Optional<Element> element(YamlNode node) {
    if (!isMap(node, "{type: crusher, at: c2}")) {
      return Optional.empty();
    }
    Optional<ElementType> type = typeIn(node);
    YamlFields fields = node.fields(keys(node, type, List.of("type", "at")));
    fields.require("type");
    Optional<Square> at = fields.require("at").flatMap(this::square);
    return type.map(known -> piece(known, fields)).flatMap(piece -> at.map(piece::at));
  }

  /** What a token of the legend stands for: an element's type, alone or with attributes. */
  public Optional<Piece> piece(YamlNode node) {
    if (!node.isMap()) {
      return type(node).map(type -> new Piece(type.name(), type.attributes()));
    }
    Optional<ElementType> type = typeIn(node);
    YamlFields fields = node.fields(keys(node, type, List.of("type")));
    fields.require("type");
    return type.map(known -> piece(known, fields));
  }

  private Piece piece(ElementType type, YamlFields fields) {
    Map<String, Object> attributes = new HashMap<>(type.attributes());
    attributes.replaceAll(
        (name, usual) ->
            fields
                .get(name)
                .flatMap(value -> Attributes.read(name, value, usual, lastRegister))
                .orElse(usual));
    return new Piece(type.name(), attributes);
  }

  /** With no known type, any key might be one of its attributes. */
  private static List<String> keys(YamlNode node, Optional<ElementType> type, List<String> fixed) {
    List<String> keys = new ArrayList<>(fixed);
    if (type.isPresent()) {
      keys.addAll(type.get().attributes().keySet());
    } else {
      node.entries().stream()
          .map(YamlNode.Entry::name)
          .filter(name -> NearWord.to(name, fixed).isEmpty())
          .limit(20)
          .forEach(keys::add);
    }
    return keys;
  }

  private Optional<ElementType> typeIn(YamlNode node) {
    return node.peek("type").flatMap(this::type);
  }

  private Optional<ElementType> type(YamlNode node) {
    Optional<String> typed = node.word("an element's type").map(Mention::text);
    Optional<ElementType> type =
        typed.flatMap(name -> Scalars.among(name, types.keySet())).map(types::get);
    if (typed.isPresent() && type.isEmpty() && !node.findings().isFull()) {
      String name = typed.get();
      String hint =
          types.isEmpty()
              ? "; no pack in \"rules\" declares elements"
              : NearWord.hint(name, types.keySet());
      node.error(
          "unknown element " + Findings.quoted(name) + adviceOnElement.apply(name).orElse(hint));
    }
    return type;
  }

  public Optional<List<Integer>> registers(YamlNode list) {
    return Attributes.registers(list, lastRegister);
  }

  /** Takes the key of the direction, and the one that goes without saying if one does. */
  public Optional<Pointed> pointed(YamlNode node, String key, @Nullable Direction usual) {
    Optional<Square> at;
    Optional<Direction> way = Optional.ofNullable(usual);
    if (node.isMap()) {
      YamlFields fields = node.fields(List.of("at", key));
      at = fields.require("at").flatMap(this::square);
      Optional<YamlNode> given = usual == null ? fields.require(key) : fields.get(key);
      way = given.isPresent() ? Attributes.direction(given.get()) : way;
    } else {
      String what = "a square and a direction, such as \"a3 north\"";
      List<Word> words = new Word(node.rawText(what).orElse(""), 0, false).words();
      if (words.size() > 2 || words.size() < (usual == null ? 2 : 1)) {
        node.expected(what);
        return Optional.empty();
      }
      at = square(words.get(0).text(), node);
      way = words.size() == 2 ? direction(words.get(1), node) : way;
    }
    return at.isPresent() && way.isPresent()
        ? Optional.of(new Pointed(at.get(), way.get()))
        : Optional.empty();
  }

  private static Optional<Direction> direction(Word word, YamlNode node) {
    Optional<Direction> direction = Direction.parse(word.text());
    if (direction.isEmpty()) {
      String written = node.findings().source().text().substring(node.start(), node.end());
      node.findings()
          .error(
              node.start() + Math.max(0, written.lastIndexOf(word.text())),
              "unknown direction "
                  + Findings.quoted(word.text())
                  + NearWord.hint(word.text(), DIRECTIONS));
    }
    return direction;
  }

  private Optional<Square> square(String text, YamlNode node) {
    Optional<Square> square = Square.parse(text);
    if (square.isEmpty()) {
      String swapped = text.replaceFirst("^([0-9]+)([a-zA-Z]+)$", "$2$1");
      node.error(
          Findings.quoted(text)
              + " is not a square"
              + Square.parse(swapped)
                  .map(meant -> "; did you mean \"" + meant + "\"?")
                  .orElse(
                      text.matches("(?s).*[0-9][, ].*")
                          ? "; write several as a list, such as [a1, b2]"
                          : "; write a column and a row, such as c4"));
    } else if (size != null && !size.contains(square.get())) {
      node.error(
          "%s is off the board, which runs from a1 to %s"
              .formatted(square.get(), size.lastSquare()));
      return Optional.empty();
    }
    return square;
  }

  public static boolean isMap(YamlNode node, String example) {
    if (!node.isMap()) {
      node.expected("entries such as " + example);
    }
    return node.isMap();
  }
}
