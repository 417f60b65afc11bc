package ruleboard.picture;

import java.util.ArrayList;
import java.util.List;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Laser;
import ruleboard.board.Pusher;
import ruleboard.game.Scene.Piece;
import ruleboard.text.Texts;

/** The signs of the text picture. Arrows are belts, solid pointers are robots. */
final class Signs {
  /** A stronger laser draws no more beams than this; its own sign has the number. */
  static final int MOST_BEAMS = 3;

  /** The columns inside a square of a course. */
  static final int WIDTH = 5;

  static final String PIT = "▒";

  private Signs() {}

  /** The sign of a floor; plain floor has none. */
  static String floor(Floor floor) {
    Direction belt = floor.beltDirection();
    if (belt != null) {
      return pick("↑→↓←", belt.index()).repeat(floor.isExpress() ? 2 : 1);
    }
    return switch (floor) {
      case PLAIN -> "";
      case PIT -> PIT.repeat(WIDTH);
      default -> floor.token();
    };
  }

  static String pointer(Direction direction) {
    return pick("△▷▽◁", direction.index());
  }

  static String robot(Piece robot) {
    String sign = robot.number() + pick("▲►▼◄", robot.facing().index());
    return robot.down() ? "(" + sign + ")" : "[" + sign + "]";
  }

  static String flag(int number) {
    return "⚑" + number;
  }

  static String dock(int number, Direction facing) {
    return "D" + number + pointer(facing);
  }

  static String laser(Laser laser) {
    return "L" + pointer(laser.fires()) + (laser.beams() > 1 ? laser.beams() : "");
  }

  /** One column of a beam that runs east or west; a space for no beams. */
  static String beamAcross(int beams) {
    return pick(" -=≡", Math.min(beams, MOST_BEAMS));
  }

  /** One line of a beam that runs north or south. */
  static String beamDown(int beams) {
    return "¦".repeat(Math.min(beams, MOST_BEAMS));
  }

  static List<String> pusher(Pusher pusher) {
    return together(
        List.of("P" + pointer(pusher.pushes()), Looks.brief("registers", pusher.registers())));
  }

  static List<String> element(Element element, Looks looks) {
    return together(elementParts(element, looks));
  }

  /** An element's token, and then its attributes. */
  static List<String> elementParts(Element element, Looks looks) {
    List<String> parts = new ArrayList<>(List.of(looks.token(element)));
    element.attributes().forEach((name, value) -> parts.add(Looks.brief(name, value)));
    parts.removeIf(String::isBlank);
    return parts;
  }

  /** A sign and its one detail as one word if that fits a square, or else a word for each part. */
  private static List<String> together(List<String> parts) {
    String word = String.join("", parts);
    return (parts.size() == 2 && Texts.width(word) <= WIDTH ? List.of(word) : parts)
        .stream().map(part -> Texts.anchored(Texts.shortened(part, WIDTH))).toList();
  }

  private static String pick(String signs, int index) {
    return signs.substring(index, index + 1);
  }
}
