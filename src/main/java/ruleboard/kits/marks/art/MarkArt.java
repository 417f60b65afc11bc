package ruleboard.kits.marks.art;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.picture.Art;
import ruleboard.picture.Looks;
import ruleboard.picture.Svg;

/** Marks. Each carries its name, and not just a colour. */
public final class MarkArt {

  private static final List<String> SEAT_COLOURS = List.of("black", "white", "red", "yellow");
  private static final Map<String, String> COUNTER_COLOURS =
      Map.of(
          "black", "#1f242c", "white", "#fbfaf6", "red", "#b3362b", "yellow", "#f6c85a", "blue",
          "#1d5aa6", "green", "#1e6b41");

  private MarkArt() {}

  static Art mark(Board board, Looks looks, String player) {
    List<String> players = board.players();
    boolean penned = looks.onPaper() && players.stream().allMatch(name -> name.matches("[XO]"));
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
    return counter(board, player);
  }

  static Art counter(Board board, String player) {
    List<String> players = board.players();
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
