package ruleboard.kits.pieces.art;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import ruleboard.facts.pieces.Piece;
import ruleboard.picture.Art;
import ruleboard.picture.Svg;

/** Pieces and counters. */
final class PieceArt {
  private static final Map<String, String> COLOURS =
      Map.of(
          "black", "#262b33", "white", "#fbfaf6", "red", "#b3362b", "yellow", "#f6c85a", "blue",
          "#1d5aa6", "green", "#1e6b41");
  private static final List<String> BY_SEAT =
      List.of("white", "black", "red", "blue", "yellow", "green");
  static final String SEED =
      "<circle r=\"14\" fill=\"#f3e3b5\" stroke=\"#5b3d1c\" stroke-width=\"2\"/>";

  private static final int MOST_SEEDS = 14;

  private PieceArt() {}

  /** Players who are all named after colours get those; others get a colour by their turn. */
  static String colourOf(List<String> players, String player) {
    List<String> names = players.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    List<String> colours = COLOURS.keySet().containsAll(names) ? names : BY_SEAT;
    return COLOURS.getOrDefault(colours.get(players.indexOf(player) % colours.size()), Svg.INK);
  }

  static Art of(Piece piece, List<String> players) {
    String colour = colourOf(players, piece.getPlayer());
    String glyph = piece.looks().glyph();
    String title = Svg.title(piece.toString());
    if (!piece.looks().disc()) {
      // The selector keeps a sign from being drawn as an emoji, in colours of its own.
      return new Art(
          "figure",
          title
              + Svg.format(
                  "<text y=\"18\" font-size=\"52\" text-anchor=\"middle\" font-family=\"DejaVu Sans, Segoe UI Symbol, sans-serif\" fill=\"%s\" stroke=\"%s\" stroke-width=\"2.4\" stroke-linejoin=\"round\" paint-order=\"stroke\">%s&#xFE0E;</text>",
                  colour, Svg.INK, Svg.escape(glyph.isEmpty() ? piece.getToken() : glyph)));
    }
    return new Art(
        "disc",
        title
            + Svg.format(
                "<circle cy=\"2\" r=\"23.5\" fill-opacity=\"0.25\"/><circle r=\"23\" fill=\"%s\" stroke=\"%s\" stroke-width=\"1.5\"/>",
                colour, Svg.INK)
            + (glyph.isEmpty() ? "" : Svg.label(glyph, 0, -1, 28, 40, Svg.inkOn(colour))));
  }

  /** So many seeds in a heap, and their number. */
  static Art seeds(int count) {
    StringBuilder heap = new StringBuilder();
    for (int seed = 0; seed < Math.min(count, MOST_SEEDS); seed++) {
      double radius = 4.9 * Math.sqrt(seed + 0.3);
      heap.append(
          Svg.format(
              "<circle cx=\"%s\" cy=\"%s\" r=\"4.2\" fill=\"#f3e3b5\" stroke=\"#5b3d1c\"/>",
              radius * Math.cos(seed * 2.4), radius * Math.sin(seed * 2.4)));
    }
    return new Art("seeds", heap + badge(count));
  }

  static String badge(int count) {
    return "<circle cx=\"19\" cy=\"19\" r=\"10\" fill=\"#fff\" stroke=\"#1f242c\"/>"
        + Svg.label(String.valueOf(count), 19, 19, 13, 17, Svg.INK);
  }
}
