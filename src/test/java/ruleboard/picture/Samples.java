package ruleboard.picture;

import static ruleboard.board.Direction.EAST;
import static ruleboard.board.Direction.NORTH;
import static ruleboard.board.Direction.SOUTH;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Location;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.FlagSite;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.pack.ElementType;

/** Boards for the pictures' tests. */
final class Samples {
  static final Map<String, ElementType> TYPES =
      Map.of(
          "press", type("press", "Flattens the robot under it.", "X", "✕", "#b33"),
          "gate", type("gate", "", "@", "◎", "#36c"));

  private Samples() {}

  static ElementType type(String name, String about, String token, String glyph, String colour) {
    return new ElementType(name, about, token, Map.of(), glyph, colour, Location.of("pack.yaml"));
  }

  /** A course from rows of floor tokens. */
  static BoardBuilder course(String... rows) {
    BoardBuilder board = new BoardBuilder("roborally", rows[0].split(" +").length, rows.length);
    for (int row = 0; row < rows.length; row++) {
      String[] tokens = rows[row].split(" +");
      for (int column = 0; column < tokens.length; column++) {
        String token = tokens[column];
        board.floor(
            new Square(column, row),
            Arrays.stream(Floor.values()).filter(f -> f.token().equals(token)).findAny().get());
      }
    }
    return board;
  }

  static BoardBuilder marks(int width, int height, String... players) {
    return new BoardBuilder("lines", width, height).players(List.of(players));
  }

  static Element element(String type, String at, String attribute, Object value) {
    return new Element(type, Square.of(at), Map.of(attribute, value));
  }

  /** A course with one of everything. */
  static BoardBuilder works() {
    return course(".  >> vv R  .", "O  cw v  U  .", ".  .  .  .  ccw", ".  .  .  .  .")
        .name("Works")
        .wall(Square.of("e3"), EAST)
        .wall(Square.of("e3"), SOUTH)
        .fixture(new Laser(Square.of("a3"), EAST, 2))
        .fixture(new Laser(Square.of("e1"), SOUTH, 1))
        .fixture(new Pusher(Square.of("a1"), SOUTH, List.of(1, 3, 5)))
        .fixture(new FlagSite(Square.of("d1")))
        .fixture(new Dock(Square.of("a4"), NORTH))
        .element(element("press", "c4", "registers", List.of(2, 4)));
  }
}
