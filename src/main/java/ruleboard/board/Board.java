package ruleboard.board;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An immutable board: its squares, what stands on them, and the rules that it asks for. */
@PublicApi
public final class Board {
  /** The longest side that a board may have. */
  public static final int MAX_SIDE = 256;

  private final Shape shape;
  private final String game;
  private final String name;
  private final String description;
  private final int width;
  private final int height;
  private final Floor[] floors;
  private final byte[] wallSides;
  private final List<String> players;
  private final Map<Square, String> marks;
  private final List<String> packs;
  private final Map<String, String> settings;
  private final Map<String, List<CardKind>> cards;
  private final List<Fixture> fixtures;
  private final Map<String, List<Fixture>> fixturesByNoun;
  private final List<Element> elements;
  private final Map<Square, List<Element>> elementsBySquare;

  Board(BoardBuilder from) {
    shape = from.shape;
    game = from.game;
    name = from.name;
    description = from.description;
    width = from.width;
    height = from.height;
    floors = from.floors.clone();
    wallSides = from.wallSides.clone();
    players = List.copyOf(from.players);
    marks = Collections.unmodifiableMap(new TreeMap<>(from.marks));
    packs = List.copyOf(from.packs);
    settings = Collections.unmodifiableMap(new LinkedHashMap<>(from.settings));
    cards = Collections.unmodifiableMap(new LinkedHashMap<>(from.cards));
    fixtures = from.fixtures.stream().sorted(Fixture.ORDER).toList();
    fixturesByNoun =
        fixtures.stream()
            .collect(Collectors.groupingBy(Fixture::noun, Collectors.toUnmodifiableList()));
    elements = from.elementsInOrder();
    elementsBySquare =
        elements.stream()
            .collect(Collectors.groupingBy(Element::at, Collectors.toUnmodifiableList()));
  }

  /** Not public API. */
  public Shape shape() {
    return shape;
  }

  public String game() {
    return game;
  }

  public String name() {
    return name;
  }

  public String description() {
    return description;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public boolean contains(Square square) {
    return square.column() >= 0
        && square.column() < width
        && square.row() >= 0
        && square.row() < height;
  }

  /** A square's place in reading order, from 0. */
  public int indexOf(Square square) {
    return square.row() * width + square.column();
  }

  /** Every square, in reading order. */
  public List<Square> squares() {
    return new AbstractList<>() {
      @Override
      public Square get(int index) {
        Objects.checkIndex(index, size());
        return new Square(index % width, index / width);
      }

      @Override
      public int size() {
        return floors.length;
      }
    };
  }

  /** The floor of a square; one off the board is plain. */
  public Floor floor(Square square) {
    return contains(square) ? floors[indexOf(square)] : Floor.PLAIN;
  }

  /** Whether a wall stands on that side of a square of the board, whoever's wall it is. */
  public boolean hasWall(Square square, Direction side) {
    return contains(square) && (wallSides[indexOf(square)] & (1 << side.index())) != 0;
  }

  /** The players of a game of marks, in turn order. A course has none. */
  public List<String> players() {
    return players;
  }

  /** The player who sits after another; the first sits after the last. */
  @SuppressWarnings("ReferenceEquality") // A short cut for the commonest cases.
  public String playerAfter(String player) {
    int next =
        players.get(0) == player
            ? 1
            : players.get(players.size() - 1) == player
                ? players.size()
                : players.indexOf(player) + 1;
    return players.get(next == players.size() ? 0 : next);
  }

  /** The marks that are there before the first move, in reading order. */
  public Map<Square, String> marks() {
    return marks;
  }

  /** The names of the optional packs that the board asks for. */
  public List<String> packs() {
    return packs;
  }

  /** The board's own values for settings, as text. */
  public Map<String, String> settings() {
    return settings;
  }

  /** The sets of cards that the board lists itself. Not public API. */
  public Map<String, List<CardKind>> cards() {
    return cards;
  }

  /** Not public API. */
  public List<Fixture> fixtures() {
    return fixtures;
  }

  /** Not public API. */
  public List<Fixture> fixtures(String noun) {
    return fixturesByNoun.getOrDefault(noun, List.of());
  }

  /** The elements whose types packs declare, in reading order. */
  public List<Element> elements() {
    return elements;
  }

  public List<Element> elementsAt(Square square) {
    return elementsBySquare.getOrDefault(square, List.of());
  }

  /** Whether an element of that type is on the square. */
  public boolean has(Square square, String type) {
    return elementsAt(square).stream().anyMatch(element -> element.type().equals(type));
  }

  /** Where a square of this board lies once the board is turned clockwise. */
  public Square afterTurning(Square square, int quarters) {
    int fromRight = width - 1 - square.column();
    int fromBottom = height - 1 - square.row();
    return switch (quarters & 3) {
      case 1 -> new Square(fromBottom, square.column());
      case 2 -> new Square(fromRight, fromBottom);
      case 3 -> new Square(square.row(), fromRight);
      default -> square;
    };
  }

  /** This board turned clockwise by quarter turns, with everything on it. */
  public Board turned(int quarters) {
    boolean sideways = (quarters & 1) == 1;
    BoardBuilder turned =
        new BoardBuilder(game, sideways ? height : width, sideways ? width : height)
            .name(name)
            .description(description)
            .players(players)
            .paste(this, new Square(0, 0), quarters);
    packs.forEach(turned::pack);
    settings.forEach(turned::setting);
    turned.cards(cards);
    fixtures.stream()
        .filter(Fixture::numbered)
        .forEach(each -> turned.fixture(each.moved(afterTurning(each.at(), quarters), quarters)));
    return turned.build();
  }

  /** A board with no squares, for other players. Not public API. */
  public Board seating(List<String> names) {
    BoardBuilder seated =
        new BoardBuilder(game, width, height)
            .name(name)
            .description(description)
            .players(names)
            .shape(shape)
            .cards(cards);
    packs.forEach(seated::pack);
    settings.forEach(seated::setting);
    return seated.build();
  }

  private List<Object> parts() {
    return List.of(
        shape,
        game,
        name,
        description,
        width,
        players,
        marks,
        packs,
        settings,
        cards,
        fixtures,
        elements);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && parts().equals(board.parts())
        && Arrays.equals(floors, board.floors)
        && Arrays.equals(wallSides, board.wallSides);
  }

  @Override
  public int hashCode() {
    return Objects.hash(parts(), Arrays.hashCode(floors), Arrays.hashCode(wallSides));
  }

  @Override
  public String toString() {
    return "%s (%s, %dx%d)".formatted(name, game, width, height);
  }

  /** The squares from one onwards in a direction, as far as the first wall or the edge. */
  public List<Square> lineOfSight(Square from, Direction way) {
    List<Square> line = new ArrayList<>(List.of(from));
    for (Square at = from; !hasWall(at, way) && contains(at.step(way)); at = at.step(way)) {
      line.add(at.step(way));
    }
    return line;
  }
}
