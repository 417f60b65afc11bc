package ruleboard.facts.robots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Plain;

/**
 * A square of a course with all that is fixed to it. There is one object for each square, and one
 * for each place just outside the board.
 *
 * <p>Rules ask the square rather than the board, as in {@code Robot( at.pit )}, because Drools then
 * knows that only a change of {@code at} matters.
 */
@PublicApi
public final class Tile implements Plain {
  /** Where a robot is while it is not on the board. */
  public static final Tile NOWHERE = new Tile(new Square(-Board.MAX_SIDE, -Board.MAX_SIDE));

  private final Square square;
  private final int column;
  private final int row;
  private final int index;
  private final Floor floor;
  private final List<Element> elements;
  private final Tile[] neighbours = new Tile[4];

  /** By direction, how many squares can be seen before a wall or the rim. */
  private final int[] sight = new int[4];

  private final boolean[] walls = new boolean[4];
  private List<Pusher> pushers = List.of();
  private List<Beam> beams = List.of();

  /** A place outside the board. */
  Tile(Square square) {
    this(square, -1, Floor.PLAIN, List.of());
  }

  Tile(Square square, int index, Floor floor, List<Element> elements) {
    this.square = square;
    this.column = square.column();
    this.row = square.row();
    this.index = index;
    this.floor = floor;
    this.elements = elements;
    Arrays.fill(neighbours, this);
  }

  public Square getSquare() {
    return square;
  }

  public boolean isOutside() {
    return index < 0;
  }

  public boolean isPit() {
    return floor == Floor.PIT;
  }

  /** The direction in which its belt leaves, or null if it is no belt. */
  public @Nullable Direction getBelt() {
    return floor.beltDirection();
  }

  public boolean isExpress() {
    return floor.isExpress();
  }

  /** The clockwise quarter turns of its gear: 1, -1, or 0 if it is no gear. */
  public int getGear() {
    if (floor == Floor.GEAR_CLOCKWISE) {
      return 1;
    }
    return floor == Floor.GEAR_COUNTER_CLOCKWISE ? -1 : 0;
  }

  /** Whether it shows a wrench, with or without a hammer. */
  public boolean isWrench() {
    return floor == Floor.WRENCH || floor == Floor.WRENCH_AND_HAMMER;
  }

  public boolean isHammer() {
    return floor == Floor.WRENCH_AND_HAMMER;
  }

  public List<Pusher> getPushers() {
    return pushers;
  }

  /** The board lasers that point at this square with no wall between. */
  public List<Beam> getBeams() {
    return beams;
  }

  public List<Element> getElements() {
    return elements;
  }

  /** Whether an element of that type is here. */
  public boolean has(String type) {
    return element(type) != null;
  }

  /** Whether an element of that type is here whose "registers" list that register. */
  public boolean has(String type, int register) {
    for (Element element : elements) {
      if (element.type().equals(type) && element.lists("registers", register)) {
        return true;
      }
    }
    return false;
  }

  /** Every element of that type that is here. */
  public List<Element> elements(String type) {
    return elements.stream().filter(element -> element.type().equals(type)).toList();
  }

  /** The first element of that type, or null. */
  public @Nullable Element element(String type) {
    for (Element element : elements) {
      if (element.type().equals(type)) {
        return element;
      }
    }
    return null;
  }

  /** The neighbour in a direction, wall or no wall. */
  public Tile next(Direction direction) {
    return neighbours[direction.index()];
  }

  public boolean hasWall(Direction side) {
    return walls[side.index()];
  }

  /** Whether an element of that type sits on an edge, as its attribute {@code side} says. */
  public boolean has(String type, Direction side) {
    return !elements.isEmpty()
        && elements.stream()
            .anyMatch(
                element ->
                    element.type().equals(type)
                        && side.equals(element.attributes().get(Element.SIDE)));
  }

  /** The tiles ahead, through at most so many walls, as far as the edge. */
  public List<Tile> line(Direction way, int throughWalls) {
    List<Tile> line = new ArrayList<>();
    int left = throughWalls;
    for (Tile at = this;
        !at.next(way).isOutside() && (left > 0 || !at.hasWall(way));
        at = at.next(way)) {
      left -= at.hasWall(way) ? 1 : 0;
      line.add(at.next(way));
    }
    return line;
  }

  /** The tiles of the eight around it that it {@link #touches}. */
  public List<Tile> getAround() {
    return Stream.of(Direction.values())
        .flatMap(way -> Stream.of(next(way), next(way).next(way.right())))
        .filter(this::touches)
        .toList();
  }

  /**
   * Whether another tile is one of the eight around it, with no wall between. A corner has two ways
   * round, and one is enough.
   */
  public boolean touches(Tile other) {
    return !isOutside()
        && !other.isOutside()
        && Stream.of(Direction.values())
            .anyMatch(
                way ->
                    !hasWall(way)
                        && (next(way).equals(other)
                            || Stream.of(way.left(), way.right())
                                .anyMatch(
                                    side ->
                                        !next(way).hasWall(side)
                                            && next(way).next(side).equals(other))));
  }

  /** Whether this square lies straight ahead of another, with no wall between. */
  public boolean isInSightOf(Tile viewer, Direction facing) {
    int steps =
        (column - viewer.column) * facing.columnStep() + (row - viewer.row) * facing.rowStep();
    return steps > 0 && steps == distanceTo(viewer) && steps <= viewer.sight[facing.index()];
  }

  /** Whether a straight line from one square passes this one before it gets to another. */
  public boolean isOnTheWay(Tile from, Tile to) {
    return !equals(to) && distanceTo(from) + distanceTo(to) == from.distanceTo(to);
  }

  /** The columns plus the rows between this square and another. */
  public int distanceTo(Tile other) {
    return Math.abs(column - other.column) + Math.abs(row - other.row);
  }

  /** Its place in reading order, or -1 if it is outside. */
  public int index() {
    return index;
  }

  /** Joins this square to a neighbour, whose own sight that way must be known already. */
  void adjoin(Direction direction, Tile neighbour, boolean wall) {
    int side = direction.index();
    neighbours[side] = neighbour;
    walls[side] = wall;
    sight[side] = wall || neighbour.isOutside() ? 0 : neighbour.sight[side] + 1;
  }

  void mount(Pusher pusher) {
    pushers = plus(pushers, pusher);
  }

  void light(Beam beam) {
    beams = plus(beams, beam);
  }

  private static <T> List<T> plus(List<T> items, T item) {
    List<T> longer = new ArrayList<>(items);
    longer.add(item);
    return List.copyOf(longer);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  /** Unlike an identity hash, the same in every run, and so is the order of Drools' indexes. */
  @Override
  public int hashCode() {
    return row * (Board.MAX_SIDE + 1) + column;
  }

  @Override
  public String toString() {
    return isOutside() ? "off the board" : square.toString();
  }

  @Override
  public Object plain() {
    return isOutside() ? toString() : square;
  }
}
