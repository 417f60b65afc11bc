package ruleboard.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.text.Texts;

/** What a board holds that a legend must explain, and the words that both legends use. */
final class Captions {
  static final String WALL = "wall";
  static final String FLAG = "flag";
  static final String DOCK = "dock: number and facing";
  static final String PUSHER = "pusher: direction and registers";
  static final String ROBOT = "robot: number and facing";
  static final String ROBOT_DOWN = "robot, powered down";

  private Captions() {}

  /** One floor of each kind on the board but the plain one; the belts among them run east. */
  static List<Floor> floors(Board board) {
    return board.squares().stream()
        .map(board::floor)
        .filter(floor -> floor != Floor.PLAIN)
        .map(Captions::sample)
        .distinct()
        .sorted()
        .toList();
  }

  static String of(Floor floor) {
    return switch (floor) {
      case PLAIN -> "floor";
      case BLOCKED -> "blocked";
      case PIT -> "pit";
      case GEAR_CLOCKWISE -> "gear, turns right";
      case GEAR_COUNTER_CLOCKWISE -> "gear, turns left";
      case WRENCH -> "repair: wrench";
      case WRENCH_AND_HAMMER -> "repair: wrench and hammer";
      default -> floor.isExpress() ? "express belt" : "belt";
    };
  }

  static String beams(int beams) {
    return beams == 1 ? "1 beam" : beams + " beams";
  }

  static boolean hasWalls(Board board) {
    return board.squares().stream()
        .anyMatch(at -> Arrays.stream(Direction.values()).anyMatch(way -> board.hasWall(at, way)));
  }

  /** The board's elements by type, in the order in which the types first appear. */
  static Map<String, List<Element>> elementsByType(Board board) {
    Map<String, List<Element>> byType = new LinkedHashMap<>();
    for (Element element : board.elements()) {
      byType.computeIfAbsent(element.type(), type -> new ArrayList<>()).add(element);
    }
    return byType;
  }

  /** An element's type, with the names of the attributes that are drawn on it. */
  static String of(Element element) {
    String attributes = String.join(", ", element.attributes().keySet());
    return Texts.printable(element.type() + (attributes.isEmpty() ? "" : " (" + attributes + ")"));
  }

  /** Where an element is and all its attributes, for one whose square cannot show them. */
  static String inFull(Element element) {
    return "at " + element.at() + ": " + Looks.attributes(element);
  }

  private static Floor sample(Floor floor) {
    Direction belt = floor.beltDirection();
    return belt == null ? floor : floor.turned(belt.quartersTo(Direction.EAST));
  }
}
