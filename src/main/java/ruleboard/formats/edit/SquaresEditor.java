package ruleboard.formats.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.formats.BoardFile;
import ruleboard.formats.BoardSyntax;
import ruleboard.formats.ItemReader;
import ruleboard.formats.ItemWriter;
import ruleboard.formats.Legend;
import ruleboard.formats.grid.GridReader;
import ruleboard.formats.grid.GridWriter;
import ruleboard.formats.grid.Size;
import ruleboard.formats.grid.TokenGrid;
import ruleboard.formats.grid.Wall;
import ruleboard.pack.Rulebook;
import ruleboard.text.Splice;
import ruleboard.text.Word;
import ruleboard.text.yaml.YamlDocument;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlValue;

/** Changes what a board's file says of its squares: the size, the grid, walls and elements. */
final class SquaresEditor {
  private final YamlDocument document;
  private final Board before;
  private final Board after;
  private final Legend legend;
  private final boolean hasWalls;
  private final @Nullable TokenGrid grid;
  private final ListEditor<Wall> listedWalls;
  private final ListEditor<Element> listedElements;

  /** Reads the grid, so the document must not change between this and {@link #edit}. */
  SquaresEditor(YamlDocument document, BoardFile file, Board after, Rulebook rulebook) {
    this.document = document;
    this.after = after;
    before = file.board();
    hasWalls = BoardSyntax.of(rulebook).has("walls");
    legend = legendOf(after, rulebook);
    Legend old = legendOf(before, file.rulebook());
    grid = gridNode().flatMap(node -> GridReader.read(node, old::knows)).orElse(null);
    ItemReader items = ItemReader.of(file.rulebook());
    listedWalls =
        new ListEditor<>(
            document, "walls", items::wall, wall -> wall.writtenOn(after), YamlValue::row);
    listedElements =
        new ListEditor<>(
            document,
            "elements",
            items::element,
            element -> ItemWriter.element(element, rulebook),
            YamlValue::column);
  }

  void edit() {
    Set<Element> listed = new HashSet<>(listedElements.items());
    Map<Square, String> tokens = new HashMap<>();
    after.squares().forEach(square -> tokens.put(square, token(square, listed)));
    Function<Square, String> tokenAt = square -> requireNonNull(tokens.get(square));
    boolean drawn = grid != null || !tokens.values().stream().allMatch(Floor.PLAIN.token()::equals);
    GridWriter.Style style =
        grid == null
            ? GridWriter.Style.usual(hasWalls)
            : new GridWriter.Style(grid.walled(), grid.lettered(), grid.numbered());

    Set<Wall> walls = Wall.allOf(after);
    Set<Wall> inList = new LinkedHashSet<>(listedWalls.items());
    inList.retainAll(walls);
    Set<Wall> inGrid = new HashSet<>(grid == null ? Set.of() : grid.walls().keySet());
    inGrid.retainAll(walls);
    Set<Wall> mounts = Wall.mountsOf(after);
    boolean drawsWalls = drawn && style.walled();
    if (drawsWalls) {
      // The wall behind a new laser is drawn; one that the designer left out stays out.
      mounts.retainAll(Wall.allOf(before));
    }
    walls.removeIf(wall -> inList.contains(wall) || inGrid.contains(wall) || mounts.contains(wall));
    (drawsWalls ? inGrid : inList).addAll(walls);

    if (drawn) {
      draw(style, tokenAt, inGrid);
    }
    if (grid == null && drawn) {
      document.remove("size");
    } else if (isResized() && document.root().peek("size").isPresent()) {
      document.put("size", YamlValue.inline(Size.of(after).toString()));
    }
    listedWalls.setInAnyOrder(inList, Wall::at);
    if (isResized()) {
      // A wall at the new edge may be written from a square that is gone.
      ItemReader onBoard = ItemReader.within(Size.of(after));
      listedWalls.respell(wall -> onBoard.wall(wall).isEmpty());
    }
    listedElements.setInAnyOrder(legend.notDrawn(after.elements(), tokenAt), Element::at);
  }

  private void draw(GridWriter.Style style, Function<Square, String> tokens, Set<Wall> walls) {
    Optional<List<Splice>> splices =
        grid == null || isResized()
            ? Optional.empty()
            : new GridEditor(grid, tokens, walls).splices();
    if (splices.isPresent()) {
      document.setText(Splice.apply(document.text(), splices.get()));
      return;
    }
    List<String> lines =
        new ArrayList<>(new GridWriter(Size.of(after), style, tokens, walls).lines());
    gridNode().ifPresent(node -> lines.addAll(GridReader.comments(node, legend::knows)));
    document.put("grid", YamlValue.literal(lines));
  }

  /** The token that is written, if it still means what it should, and else a new one. */
  private String token(Square square, Set<Element> listed) {
    String fresh = legend.tokenFor(after, square, element -> !listed.contains(element));
    String written = grid == null ? fresh : grid.token(square).map(Word::text).orElse(fresh);
    Optional<Legend.Meaning> meaning = legend.meaning(written);
    boolean holds =
        meaning.equals(legend.meaning(fresh))
            || (after.floor(square) == Floor.PLAIN
                && !after.marks().containsKey(square)
                && after.elementsAt(square).stream().anyMatch(e -> legend.draws(written, e)));
    return holds ? written : fresh;
  }

  private Legend legendOf(Board board, Rulebook rulebook) {
    Legend tokens = new Legend(rulebook);
    board.players().forEach(tokens::addPlayer);
    ItemReader items = ItemReader.of(rulebook);
    for (YamlNode.Entry entry : document.entries("legend")) {
      items.piece(entry.value()).ifPresent(piece -> tokens.addPiece(entry.name(), piece));
    }
    return tokens;
  }

  private Optional<YamlNode> gridNode() {
    return document.root().peek("grid");
  }

  private boolean isResized() {
    return !Size.of(before).equals(Size.of(after));
  }
}
