package ruleboard.picture;

import java.util.ArrayList;
import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Element;
import ruleboard.game.Scene;
import ruleboard.seam.Kits;
import ruleboard.text.Texts;

/** The legend of a printable sheet: a small square and a few words for each thing on the board. */
public final class SvgLegend {
  private static final int NARROWEST_COLUMN = 180;
  private static final int TEXT_START = 45;
  private static final int FONT_SIZE = 12;

  /** In DejaVu Sans, which takes the place of Helvetica on many machines. */
  private static final double WIDE_LETTER = 0.6 * FONT_SIZE;

  private static final int LEADING = 15;
  private static final int LOWEST_ROW = 36;
  private static final int ROW_GAP = 9;

  private record Entry(String art, String meaning) {}

  private final Looks looks;
  private final String ground;
  private final List<Entry> brief = new ArrayList<>();
  private final List<Entry> lengthy = new ArrayList<>();

  SvgLegend(Board board, Looks looks, Scene scene, Defs defs) {
    this.looks = looks;
    Painter painter = Painter.of(board);
    ground = painter.svg(board, looks, scene, defs).ground();
    painter.explain(board, scene, defs, this);
    for (List<Element> ofOneType : Captions.elementsByType(board).values()) {
      Element first = ofOneType.get(0);
      String art = defs.use(ElementArt.of(first, looks));
      List<String> lines = new ArrayList<>(List.of(Captions.of(first), looks.description(first)));
      ofOneType.stream().filter(ElementArt::isCutShort).map(Captions::inFull).forEach(lines::add);
      lines.removeIf(String::isEmpty);
      lengthy.add(new Entry(art, String.join("\n", lines)));
    }
    Captions.tokenSamples(scene).forEach(token -> add(defs.use(TokenArt.of(token)), token.label()));
    Captions.facts(scene, Kits.of(board).defaults().terms())
        .forEach((where, labels) -> lengthy.add(new Entry("", where + ": " + labels)));
  }

  public Looks looks() {
    return looks;
  }

  public void add(String art, String meaning) {
    brief.add(new Entry(art, meaning));
  }

  SvgPicture.Part layOut(double width) {
    StringBuilder svg =
        new StringBuilder(
            Svg.format("<g data-legend=\"\" font-size=\"%s\" fill=\"%s\">\n", FONT_SIZE, Svg.INK));
    int columns = Math.max(1, (int) (width / NARROWEST_COLUMN));
    double bottom = table(svg, brief, columns, width, 0);
    bottom = table(svg, lengthy, Math.max(1, columns / 2), width, bottom);
    return new SvgPicture.Part(svg + "</g>\n", bottom);
  }

  /** Adds entries below a height, and gives the height at which they end. */
  private double table(
      StringBuilder svg, List<Entry> entries, int columns, double width, double start) {
    double columnWidth = width / columns;
    int letters = (int) ((columnWidth - TEXT_START) / WIDE_LETTER);
    double top = start;
    double rowHeight = 0;
    for (int i = 0; i < entries.size(); i++) {
      if (i > 0 && i % columns == 0) {
        top += rowHeight + ROW_GAP;
        rowHeight = 0;
      }
      List<String> lines = Texts.wrap(entries.get(i).meaning(), letters);
      svg.append(entry(entries.get(i).art(), lines, (i % columns) * columnWidth, top));
      rowHeight = Math.max(rowHeight, Math.max(LOWEST_ROW, lines.size() * LEADING + 3));
    }
    return entries.isEmpty() ? start : top + rowHeight + ROW_GAP;
  }

  private String entry(String art, List<String> lines, double left, double top) {
    String square =
        Svg.format("<path d=\"M-30-30h60v60h-60z\" fill=\"%s\" stroke=\"#aaa69c\"/>", ground);
    StringBuilder svg =
        new StringBuilder(art.isEmpty() ? "" : Svg.moved(left + 18, top + 18, 0.6, square + art));
    double baseline = top + (lines.size() == 1 ? 22 : 14.5);
    for (int i = 0; i < lines.size(); i++) {
      svg.append(Svg.text(lines.get(i), left + TEXT_START, baseline + i * LEADING));
    }
    return svg.toString();
  }
}
