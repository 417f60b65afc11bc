package ruleboard.picture.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.stats.Share;
import ruleboard.text.Words;

/**
 * A table of figures, which the terminal, a page, the studio and a CSV file all show.
 *
 * @param id what a CSV file calls it
 * @param columns the heading of the labels, and then those of the cells
 */
public record Sheet(
    String id,
    String title,
    List<String> columns,
    List<Line> lines,
    List<String> notes,
    @Nullable Plot plot) {
  /** A row. */
  public record Line(String label, List<Cell> cells) {}

  /** A figure as people read it, and as it is with its interval. */
  public record Cell(
      String text, @Nullable Number value, @Nullable Double low, @Nullable Double high) {
    static final Cell EMPTY = of("");

    static Cell of(String text) {
      return new Cell(text, null, null, null);
    }

    static Cell count(long count) {
      return new Cell(Words.number(count), count, null, null);
    }

    static Cell decimal(@Nullable Double value) {
      return value == null ? EMPTY : new Cell(Words.decimal(value, 2), value, null, null);
    }

    static Cell share(@Nullable Double share) {
      return share == null ? EMPTY : new Cell(Share.percent(share), share, null, null);
    }

    static Cell of(Share share) {
      return new Cell(
          "%s (%d-%d)"
              .formatted(
                  Share.percent(share.share()),
                  (long) Math.floor(100 * share.low()),
                  (long) Math.ceil(100 * share.high())),
          share.share(),
          share.low(),
          share.high());
    }
  }

  static Line line(String label, Cell... cells) {
    return new Line(label, List.of(cells));
  }
}
