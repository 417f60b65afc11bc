package ruleboard.picture.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.stats.Share;

/** The figures of a report as the template draws them: labels, and sizes in per cent. */
final class Charts {
  private static final int MOST_COLUMNS = 30;
  private static final int MOST_LABELS = 12;

  private Charts() {}

  static List<Map<String, Object>> results(List<Share> shares) {
    double full = Math.max(0.01, shares.stream().mapToDouble(Share::high).max().orElse(1));
    return shares.stream()
        .map(
            share ->
                Map.<String, Object>of(
                    "label", share.name(),
                    "value", Share.percent(share.share()),
                    "range", share.range(),
                    "size", size(share.share(), full),
                    "from", size(share.low(), full),
                    "span", size(share.high() - share.low(), full)))
        .toList();
  }

  static Map<String, Object> lengths(Report.Length length, String unit) {
    int width = (length.longest() - length.shortest()) / MOST_COLUMNS + 1;
    int[] counts = new int[(length.longest() - length.shortest()) / width + 1];
    length.games().forEach((turns, games) -> counts[(turns - length.shortest()) / width] += games);
    int most = Math.max(1, Arrays.stream(counts).max().orElse(1));
    int labelEvery = (counts.length - 1) / MOST_LABELS + 1;
    List<Object> columns = new ArrayList<>();
    for (int index = 0; index < counts.length; index++) {
      int from = length.shortest() + index * width;
      String span = width == 1 ? Integer.toString(from) : from + " to " + (from + width - 1);
      columns.add(
          Map.of(
              "size",
              size(counts[index], most),
              "label",
              index % labelEvery == 0 ? Integer.toString(from) : "",
              "tip",
              span + " " + unit + ": " + counts[index] + " of the games"));
    }
    String summary =
        String.format(
            Locale.ROOT,
            "%.1f %s on average (± %.1f), with a deviation of %.1f; from %d to %d.",
            length.mean(),
            unit,
            length.margin(),
            length.deviation(),
            length.shortest(),
            length.longest());
    return Map.of("unit", unit, "columns", columns, "summary", summary);
  }

  static Map<String, Object> causes(String title, Report.Harm harm) {
    List<Object> bars = new ArrayList<>();
    harm.byCause()
        .forEach(
            (cause, figure) ->
                bars.add(
                    Map.of(
                        "label",
                        cause,
                        "value",
                        decimal(figure),
                        "size",
                        size(figure, harm.perGame()))));
    return Map.of("what", title, "total", decimal(harm.perGame()), "bars", bars);
  }

  static List<Map<String, Object>> flags(List<Report.Leg> legs) {
    double full = Math.max(1, legs.stream().mapToDouble(Report.Leg::meanRegisters).max().orElse(1));
    return legs.stream()
        .map(
            leg ->
                Map.<String, Object>of(
                    "label", "flag " + leg.flag(),
                    "value", String.format(Locale.ROOT, "%.1f", leg.meanRegisters()),
                    "arrivals", leg.arrivals(),
                    "size", size(leg.meanRegisters(), full)))
        .toList();
  }

  private static String size(double value, double full) {
    return decimal(100 * value / full);
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
