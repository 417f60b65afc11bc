package ruleboard.picture.report;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import ruleboard.analysis.stats.Share;
import ruleboard.picture.Svg;
import ruleboard.text.Texts;

/** Draws a plot for a page: a row for each place, so that long labels have room. */
public final class PlotSvg {
  private static final List<String> COLOURS =
      List.of(
          "#2563a8", "#c2571a", "#2e8540", "#8a3fb0", "#b3261e", "#0f7f87", "#7a5c00", "#555c66");
  private static final int AXIS = 360;
  private static final int LETTER = 7;
  private static final int LONGEST_LABEL = 32;
  private static final int LINE = 18;
  private static final int SPACING = 8;

  private PlotSvg() {}

  public static String of(Plot plot) {
    List<String> names = plot.names();
    int left =
        14
            + LETTER
                * Math.min(
                    LONGEST_LABEL,
                    plot.places().stream()
                        .mapToInt(place -> Texts.width(place.label()))
                        .max()
                        .orElse(0));
    int row = LINE + SPACING * Math.max(1, names.size());
    int bottom = row * plot.places().size();
    StringBuilder art = new StringBuilder();
    for (int at = 0; at < plot.places().size(); at++) {
      art.append(place(plot, plot.places().get(at), left, at * row, row));
    }
    for (long tenth = Math.round(10 * plot.least());
        tenth <= Math.round(10 * plot.most());
        tenth++) {
      double x = left + AXIS * plot.along(tenth / 10.0);
      art.insert(0, Svg.format("<path d=\"M%s 0V%s\" stroke=\"#d9dde3\"/>", x, bottom + 3));
      art.append(text(10 * tenth + "%", x, bottom + 16, "middle"));
    }
    int width = left + AXIS + 24;
    double x = 4;
    int y = bottom + 2 * LINE;
    for (String name : names.size() == 1 ? List.of(plot.title() + names.get(0)) : names) {
      int room = 24 + LETTER * Texts.width(name);
      y += x > 4 && x + room > width ? LINE : 0;
      x = x + room > width ? 4 : x;
      art.append(
              dot(x + 4, y - 4, COLOURS.get(Math.max(0, names.indexOf(name)) % COLOURS.size()), ""))
          .append(text(name, x + 12, y, "start"));
      x += room;
    }
    return Svg.format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"plot\" viewBox=\"0 0 %1$s %2$s\" width=\"%1$s\" role=\"img\" aria-label=\"%3$s\" font-size=\"12\" fill=\"%4$s\">%5$s</svg>",
        width, y + 6, Svg.escape(plot.title() + String.join(", ", names)), Svg.INK, art);
  }

  private static String place(Plot plot, Plot.Place place, int left, int top, int height) {
    DoubleUnaryOperator x = share -> left + AXIS * plot.along(share);
    StringBuilder art =
        new StringBuilder(
            text(
                Texts.shortened(place.label(), LONGEST_LABEL),
                left - 10,
                top + height / 2.0 + 4,
                "end"));
    if (!Double.isNaN(place.fair())) {
      double from = x.applyAsDouble(place.fair() - plot.margin());
      art.append(
          Svg.format(
              "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"#2e8540\" opacity=\".14\"/><path d=\"M%s %2$sv%4$s\" stroke=\"#2e8540\" stroke-dasharray=\"3 3\"/>",
              from,
              top,
              x.applyAsDouble(place.fair() + plot.margin()) - from,
              height,
              x.applyAsDouble(place.fair())));
    }
    for (Share share : place.shares()) {
      int curve = plot.names().indexOf(share.name());
      String colour = COLOURS.get(curve % COLOURS.size());
      double y = top + LINE / 2.0 + SPACING * (curve + 0.5);
      art.append(
              Svg.format(
                  "<path d=\"M%s %sH%s\" stroke=\"%s\" stroke-width=\"2\"/>",
                  x.applyAsDouble(share.low()), y, x.applyAsDouble(share.high()), colour))
          .append(
              dot(
                  x.applyAsDouble(share.share()),
                  y,
                  colour,
                  Svg.title(
                      share.name() + ": " + Share.percent(share.share()) + ", " + share.range())));
    }
    return art.toString();
  }

  private static String dot(double x, double y, String colour, String title) {
    return Svg.format(
        "<circle cx=\"%s\" cy=\"%s\" r=\"4\" fill=\"%s\">%s</circle>", x, y, colour, title);
  }

  private static String text(String text, double x, double y, String anchor) {
    return Svg.format(
        "<text x=\"%s\" y=\"%s\" text-anchor=\"%s\">%s</text>", x, y, anchor, Svg.escape(text));
  }
}
