package ruleboard.kits.robots.art;

import java.util.List;
import ruleboard.board.Standee;
import ruleboard.picture.Svg;

/** Robots and flags. Each carries its number, and not just a colour. */
final class RobotArt {
  private static final List<String> ROBOT_COLOURS =
      List.of(
          "#ff8a5c", "#62c3f5", "#86d974", "#ffd94d", "#d3a0f5", "#5fdccb", "#ff9ec6", "#d2b48c");

  /** A robot on tracks. Only its body turns, so that its number stays upright. */
  static String robot(Standee robot) {
    String colour = colourOf(robot.number());
    String body =
        Svg.format(
            """
            <g data-facing="%s" transform="rotate(%s)" stroke-linejoin="round">\
            <path d="M-19-8h38v26h-38z" fill="#1f242c" stroke="#fff" stroke-width="2"/>\
            <path d="M-19-3h38M-19 2.5h38M-19 8h38M-19 13.5h38" stroke="#8d95a1"/>\
            <path d="M0-24L13-10V15H-13V-10z" fill="none" stroke="#fff" stroke-width="4.5"/>\
            <path d="M0-24L13-10V15H-13V-10z" fill="%s" stroke="#1f242c" stroke-width="2"/>\
            <path d="M0-24l8.4 9h-16.8z" fill="#1f242c"/></g>""",
            robot.facing(), Svg.degrees(robot.facing()), robot.down() ? "#d9dce1" : colour);
    String asleep =
        "<circle cx=\"16\" cy=\"-16\" r=\"9\" fill=\"#1f242c\" stroke=\"#fff\"/>"
            + Svg.label("zz", 16, -17, 11, 16, Svg.WHITE);
    return body
        + Svg.label(String.valueOf(robot.number()), 0, 0, 21, 24, Svg.INK)
        + (robot.down() ? asleep : "");
  }

  static String colourOf(int robot) {
    return ROBOT_COLOURS.get(Math.floorMod(robot - 1, ROBOT_COLOURS.size()));
  }

  static String flag(int number) {
    return """
        <circle r="25" fill="#fff" stroke="#c81e3a" stroke-width="2.5"/>\
        <path d="M-12-16H18L13-4.5 18 7H-12z" fill="#c81e3a"/>\
        <path d="M-12-17V18" stroke="#1f242c" stroke-width="3" stroke-linecap="round"/>"""
        + Svg.label(String.valueOf(number), 1.5, -4.5, 21, 22, Svg.WHITE);
  }

  private RobotArt() {}
}
