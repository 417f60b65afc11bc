package ruleboard.formats.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Fixture;
import ruleboard.board.Floor;
import ruleboard.board.Shape;
import ruleboard.board.Square;

/** A board taken apart, so that things can be taken off it as well as put on. */
public final class Canvas {
  /** One side of a square. */
  public record Edge(Square at, Direction side) {
    public Edge fromOtherSide() {
      return new Edge(at.step(side), side.opposite());
    }
  }

  public final Map<Square, Floor> floors = new HashMap<>();
  public final Map<Square, String> marks;
  public Shape shape;
  public final List<Fixture> fixtures;
  public final List<Element> elements;
  public final List<String> packs;
  public final Map<String, String> settings;
  private final Set<Edge> walls = new HashSet<>();
  private final Board original;

  public Canvas(Board board) {
    original = board;
    shape = board.shape();
    marks = new HashMap<>(board.marks());
    fixtures = new ArrayList<>(board.fixtures());
    elements = new ArrayList<>(board.elements());
    packs = new ArrayList<>(board.packs());
    settings = new LinkedHashMap<>(board.settings());
    for (Square square : board.squares()) {
      floors.put(square, board.floor(square));
      for (Direction side : Direction.values()) {
        if (board.hasWall(square, side)) {
          walls.add(new Edge(square, side));
        }
      }
    }
  }

  public boolean hasWall(Edge edge) {
    return walls.contains(edge);
  }

  public void addWall(Edge edge) {
    walls.add(edge);
  }

  /** Takes a wall down, with whatever is mounted on it. */
  public void removeWall(Edge edge) {
    for (Edge face : List.of(edge, edge.fromOtherSide())) {
      walls.remove(face);
      unmount(face);
    }
  }

  /** Takes off what hangs on one face of a wall. */
  public void unmount(Edge face) {
    fixtures.removeIf(
        each -> !each.numbered() && face.equals(new Edge(each.at(), each.way().opposite())));
  }

  public List<Fixture> fixtures(String noun) {
    return fixtures.stream().filter(each -> each.noun().equals(noun)).toList();
  }

  /** Puts a numbered fixture in the place of the one of its noun with that index. */
  public void replace(int index, Fixture fresh) {
    fixtures.set(
        IntStream.range(0, fixtures.size())
            .filter(at -> fixtures.get(at).noun().equals(fresh.noun()))
            .toArray()[index],
        fresh);
  }

  /** Leaves a square bare. A wall that carries something for the neighbour stays. */
  public void clear(Square square) {
    floors.put(square, Floor.PLAIN);
    marks.remove(square);
    fixtures.removeIf(each -> each.at().equals(square));
    elements.removeIf(element -> element.at().equals(square));
    for (Direction side : Direction.values()) {
      Edge face = new Edge(square, side);
      unmount(face);
      walls.remove(face);
      walls.remove(face.fromOtherSide());
    }
  }

  public Board build() {
    return build(original.name(), original.width(), original.height());
  }

  /** The board in another size, without what would lie outside it. */
  public Board build(String name, int width, int height) {
    Predicate<Square> inside = square -> square.column() < width && square.row() < height;
    BoardBuilder board =
        new BoardBuilder(original.game(), width, height)
            .name(name)
            .description(original.description())
            .players(original.players())
            .shape(shape)
            .cards(original.cards());
    packs.forEach(board::pack);
    settings.forEach(board::setting);
    floors.entrySet().stream()
        .filter(one -> inside.test(one.getKey()))
        .forEach(one -> board.floor(one.getKey(), one.getValue()));
    marks.entrySet().stream()
        .filter(one -> inside.test(one.getKey()))
        .forEach(one -> board.mark(one.getKey(), one.getValue()));
    walls.forEach(edge -> board.wall(edge.at(), edge.side()));
    fixtures.stream().filter(each -> inside.test(each.at())).forEach(board::fixture);
    elements.stream().filter(element -> inside.test(element.at())).forEach(board::element);
    return board.build();
  }
}
