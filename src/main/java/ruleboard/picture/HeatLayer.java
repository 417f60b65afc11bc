package ruleboard.picture;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import ruleboard.board.Board;
import ruleboard.board.Square;

/** A heat map over a board. A disc's area shows its figure, and the hottest carry it in writing. */
final class HeatLayer {
  private static final int MOST_FIGURES = 24;
  private static final double LEAST_SHARE_FOR_FIGURE = 0.2;
  private static final double LARGEST_RADIUS = 27;
  // The veil also covers the outer half of the walls at the edge.
  private static final int VEIL_MARGIN = 5;

  private final String label;
  private final List<Map.Entry<Square, Double>> spots;
  private final double hottest;

  HeatLayer(Board board, HeatMap heat) {
    label = heat.label();
    spots =
        heat.values().entrySet().stream()
            .filter(spot -> board.contains(spot.getKey()))
            .filter(spot -> Double.isFinite(spot.getValue()) && spot.getValue() != 0)
            .sorted(Comparator.comparingDouble(spot -> -Math.abs(spot.getValue())))
            .toList();
    hottest = spots.isEmpty() ? 0 : spots.get(0).getValue();
  }

  /** The layer, over a veil that calms the board's own colours. */
  String draw(Board board) {
    Set<Square> written =
        spots.stream().limit(MOST_FIGURES).map(Map.Entry::getKey).collect(Collectors.toSet());
    StringBuilder svg = new StringBuilder();
    svg.append(
        Svg.format(
            """
            <g data-heat="%1$s">
            <rect x="%2$s" y="%2$s" width="%3$s" height="%4$s" fill="#fff" fill-opacity="0.5" \
            pointer-events="none"/>
            """,
            Svg.escape(label),
            SvgPicture.ORIGIN - VEIL_MARGIN,
            board.shape().width(board) * SvgPicture.SQUARE + 2 * VEIL_MARGIN,
            board.shape().height(board) * SvgPicture.SQUARE + 2 * VEIL_MARGIN));
    for (Map.Entry<Square, Double> spot : spots) {
      Square at = spot.getKey();
      svg.append(
          Svg.format(
              "<g data-square=\"%s\" transform=\"translate(%s %s)\">%s%s</g>\n",
              at,
              Svg.centreX(board, at),
              Svg.centreY(board, at),
              Svg.title(at + ": " + figure(spot.getValue(), 4) + " " + label),
              disc(spot.getValue(), written.contains(at))));
    }
    return svg + "</g>\n";
  }

  String sample() {
    return spots.isEmpty() ? "" : disc(hottest, true);
  }

  String caption() {
    return label + (spots.isEmpty() ? ": none" : ": the larger the disc, the more");
  }

  private String disc(double value, boolean mayWrite) {
    double share = Math.abs(value / hottest);
    double radius = LARGEST_RADIUS * Math.sqrt(share);
    String colour = value < 0 ? "#17509c" : "#b5122b";
    String disc =
        Svg.format(
            """
            <path d="M-30-30h60v60h-60z" fill="%1$s" fill-opacity="%2$s"/>\
            <circle r="%3$s" fill="%1$s" fill-opacity="0.85" stroke="#fff"/>""",
            colour, 0.3 * share, radius);
    return mayWrite && share >= LEAST_SHARE_FOR_FIGURE
        ? disc + Svg.label(figure(value, 2), 0, 0, 16, 2 * radius + 1, Svg.WHITE)
        : disc;
  }

  /** Every whole digit, and decimals up to a number of significant digits. */
  private static String figure(double value, int digits) {
    BigDecimal exact = BigDecimal.valueOf(value);
    int wholeDigits = exact.precision() - exact.scale();
    return exact
        .round(new MathContext(Math.max(digits, wholeDigits), RoundingMode.HALF_UP))
        .stripTrailingZeros()
        .toPlainString();
  }
}
