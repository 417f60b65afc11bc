package ruleboard.kits.robots.art;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.kits.robots.art.BeltArt.Inlet;
import ruleboard.picture.Art;
import ruleboard.picture.Svg;

/** The drawing of each floor, which for belts and pits depends on the neighbours. */
public final class FloorArt {
  private static final String WRENCH =
      """
      <path d="M-3-20.5v8.5l3 2 3-2v-8.5a9 9 0 0 1 0 17v20a3 3 0 0 1-6 0v-20\
      a9 9 0 0 1 0-17z"/>""";
  private static final String HAMMER =
      """
      <path d="M-10-19h14q6 1 8 9l-6-2h-3.5v29a2.5 2.5 0 0 1-5 0v-29h-7.5z"/>""";

  private record Shape(Floor floor, List<Inlet> inlets, List<Direction> rims) {}

  private final Map<Shape, Art> drawn = new HashMap<>();

  /** A floor as it looks with no neighbours. */
  public static Art alone(Floor floor) {
    return draw(new Shape(floor, List.of(Inlet.BACK), List.of(Direction.values())));
  }

  Art at(Board board, Square square) {
    Floor floor = board.floor(square);
    Direction belt = floor.beltDirection();
    List<Inlet> inlets = belt == null ? List.of() : BeltArt.inlets(board, square, belt);
    List<Direction> rims = floor == Floor.PIT ? rims(board, square) : List.of();
    return drawn.computeIfAbsent(new Shape(floor, inlets, rims), FloorArt::draw);
  }

  private static List<Direction> rims(Board board, Square pit) {
    return Arrays.stream(Direction.values())
        .filter(side -> board.contains(pit.step(side)) && board.floor(pit.step(side)) != Floor.PIT)
        .toList();
  }

  private static Art draw(Shape shape) {
    Direction belt = shape.floor().beltDirection();
    if (belt != null) {
      return BeltArt.belt(belt, shape.floor().isExpress(), shape.inlets());
    }
    return switch (shape.floor()) {
      case PIT -> pit(shape.rims());

      case GEAR_CLOCKWISE -> new Art("gear-right", gear("#256b47", Svg.WHITE, "#256b47", 1, "R"));
      case GEAR_COUNTER_CLOCKWISE ->
          new Art("gear-left", gear("#fbdcc8", "#7d2a14", "#a8452c", -1, "L"));
      case WRENCH -> new Art("wrench", repair(tilted(45, WRENCH)));
      case WRENCH_AND_HAMMER ->
          new Art("wrench-and-hammer", repair(tilted(-45, HAMMER) + tilted(45, WRENCH)));
      default -> new Art("floor", "");
    };
  }

  private static Art pit(List<Direction> rims) {
    StringBuilder svg = new StringBuilder("<path d=\"M-30-30h60v60h-60z\" fill=\"#171a20\"/>");
    for (Direction side : rims) {
      svg.append(
          Svg.facing(
              side,
              """
              <path d="M-30-30h60v5h-60z" fill="#f2c230"/>\
              <path d="M-25-30h5l-5 5h-5zm10 0h5l-5 5h-5zm10 0h5l-5 5h-5zm10 0h5l-5 5h-5z\
              m10 0h5l-5 5h-5zm10 0h5l-5 5h-5z" fill="#171a20"/>"""));
    }
    return new Art("pit", svg.toString());
  }

  /** One gear is dark and the other pale, so that they differ at a glance in grey too. */
  private static String gear(String body, String ink, String teeth, int mirror, String letter) {
    String arrow =
        """
        <path d="M-15.9-5.8A17 17 0 0 1 3-16.7" fill="none" stroke="%1$s" \
        stroke-width="3.5"/><path d="M4-22L12.6-12 1-11.4z" fill="%1$s"/>"""
            .formatted(ink);
    return Svg.format(
        """
        <circle r="25.5" fill="none" stroke="%6$s" stroke-width="5" \
        stroke-dasharray="7 6.352" stroke-dashoffset="3.5"/>
        <circle r="23.5" fill="%1$s" stroke="%6$s" stroke-width="1.5"/>
        <g transform="scale(%2$s 1)">%3$s%4$s</g>%5$s""",
        body,
        mirror,
        arrow,
        Svg.facing(Direction.SOUTH, arrow),
        Svg.label(letter, 0, 0, 17, 20, ink),
        teeth);
  }

  private static String repair(String tools) {
    return Svg.format(
        """
        <rect x="-24" y="-24" width="48" height="48" rx="8" fill="#d5ebe6" stroke="#3d8579" \
        stroke-width="1.5"/>
        <g fill="#1f5c53" stroke="#d5ebe6">%s</g>""",
        tools);
  }

  private static String tilted(int degrees, String tool) {
    return Svg.format("<g transform=\"rotate(%s)\">%s</g>", degrees, tool);
  }
}
