package ruleboard.print;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.text.Texts;
import ruleboard.text.Words;

/** The board at its real size, over as few sheets as will do, with each cut between two squares. */
final class BoardPages {
  /** Each sheet goes on this far under its neighbours to the right and below. */
  private static final double OVERLAP = 6;

  private static final int MOST_SHEETS = 200;

  private final double pageWidth;
  private final double pageHeight;
  private final List<Double> across;
  private final List<Double> down;

  private BoardPages(
      double pageWidth, double pageHeight, double width, double height, double square) {
    this.pageWidth = pageWidth;
    this.pageHeight = pageHeight;
    across = cuts(width, pageWidth - 2 * Paper.MARGIN, square);
    down = cuts(height, pageHeight - 2 * Paper.MARGIN - Page.FOOT, square);
  }

  /** Takes the size of the picture, which has half a square of margin. */
  static List<Page> of(String name, Paper paper, double width, double height, double square) {
    BoardPages upright = new BoardPages(paper.width, paper.height, width, height, square);
    BoardPages level = new BoardPages(paper.height, paper.width, width, height, square);
    BoardPages best = level.sheets() < upright.sheets() ? level : upright;
    if (best.sheets() > MOST_SHEETS) {
      throw new BadInputException(
          Location.of("--square"),
          "the board would take %s sheets, and the limit is %d; choose smaller squares"
              .formatted(Words.number(best.sheets()), MOST_SHEETS));
    }
    return IntStream.range(0, best.sheets())
        .mapToObj(
            sheet ->
                best.page(name, sheet % (best.across.size() - 1), sheet / (best.across.size() - 1)))
        .toList();
  }

  private int sheets() {
    return (across.size() - 1) * (down.size() - 1);
  }

  /** From one edge to the other. */
  private static List<Double> cuts(double length, double room, double square) {
    List<Double> cuts = new ArrayList<>(List.of(0.0));
    for (double from = 0; length - from > room; cuts.add(from)) {
      from = square / 2 + square * Math.floor((from + room - OVERLAP - square / 2) / square);
    }
    cuts.add(length);
    return cuts;
  }

  private Page page(String name, int column, int row) {
    Page page = new Page(pageWidth, pageHeight);
    double width =
        across.get(column + 1) - across.get(column) + (column + 2 < across.size() ? OVERLAP : 0);
    double height = down.get(row + 1) - down.get(row) + (row + 2 < down.size() ? OVERLAP : 0);
    double left = sheets() == 1 ? (pageWidth - width) / 2 : Paper.MARGIN;
    page.window =
        new Page.Window(left, Paper.MARGIN, width, height, across.get(column), down.get(row));
    page.markCuts(
        List.of(left, left + width),
        List.of(Paper.MARGIN, Paper.MARGIN + height),
        left,
        Paper.MARGIN,
        left + width,
        Paper.MARGIN + height);
    page.addFoot(
        sheets() == 1
            ? Texts.shortened(name, Texts.LINE / 2)
            : "%s: row %d of %d, sheet %d of %d. Cut out; lay it over the sheets left of and above it."
                .formatted(
                    Texts.shortened(name, Texts.LINE / 3),
                    row + 1,
                    down.size() - 1,
                    column + 1,
                    across.size() - 1));
    return page;
  }
}
