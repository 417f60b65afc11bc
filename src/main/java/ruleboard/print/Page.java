package ruleboard.print;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.picture.Svg;

/** One side of a sheet. All its measures are millimetres from the top left. */
final class Page {
  /** The room at the foot, for the ruler and the page's name. */
  static final double FOOT = 8;

  private static final int RULER = 50;
  private static final double CUT_MARK = 4;

  /**
   * Where the board's picture shows through.
   *
   * @param left with top, the point of the picture that lies at the window's corner
   */
  record Window(double x, double y, double width, double height, double left, double top) {}

  final double width;
  final double height;
  @Nullable Window window;
  private final StringBuilder svg = new StringBuilder();

  Page(double width, double height) {
    this.width = width;
    this.height = height;
  }

  Page(Paper paper) {
    this(paper.width, paper.height);
  }

  void add(String shapes) {
    svg.append(shapes).append('\n');
  }

  /** Marks beside a box that show where its upright and its level cuts go. */
  void markCuts(
      List<Double> across,
      List<Double> down,
      double left,
      double top,
      double right,
      double bottom) {
    StringBuilder path = new StringBuilder();
    across.forEach(
        x ->
            path.append(
                Svg.format(
                    "M%1$s %2$sv-%4$sM%1$s %3$sv%4$s", x, top - 0.5, bottom + 0.5, CUT_MARK)));
    down.forEach(
        y ->
            path.append(
                Svg.format(
                    "M%2$s %1$sh-%4$sM%3$s %1$sh%4$s", y, left - 0.5, right + 0.5, CUT_MARK)));
    add("<path d=\"" + path + "\" stroke=\"#000\" stroke-width=\"0.2\"/>");
  }

  /** A printer that fits pages to its paper shrinks them, which only a ruler shows. */
  void addFoot(String name) {
    double y = height - Paper.MARGIN;
    StringBuilder path = new StringBuilder(Svg.format("M%s %sh%s", Paper.MARGIN, y, RULER));
    IntStream.rangeClosed(0, RULER)
        .forEach(
            mm ->
                path.append(
                    Svg.format("M%s %sv-%s", Paper.MARGIN + mm, y, mm % 10 == 0 ? 2.8 : 1.2)));
    add("<path d=\"" + path + "\" stroke=\"#000\" stroke-width=\"0.15\" fill=\"none\"/>");
    add(
        Lettering.line(
            RULER + " mm, if printed at 100%.  " + name,
            Paper.MARGIN + RULER + 2,
            y,
            2.6,
            width - 2 * Paper.MARGIN - RULER - 2,
            false));
  }

  String svg() {
    return Svg.document(width, height, "", svg.toString());
  }
}
