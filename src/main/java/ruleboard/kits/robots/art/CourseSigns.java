package ruleboard.kits.robots.art;

import java.util.List;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Standee;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.picture.Looks;
import ruleboard.picture.Signs;

/** The signs of a course in text. Arrows are belts, solid pointers are robots. */
final class CourseSigns {
  /** A stronger laser draws no more beams than this; its own sign has the number. */
  static final int MOST_BEAMS = 3;

  static final String PIT = "▒";

  /** The sign of a floor; plain floor has none. */
  static String floor(Floor floor) {
    Direction belt = floor.beltDirection();
    if (belt != null) {
      return Signs.pick("↑→↓←", belt.index()).repeat(floor.isExpress() ? 2 : 1);
    }
    return switch (floor) {
      case PLAIN -> "";
      case PIT -> PIT.repeat(Signs.WIDTH);
      default -> floor.token();
    };
  }

  static String robot(Standee robot) {
    String sign = robot.number() + Signs.pick("▲►▼◄", robot.facing().index());
    return robot.down() ? "(" + sign + ")" : "[" + sign + "]";
  }

  static String flag(int number) {
    return "⚑" + number;
  }

  static String dock(int number, Direction facing) {
    return "D" + number + Signs.pointer(facing);
  }

  static String laser(Laser laser) {
    return "L" + Signs.pointer(laser.fires()) + (laser.beams() > 1 ? laser.beams() : "");
  }

  /** One column of a beam that runs east or west; a space for no beams. */
  static String beamAcross(int beams) {
    return Signs.pick(" -=≡", Math.min(beams, MOST_BEAMS));
  }

  /** One line of a beam that runs north or south. */
  static String beamDown(int beams) {
    return "¦".repeat(Math.min(beams, MOST_BEAMS));
  }

  static List<String> pusher(Pusher pusher) {
    return Signs.together(
        List.of(
            "P" + Signs.pointer(pusher.pushes()), Looks.brief("registers", pusher.registers())));
  }

  private CourseSigns() {}
}
