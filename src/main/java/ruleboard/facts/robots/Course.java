package ruleboard.facts.robots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/** The global {@code board} of RoboRally: a board as linked {@link Tile}s. */
@PublicApi
public final class Course {
  private final Board board;
  private final Tile[] tiles;
  private final Map<Square, Tile> outside = new ConcurrentHashMap<>();

  public Course(Board board) {
    this.board = board;
    tiles = new Tile[board.squares().size()];
    Arrays.setAll(tiles, this::newTile);
    for (int index = 0; index < tiles.length; index++) {
      adjoin(tiles[index], Direction.NORTH);
      adjoin(tiles[index], Direction.WEST);
      adjoin(tiles[tiles.length - 1 - index], Direction.SOUTH);
      adjoin(tiles[tiles.length - 1 - index], Direction.EAST);
    }
    Fixtures.pushersOn(board).forEach(pusher -> tile(pusher.at()).mount(pusher));
    for (Laser laser : Fixtures.lasersOn(board)) {
      Beam beam = new Beam(tile(laser.at()), laser.beams(), laser.fires());
      board.lineOfSight(laser.at(), laser.fires()).forEach(square -> tile(square).light(beam));
    }
  }

  public int width() {
    return board.width();
  }

  public int height() {
    return board.height();
  }

  /** The tile of a square. One beyond the edge, however far, is {@code outside}. */
  public Tile tile(Square square) {
    return board.contains(square)
        ? tiles[board.indexOf(square)]
        : outside.computeIfAbsent(square, Tile::new);
  }

  public Tile tile(String name) {
    return tile(Square.of(name));
  }

  /** Every element of a type, in reading order. */
  public List<Element> elements(String type) {
    return board.elements().stream().filter(element -> element.type().equals(type)).toList();
  }

  /** Every square and facing in a ring around a square: ring 1 is its eight neighbours. */
  public List<Place> placesInRing(Tile centre, int ring) {
    List<Place> places = new ArrayList<>();
    Square middle = centre.getSquare();
    for (int down = -ring; down <= ring; down++) {
      int step = Math.abs(down) == ring ? 1 : 2 * ring;
      for (int across = -ring; across <= ring; across += step) {
        Square square = new Square(middle.column() + across, middle.row() + down);
        if (board.contains(square)) {
          places.addAll(Place.allOn(tile(square)));
        }
      }
    }
    return places;
  }

  private Tile newTile(int index) {
    Square square = board.squares().get(index);
    return new Tile(square, index, board.floor(square), board.elementsAt(square));
  }

  private void adjoin(Tile tile, Direction direction) {
    Square next = tile.getSquare().step(direction);
    tile.adjoin(direction, tile(next), board.hasWall(tile.getSquare(), direction));
  }
}
