package ruleboard.kits.robots.art;

import java.util.List;
import ruleboard.board.Direction;
import ruleboard.picture.Art;
import ruleboard.picture.Svg;
import ruleboard.picture.SvgPicture;

/** Walls and what is mounted on them, and docks. */
public final class FixtureArt {
  private static final String BEAM_RED = "#e0162b";
  private static final int BEAM_GAP = 7;
  private static final double WIDEST_LASER = 42;

  private FixtureArt() {}

  /** Walls along a path. The pale casing shows them against a pit. */
  static String walls(String path) {
    return Svg.format(
        """
        <g fill="none" stroke-linecap="round">
        <path d="%1$s" stroke="#fff" stroke-width="10"/>
        <path d="%1$s" stroke="#262b34" stroke-width="7.5"/>
        </g>
        """,
        path);
  }

  /** The beams of a laser at 0, 0, from its nozzles to the far side of the last square. */
  public static Art beams(Direction fires, int beams, int squares) {
    StringBuilder path = new StringBuilder();
    for (int beam = 0; beam < beams; beam++) {
      path.append(Svg.format("M%s 18V%s", offset(beam, beams), 30 - SvgPicture.SQUARE * squares));
    }
    String svg =
        Svg.format(
            """
            <path d="%1$s" stroke="#fff" stroke-width="4" stroke-opacity="0.75"/>\
            <path d="%1$s" stroke="%2$s" stroke-width="2"/>""",
            path, BEAM_RED);
    return new Art("beams-" + beams + "-" + fires + "-" + squares, Svg.facing(fires, svg));
  }

  static Art laser(Direction fires, int beams) {
    StringBuilder nozzles = new StringBuilder();
    for (int beam = 0; beam < beams; beam++) {
      nozzles.append(Svg.format("M%s 20v-7h5v7z", offset(beam, beams) - 2.5));
    }
    double half = gap(beams) * beams / 2.0 + 5;
    String svg =
        Svg.format(
            """
            <g stroke="#fff" stroke-width="0.8"><path d="%s" fill="%s"/>\
            <path d="M%s 28v-6l3-3H%sl3 3v6z" fill="#9d1020"/></g>""",
            nozzles, Svg.INK, -half, half - 3);
    return new Art("laser-" + beams + "-" + fires, Svg.facing(fires, svg));
  }

  /** A plate against the wall, with upright numbers, and a point that shows the way. */
  static Art pusher(Direction pushes, List<Integer> registers) {
    StringBuilder svg =
        new StringBuilder(
            Svg.facing(
                pushes,
                """
                <path d="M-25 27V12H-8L0 5 8 12H25V27z" fill="#e9dcfa" stroke="#4b2a78" \
                stroke-width="1.5" stroke-linejoin="round"/>"""));
    double gap = Math.min(13, 47.0 / Math.max(1, registers.size()));
    for (int i = 0; i < registers.size(); i++) {
      double along = (i - (registers.size() - 1) / 2.0) * gap;
      boolean upright = pushes.columnStep() == 0;
      double x = upright ? along : -18.5 * pushes.columnStep();
      double y = upright ? -18.5 * pushes.rowStep() : along;
      svg.append(Svg.label(registers.get(i).toString(), x, y, Math.min(12, gap + 1), 12, Svg.INK));
    }
    return new Art("pusher-" + pushes, svg.toString());
  }

  static Art dock(int number, Direction facing) {
    String bay =
        """
        <path d="M0-25L20-9V18Q20 22 16 22H-16Q-20 22-20 18V-9z" fill="#fff" stroke="#454c57" \
        stroke-width="2" stroke-linejoin="round"/><path d="M0-20l8 7h-16z" fill="#454c57"/>""";
    String label =
        Svg.label(
            String.valueOf(number),
            -3 * facing.columnStep(),
            -3 * facing.rowStep(),
            23,
            28,
            Svg.INK);
    return new Art("dock-" + number + "-" + facing, Svg.facing(facing, bay) + label);
  }

  private static double offset(int beam, int beams) {
    return (beam - (beams - 1) / 2.0) * gap(beams);
  }

  private static double gap(int beams) {
    return Math.min(BEAM_GAP, WIDEST_LASER / beams);
  }
}
