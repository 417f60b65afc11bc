package ruleboard.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Puts a board together. It trusts its caller: the readers check what people write. */
public final class BoardBuilder {
  final String game;
  final int width;
  final int height;
  final Floor[] floors;
  final byte[] wallSides;
  final Map<Square, String> marks = new HashMap<>();
  final List<String> packs = new ArrayList<>();
  final Map<String, String> settings = new LinkedHashMap<>();
  final Map<String, List<CardKind>> cards = new LinkedHashMap<>();
  final List<Fixture> fixtures = new ArrayList<>();
  String name = "";
  String description = "";
  List<String> players = List.of();
  Shape shape = Shape.GRID;
  private final List<Element> elements = new ArrayList<>();

  public BoardBuilder(String game, int width, int height) {
    this.game = game;
    this.width = width;
    this.height = height;
    floors = new Floor[width * height];
    wallSides = new byte[width * height];
    Arrays.fill(floors, Floor.PLAIN);
  }

  public BoardBuilder name(String text) {
    name = text;
    return this;
  }

  public BoardBuilder description(String text) {
    description = text;
    return this;
  }

  public BoardBuilder players(List<String> names) {
    players = names;
    return this;
  }

  /** Not public API. */
  public BoardBuilder shape(Shape own) {
    shape = own;
    return this;
  }

  public BoardBuilder pack(String pack) {
    if (!packs.contains(pack)) {
      packs.add(pack);
    }
    return this;
  }

  public BoardBuilder setting(String setting, String value) {
    settings.put(setting, value);
    return this;
  }

  /** Not public API. */
  public BoardBuilder cards(Map<String, List<CardKind>> sets) {
    cards.putAll(sets);
    return this;
  }

  public BoardBuilder floor(Square at, Floor floor) {
    floors[at.row() * width + at.column()] = floor;
    return this;
  }

  public BoardBuilder mark(Square at, String player) {
    marks.put(at, player);
    return this;
  }

  /** Adds a wall, which the square on its other side has too. */
  public BoardBuilder wall(Square at, Direction side) {
    addWallSide(at, side);
    addWallSide(at.step(side), side.opposite());
    return this;
  }

  /** Adds a fixture, and the wall that it hangs on. */
  public BoardBuilder fixture(Fixture fixture) {
    fixtures.add(fixture);
    return fixture.numbered() ? this : wall(fixture.at(), fixture.way().opposite());
  }

  public BoardBuilder element(Element element) {
    elements.add(element);
    return this;
  }

  /**
   * Lays another board on this one, turned clockwise, with its top left at a square. Its numbered
   * fixtures, packs and settings stay behind.
   */
  public BoardBuilder paste(Board part, Square topLeft, int quarters) {
    UnaryOperator<Square> place =
        square -> {
          Square turned = part.afterTurning(square, quarters);
          return new Square(turned.column() + topLeft.column(), turned.row() + topLeft.row());
        };
    for (Square square : part.squares()) {
      floor(place.apply(square), part.floor(square).turned(quarters));
      for (Direction side : Direction.values()) {
        if (part.hasWall(square, side)) {
          wall(place.apply(square), side.turned(quarters));
        }
      }
    }
    part.marks().forEach((square, player) -> mark(place.apply(square), player));
    part.fixtures().stream()
        .filter(each -> !each.numbered())
        .forEach(each -> fixture(each.moved(place.apply(each.at()), quarters)));
    for (Element element : part.elements()) {
      Map<String, Object> attributes = new HashMap<>(element.attributes());
      attributes.replaceAll(
          (key, value) -> value instanceof Direction way ? way.turned(quarters) : value);
      element(new Element(element.type(), place.apply(element.at()), attributes));
    }
    return this;
  }

  public Board build() {
    return new Board(this);
  }

  // A fixed order makes boards equal however their files list these.
  List<Element> elementsInOrder() {
    return sorted(
        elements,
        Comparator.comparing(Element::at)
            .thenComparing(Element::type)
            .thenComparing(element -> element.attributes().toString()));
  }

  private static <T> List<T> sorted(List<T> items, Comparator<T> order) {
    return items.stream().sorted(order).toList();
  }

  private void addWallSide(Square at, Direction side) {
    if (at.column() >= 0 && at.column() < width && at.row() >= 0 && at.row() < height) {
      wallSides[at.row() * width + at.column()] |= (byte) (1 << side.index());
    }
  }
}
