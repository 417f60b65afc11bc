package ruleboard.kits.pieces.board;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Floor;
import ruleboard.board.Location;
import ruleboard.board.Square;
import ruleboard.facts.pieces.Compass;
import ruleboard.facts.pieces.Plan;
import ruleboard.formats.Places;
import ruleboard.formats.grid.Size;
import ruleboard.game.Notation;
import ruleboard.pack.Rulebook;
import ruleboard.text.Findings;
import ruleboard.text.Words;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlNode;

/** Reads a board of pieces, and finds all its errors on the way. */
final class PlanReader {
  static final List<String> USUAL_PLAYERS = List.of("White", "Black");
  private static final List<String> SIDES = List.of("top", "bottom", "left", "right");

  /** Hexes, ways and groups keep several tables of this size. */
  private static final int MOST_PLACES = 4096;

  private final YamlNode root;
  private final Keys keys;
  private final Rulebook rulebook;
  private final Plan.Cells cells;
  private final List<String> players;
  private final boolean rowsUp;
  private final int skip;
  private List<Integer> columns = List.of();
  private List<Integer> rows = List.of();

  PlanReader(YamlNode root, Keys keys, Rulebook rulebook) {
    this.root = root;
    this.keys = keys;
    this.rulebook = rulebook;
    cells = choice(keys.get("cells"), Plan.Cells.SQUARES);
    players = players();
    rowsUp =
        !keys.get("rows")
            .flatMap(node -> node.oneOf(List.of("up", "down")))
            .equals(Optional.of("down"));
    skip =
        keys.get("skip")
            .flatMap(
                node -> node.oneOf(IntStream.range(1, 26).mapToObj(Square::columnName).toList()))
            .map(letter -> letter.charAt(0) - 'a')
            .orElse(-1);
  }

  Optional<BoardBuilder> read(Places places) {
    if (cells == Plan.Cells.NONE) {
      return Optional.of(table());
    }
    Optional<YamlNode> drawn = keys.shape().flatMap(layer -> layer.get("grid"));
    List<List<PieceGrid.Token>> grid =
        drawn
            .flatMap(
                node ->
                    node.rawText("a grid")
                        .map(
                            text ->
                                PieceGrid.read(
                                    text, node.findings().source().text(), node.start())))
            .orElse(List.of());
    Optional<Size> size = size(drawn, grid);
    if (size.isEmpty()) {
      return Optional.empty();
    }
    int skipped = skip < size.get().width() ? skip : -1;
    columns =
        IntStream.range(0, size.get().width())
            .map(column -> skipped >= 0 && column >= skipped ? column + 1 : column)
            .boxed()
            .toList();
    rows =
        IntStream.range(0, size.get().height())
            .map(row -> rowsUp ? size.get().height() - 1 - row : row)
            .boxed()
            .toList();
    BoardBuilder board =
        new BoardBuilder(rulebook.game(), columns.get(columns.size() - 1) + 1, rows.size())
            .players(players);
    rows.stream()
        .filter(row -> skipped >= 0)
        .forEach(row -> board.floor(new Square(skipped, row), Floor.BLOCKED));
    Plan plan = plan(skipped);
    Set<Square> onLines = plan.lines().stream().flatMap(List::stream).collect(toSet());
    Predicate<Square> exists =
        square -> plan.cells() != Plan.Cells.POINTS || onLines.contains(square);
    squares().filter(exists.negate()).forEach(square -> board.floor(square, Floor.BLOCKED));
    Map<Square, Location> written = new HashMap<>();
    for (int line = 0; line < grid.size(); line++) {
      for (int place = 0; place < columns.size(); place++) {
        Square square = new Square(columns.get(place), rows.get(line));
        PieceGrid.Token token = grid.get(line).get(place);
        Findings findings = drawn.orElseThrow().findings();
        written.put(square, findings.source().locate(token.offset()));
        put(token.text(), square, exists.test(square), plan, board)
            .ifPresent(error -> findings.error(token.offset(), square, error));
      }
    }
    places.squares = square -> written.getOrDefault(square, places.start());
    return Optional.of(board.shape(plan));
  }

  private BoardBuilder table() {
    keys.shape()
        .flatMap(layer -> layer.get("grid").or(() -> layer.get("size")))
        .ifPresent(
            node -> node.error("this game is played without a board: it has \"cells: none\""));
    keys.declared("pieces")
        .forEach(entry -> entry.key().error("with \"cells: none\" a piece has nowhere to stand"));
    return new BoardBuilder(rulebook.game(), 0, 0).players(players).shape(plan(-1));
  }

  private boolean hasOpenSeats() {
    return cells == Plan.Cells.NONE && keys.get("players").isEmpty();
  }

  static <T extends Enum<T>> T choice(Optional<YamlNode> node, T usual) {
    List<T> all = List.of(usual.getDeclaringClass().getEnumConstants());
    List<String> names = all.stream().map(each -> each.name().toLowerCase(Locale.ROOT)).toList();
    return node.flatMap(given -> given.oneOf(names))
        .map(name -> all.get(names.indexOf(name)))
        .orElse(usual);
  }

  private List<String> players() {
    Optional<YamlNode> list = keys.get("players");
    List<String> names =
        list.map(
                node ->
                    node.items().stream()
                        .flatMap(item -> item.word("a player's name").stream())
                        .map(Mention::text)
                        .toList())
            .orElse(hasOpenSeats() ? UsualSeats.of(rulebook.minPlayers()) : USUAL_PLAYERS);
    if (names.size() < rulebook.minPlayers() || names.size() > rulebook.maxPlayers()) {
      list.orElse(root)
          .error(
              "these rules are for %s players, and the board has %d"
                  .formatted(
                      rulebook.minPlayers() == rulebook.maxPlayers()
                          ? rulebook.minPlayers()
                          : rulebook.minPlayers() + " to " + rulebook.maxPlayers(),
                      names.size()));
    } else if (names.stream().map(Scalars::fold).distinct().count() < names.size()
        || names.stream().anyMatch(name -> name.contains(" ") || Square.parse(name).isPresent())) {
      list.orElse(root)
          .error("each player needs a name of their own, which holds no space and is no place's");
    } else {
      return names;
    }
    return USUAL_PLAYERS;
  }

  private Optional<Size> size(Optional<YamlNode> drawn, List<List<PieceGrid.Token>> grid) {
    Optional<YamlNode> node = keys.shape().flatMap(layer -> layer.get("size"));
    Optional<Size> size =
        node.flatMap(
            given ->
                given
                    .word("a size such as 8x8")
                    .flatMap(word -> Size.parse(word.text(), given::error)));
    if (keys.shape().isEmpty()) {
      root.error("a board needs a \"size\" or a \"grid\"");
    } else if (drawn.isPresent()) {
      Optional<Size> written = size;
      size = sizeOf(drawn.get(), grid);
      size.filter(found -> written.isPresent() && !written.get().equals(found))
          .ifPresent(
              found ->
                  node.orElseThrow()
                      .error(
                          "the size says %s, but the grid is %s"
                              .formatted(written.orElseThrow(), found)));
    }
    if (size.isPresent()
        && (size.get().width() * size.get().height() > MOST_PLACES
            || Math.max(size.get().width(), size.get().height()) >= Board.MAX_SIDE)) {
      drawn
          .or(() -> node)
          .orElseThrow()
          .error(
              "%s is too large: a board of pieces has at most %d places, and under %d on a side"
                  .formatted(size.get(), MOST_PLACES, Board.MAX_SIDE));
      return Optional.empty();
    }
    return size;
  }

  private static Optional<Size> sizeOf(YamlNode drawn, List<List<PieceGrid.Token>> grid) {
    if (grid.isEmpty() || grid.get(0).isEmpty()) {
      drawn.error("the grid is empty");
      return Optional.empty();
    }
    int width = grid.get(0).size();
    Optional<List<PieceGrid.Token>> odd =
        grid.stream().filter(row -> row.size() != width).findFirst();
    odd.ifPresent(
        row ->
            drawn
                .findings()
                .error(
                    row.isEmpty() ? drawn.start() : row.get(0).offset(),
                    "this row has %s, and the first has %d; put a space between two places"
                        .formatted(Words.count(row.size(), "place"), width)));
    return odd.isPresent() ? Optional.empty() : Optional.of(new Size(width, grid.size()));
  }

  private Plan plan(int skipped) {
    List<List<Square>> lines =
        keys.get("lines").map(YamlNode::items).orElse(List.of()).stream()
            .map(this::places)
            .toList();
    if (cells == Plan.Cells.POINTS && lines.isEmpty()) {
      keys.get("cells")
          .orElseThrow()
          .error("a board of points needs \"lines\", such as [a1 d1 g1, a1 a4 a7]");
    }
    Map<String, Map<String, List<Square>>> zones = new LinkedHashMap<>();
    keys.entries("zones")
        .forEach(zone -> zones.put(zone.name(), byPlayer(zone.value(), this::places)));
    Map<String, String> signs = new LinkedHashMap<>();
    keys.entries("signs")
        .forEach(
            sign ->
                sign.key()
                    .oneOf(zones.keySet())
                    .ifPresent(zone -> signs.put(zone, sign.value().text().orElse(""))));
    Map<String, Integer> given =
        keys.get("ahead")
            .map(
                node ->
                    byPlayer(
                        node,
                        way -> way.oneOf(Compass.NAMES).map(Compass.NAMES::indexOf).orElse(0)))
            .orElse(Map.of());
    List<Integer> ahead =
        IntStream.range(0, players.size())
            .mapToObj(
                seat ->
                    given.getOrDefault(
                        players.get(seat),
                        given.getOrDefault("", players.size() == 2 ? 4 * seat : 2 * seat % 8)))
            .toList();
    return new Plan(
        cells,
        choice(keys.get("look"), Plan.Look.PLAIN),
        rowsUp,
        skipped,
        lines,
        zones,
        signs,
        ahead,
        Declarations.kinds(keys, players),
        Declarations.counters(keys, players, squares().map(Square::toString).toList()),
        keys.get("notation")
            .flatMap(node -> node.oneOf(List.of("dashed", "plain")))
            .equals(Optional.of("plain")),
        keys.get("first").flatMap(node -> node.oneOf(players)).orElse(players.get(0)),
        hasOpenSeats(),
        keys.written());
  }

  /** A value for all, under the empty name, or one for each player, by name or in a list. */
  private <T> Map<String, T> byPlayer(YamlNode node, Function<YamlNode, T> read) {
    Map<String, T> values = new LinkedHashMap<>();
    if (node.isMap()) {
      node.entries()
          .forEach(
              entry ->
                  entry
                      .key()
                      .oneOf(players)
                      .ifPresent(player -> values.put(player, read.apply(entry.value()))));
    } else if (node.isList() && node.items().size() == players.size()) {
      players.forEach(player -> values.put(player, read.apply(node.items().get(values.size()))));
    } else if (node.isList()) {
      node.error("a list here has one entry for each player, and there are " + players.size());
    } else {
      values.put("", read.apply(node));
    }
    return values;
  }

  /** Places by name, and whole rows, columns and sides. */
  private List<Square> places(YamlNode node) {
    List<Square> places = new ArrayList<>();
    Iterator<String> words =
        Notation.split(Scalars.fold(node.text().orElse("")), "[\\s,]+").iterator();
    while (words.hasNext()) {
      String word = words.next();
      String whole =
          word.matches("row|column") && words.hasNext() ? word + " " + words.next() : word;
      List<Square> named = squares().filter(meaning(whole)).toList();
      if (named.isEmpty()) {
        node.error(
            "there is no %s on this board; write a place such as a1, row 2, row -2, column c, or %s"
                .formatted(Findings.quoted(whole), String.join(", ", SIDES)));
      }
      places.addAll(named);
    }
    return places;
  }

  private Predicate<Square> meaning(String word) {
    if (word.matches("row -?\\d{1,3}")) {
      int number = Integer.parseInt(word.substring("row ".length()));
      return square -> square.row() == (number < 0 ? rows.size() + number : number - 1);
    }
    return switch (word) {
      case "top" -> square -> square.row() == rows.get(0);
      case "bottom" -> square -> square.row() == rows.get(rows.size() - 1);
      case "left" -> square -> square.column() == 0;
      case "right" -> square -> square.column() == columns.get(columns.size() - 1);
      default ->
          square ->
              word.equals(square.toString())
                  || word.equals("column " + Square.columnName(square.column()));
    };
  }

  private Stream<Square> squares() {
    return rows.stream()
        .sorted()
        .flatMap(row -> columns.stream().map(column -> new Square(column, row)));
  }

  /** Puts a token of the grid on the board, or says why it cannot be. */
  private static Optional<String> put(
      String token, Square square, boolean exists, Plan plan, BoardBuilder board) {
    List<String> known = plan.kinds().stream().flatMap(kind -> kind.tokens().stream()).toList();
    boolean counts =
        token.matches("\\d{1,6}")
            && plan.counters().stream().anyMatch(counter -> counter.of() == Plan.Holder.PLACE);
    if (token.equals("#")) {
      board.floor(square, Floor.BLOCKED);
    } else if (!known.contains(token) && !counts && !token.equals(".")) {
      return Optional.of(
          "unknown token %s; this game has %s"
              .formatted(
                  Findings.quoted(token),
                  String.join(" ", Stream.concat(Stream.of(".", "#"), known.stream()).toList())));
    } else if (!token.equals(".")) {
      board.mark(square, token);
      return exists
          ? Optional.empty()
          : Optional.of(square + " is on no line, so nothing can stand there");
    }
    return Optional.empty();
  }
}
