package ruleboard.print;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import ruleboard.picture.Loose;
import ruleboard.picture.Svg;
import ruleboard.picture.SvgPicture;
import ruleboard.text.Texts;

/** Tokens in a grid, so that straight cuts part them. Each is a little smaller than a square. */
final class TokenPages {
  private static final double OF_A_SQUARE = 0.9;

  private TokenPages() {}

  static List<Page> of(String name, Map<Loose, Integer> tokens, Paper paper, double square) {
    List<Loose> all =
        tokens.entrySet().stream()
            .flatMap(each -> Collections.nCopies(each.getValue(), each.getKey()).stream())
            .toList();
    double side = square * OF_A_SQUARE;
    int columns = (int) ((paper.width - 2 * Paper.MARGIN) / side);
    int rows = (int) ((paper.height - 2 * Paper.MARGIN - Page.FOOT) / side);
    List<Page> pages = new ArrayList<>();
    for (int at = 0; at < all.size(); at++) {
      if (at % (columns * rows) == 0) {
        pages.add(new Page(paper));
        pages.get(pages.size() - 1).addFoot(Texts.shortened(name, Texts.LINE / 2) + ": tokens");
      }
      int row = at / columns % rows;
      pages
          .get(pages.size() - 1)
          .add(
              Svg.moved(
                  Paper.MARGIN + side * (at % columns + 0.5),
                  Paper.MARGIN + side * (row + 0.5),
                  side / SvgPicture.SQUARE,
                  "<path d=\"M-30-30h60v60h-60z\" fill=\"none\" stroke=\"#999\" stroke-width=\"0.4\"/>"
                      + all.get(at).art()));
    }
    return pages;
  }
}
