package ruleboard.picture;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.game.Scene.Piece;

/**
 * What can move: robots, flags and marks. Each carries its number or name, and not just a colour.
 */
final class PieceArt {
  private static final List<String> ROBOT_COLOURS =
      List.of(
          "#ff8a5c", "#62c3f5", "#86d974", "#ffd94d", "#d3a0f5", "#5fdccb", "#ff9ec6", "#d2b48c");
  private static final List<String> SEAT_COLOURS = List.of("black", "white", "red", "yellow");
  private static final Map<String, String> COUNTER_COLOURS =
      Map.of(
          "black", "#1f242c", "white", "#fbfaf6", "red", "#b3362b", "yellow", "#f6c85a", "blue",
          "#1d5aa6", "green", "#1e6b41");

  private PieceArt() {}

  /** A robot on tracks. Only its body turns, so that its number stays upright. */
  static String robot(Piece robot) {
    String colour = ROBOT_COLOURS.get(Math.floorMod(robot.number() - 1, ROBOT_COLOURS.size()));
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

  static String flag(int number) {
    return """
        <circle r="25" fill="#fff" stroke="#c81e3a" stroke-width="2.5"/>\
        <path d="M-12-16H18L13-4.5 18 7H-12z" fill="#c81e3a"/>\
        <path d="M-12-17V18" stroke="#1f242c" stroke-width="3" stroke-linecap="round"/>"""
        + Svg.label(String.valueOf(number), 1.5, -4.5, 21, 22, Svg.WHITE);
  }

  /** Lines are played with a pen on paper, and other games of marks with counters on cloth. */
  static boolean onPaper(Board board) {
    return board.game().equals("lines");
  }

  static Art mark(Board board, String player) {
    List<String> players = board.players();
    boolean penned = onPaper(board) && players.stream().allMatch(name -> name.matches("[XO]"));
    if (penned && player.equals("X")) {
      return new Art(
          "cross",
          """
          <path d="M-15-15L15 15M15-15L-15 15" stroke="#1d5aa6" stroke-width="7" \
          stroke-linecap="round"/>""");
    }
    if (penned && player.equals("O")) {
      return new Art(
          "nought", "<circle r=\"16\" fill=\"none\" stroke=\"#c8452c\" stroke-width=\"7\"/>");
    }
    String colour = counterColour(players, player);
    String name = MarksText.shortNames(players, 6).getOrDefault(player, player);
    return new Art(
        "counter",
        Svg.format(
                """
                <circle cy="2" r="24" fill-opacity="0.25"/>\
                <circle r="23.5" fill="%s" stroke="#1f242c" stroke-width="1.5"/>""",
                colour)
            + Svg.label(name, 0, 0, 18, 42, Svg.inkOn(colour)));
  }

  /** Players who are all named after colours get those; others get a colour by their turn. */
  private static String counterColour(List<String> players, String player) {
    List<String> names = players.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    List<String> colours = COUNTER_COLOURS.keySet().containsAll(names) ? names : SEAT_COLOURS;
    int seat = players.indexOf(player);
    return seat < 0
        ? Svg.INK
        : COUNTER_COLOURS.getOrDefault(colours.get(seat % colours.size()), Svg.INK);
  }
}
