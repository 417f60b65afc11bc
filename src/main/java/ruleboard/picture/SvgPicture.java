package ruleboard.picture;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.PublicApi;
import ruleboard.game.Scene;
import ruleboard.pack.ElementType;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.text.Texts;

/**
 * Draws a board as SVG, to save as a file or to put inside a page: it has no XML declaration, no
 * styles or scripts, and no references to anything outside it.
 *
 * <p>In a {@link #bare} picture, the square in column c and row r, counted from 0, has its top left
 * at {@code ORIGIN + c * SQUARE, ORIGIN + r * SQUARE}. Each robot and flag is a group, such as
 * {@code <g data-robot="2" transform="translate(X Y)">} or {@code <g data-flag="1" ...>}, where X
 * and Y are the centre of its square. A robot's body is a group inside that, {@code <g
 * data-facing="east" transform="rotate(90)">}.
 */
@PublicApi
public final class SvgPicture {
  /** The side of a square, in the picture's units. */
  public static final int SQUARE = 60;

  /** The margin around the squares, which holds the coordinates. */
  public static final int ORIGIN = 30;

  private static final int NARROWEST_SHEET = 420;
  private static final int SHEET_MARGIN = 12;
  private static final int TITLE_SIZE = 26;
  private static final int DESCRIPTION_SIZE = 14;

  private final Board board;
  private final Looks looks;
  private final Scene scene;
  private final @Nullable HeatMap heat;
  private final String idPrefix;

  private SvgPicture(
      Board board, Looks looks, Scene scene, @Nullable HeatMap heat, String idPrefix) {
    this.board = board;
    this.looks = looks;
    this.scene = scene;
    this.heat = heat;
    this.idPrefix = idPrefix;
  }

  /** The board as its file draws it. */
  public static SvgPicture of(Board board, Map<String, ElementType> elements) {
    boolean onPaper =
        new Library(RuleOptions.NONE).shelved(board.game(), null).isPresent()
            && Looks.isOnPaper(new Library(RuleOptions.NONE).rulebook(board.game()));
    return new SvgPicture(board, new Looks(elements, onPaper, ""), Scene.of(board), null, "rb");
  }

  /** The same under the rules that say how it looks. Not public API. */
  public static SvgPicture of(Board board, Rulebook rulebook) {
    return of(board, rulebook, rulebook.elements());
  }

  /** The same with elements that its rules have yet to get. Not public API. */
  public static SvgPicture of(Board board, Rulebook rulebook, Map<String, ElementType> elements) {
    return new SvgPicture(
        board, new Looks(elements, Looks.isOnPaper(rulebook), ""), Scene.of(board), null, "rb");
  }

  /** Some SVG with its top left at 0, 0. Not public API. */
  public record Part(String svg, double height) {}

  /** This picture as a player at the table sees it. Not public API. */
  public SvgPicture seenBy(String player) {
    return new SvgPicture(
        board, new Looks(looks.types(), looks.onPaper(), player), scene, heat, idPrefix);
  }

  /** That of a bare picture. Not public API. */
  public int width() {
    return span(board.shape().width(board));
  }

  /** That of a bare picture. Not public API. */
  public int height() {
    return span(board.shape().height(board));
  }

  /** The legend alone. Not public API. */
  public Part legend(double width) {
    Defs defs = new Defs(idPrefix);
    Part laid = legend(defs).layOut(width);
    return new Part(defs.write() + laid.svg(), laid.height());
  }

  /** A heat map alone, as a {@code <g data-heat>} to add to a bare picture of the board. */
  public static String heatLayer(Board board, HeatMap heat) {
    return new HeatLayer(board, heat).draw(board);
  }

  /** This picture with the robots, flags and marks of a game. */
  public SvgPicture with(Scene shown) {
    return new SvgPicture(board, looks, shown, heat, idPrefix);
  }

  public SvgPicture with(HeatMap overlay) {
    return new SvgPicture(board, looks, scene, overlay, idPrefix);
  }

  /** This picture with ids of its own, so that a page of several pictures repeats no id. */
  public SvgPicture withIdPrefix(String prefix) {
    if (!prefix.matches("[A-Za-z][\\w-]*")) {
      throw new IllegalArgumentException("an id cannot start with \"" + prefix + "\"");
    }
    return new SvgPicture(board, looks, scene, heat, prefix);
  }

  /** The squares and their coordinates, on a clear background. */
  public String bare() {
    Defs defs = new Defs(idPrefix);
    String layers = layers(defs);
    return Svg.document(width(), height(), board.name(), defs.write() + layers);
  }

  /** A page to print: the name, the description, the board, any cards and a legend. */
  public String sheet() {
    return sheet(List.of());
  }

  /** The same with some notes under the description. Not public API. */
  public String sheet(List<String> notes) {
    Defs defs = new Defs(idPrefix);
    int width = Math.max(span(board.shape().width(board)), NARROWEST_SHEET) + 2 * SHEET_MARGIN;
    int left = SHEET_MARGIN + ORIGIN;
    int textWidth = width - 2 * left;
    StringBuilder page = new StringBuilder();
    double top = 24;
    page.append("<g font-weight=\"bold\">");
    top = paragraph(page, board.name(), TITLE_SIZE, textWidth * 0.85, top);
    page.append("</g>\n");
    top = paragraph(page, board.description(), DESCRIPTION_SIZE, textWidth, top) + 8;
    for (String note : notes) {
      top = paragraph(page, note, DESCRIPTION_SIZE, textWidth, top) + 4;
    }
    if (!board.squares().isEmpty()) {
      page.append(
          Svg.moved((width - span(board.shape().width(board))) / 2.0, top, 1, "\n" + layers(defs)));
      top += span(board.shape().height(board)) + 10;
    }
    PilesSvg piles = new PilesSvg(scene.piles(), textWidth);
    if (piles.height() > 0) {
      page.append(Svg.moved(left, top, 1, piles.svg()));
      top += piles.height() + 10;
    }
    Part legend = legend(defs).layOut(textWidth);
    page.append('\n').append(Svg.moved(left, top, 1, legend.svg())).append('\n');
    double height = Math.ceil(top + legend.height() + 21);
    String paper = Svg.format("<rect width=\"%s\" height=\"%s\" fill=\"#fff\"/>\n", width, height);
    return Svg.document(
        width, height, board.name(), Svg.title(board.name()) + "\n" + defs.write() + paper + page);
  }

  private String layers(Defs defs) {
    if (board.squares().isEmpty()) {
      return "";
    }
    BoardSvg layers = Painter.of(board).svg(board, looks, scene, defs);
    return layers.draw() + (heat == null ? "" : heatLayer(board, heat)) + layers.pieces();
  }

  private SvgLegend legend(Defs defs) {
    SvgLegend legend = new SvgLegend(board, looks, scene, defs);
    if (heat != null) {
      HeatLayer layer = new HeatLayer(board, heat);
      legend.add(layer.sample(), layer.caption());
    }
    return legend;
  }

  /** Adds wrapped text below a height, and gives the height at which it ends. */
  private static double paragraph(
      StringBuilder page, String text, int size, double width, double top) {
    List<String> lines = Texts.wrap(text, (int) (width / (size * Svg.LETTER_WIDTH)));
    double leading = size * 1.4;
    page.append(Svg.format("<g font-size=\"%s\" fill=\"%s\">\n", size, Svg.INK));
    for (int i = 0; i < lines.size(); i++) {
      page.append(Svg.text(lines.get(i), SHEET_MARGIN + ORIGIN, top + size + i * leading));
    }
    page.append("</g>\n");
    return top + lines.size() * leading;
  }

  private static int span(double squares) {
    return (int) Math.ceil(squares * SQUARE) + 2 * ORIGIN;
  }
}
