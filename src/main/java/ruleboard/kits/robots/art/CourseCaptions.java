package ruleboard.kits.robots.art;

import java.util.Arrays;
import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Floor;

/** What a course holds that a legend must explain, and the words that both legends use. */
final class CourseCaptions {
  static final String WALL = "wall";

  static final String FLAG = "flag";

  static final String DOCK = "dock: number and facing";

  static final String PUSHER = "pusher: direction and registers";

  static final String ROBOT = "robot: number and facing";

  static final String ROBOT_DOWN = "robot, powered down";

  /** One floor of each kind on the board but the plain one; the belts among them run east. */
  static List<Floor> floors(Board board) {
    return board.squares().stream()
        .map(board::floor)
        .filter(floor -> floor != Floor.PLAIN)
        .map(CourseCaptions::sample)
        .distinct()
        .sorted()
        .toList();
  }

  static String of(Floor floor) {
    return switch (floor) {
      case PLAIN -> "floor";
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

  private static Floor sample(Floor floor) {
    Direction belt = floor.beltDirection();
    return belt == null ? floor : floor.turned(belt.quartersTo(Direction.EAST));
  }

  private CourseCaptions() {}
}
