package ruleboard.picture;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.text.Texts;

/** Small pieces of SVG. Everything is an attribute, as a strict page allows no styles. */
public final class Svg {
  public static final String INK = "#1f242c";
  public static final String WHITE = "#fff";

  /** A little more than the mean width of a column of text, in font sizes. */
  static final double LETTER_WIDTH = 0.52;

  private static final double BOLD_LETTER_WIDTH = 0.64;
  private static final double HALF_DIGIT_HEIGHT = 0.355;

  private Svg() {}

  /** Fills each {@code %s}, with numbers written the same way in every locale. */
  @SuppressWarnings("AnnotateFormatMethod")
  public static String format(String template, Object... values) {
    Object[] texts =
        Arrays.stream(values).map(one -> one instanceof Double n ? number(n) : one).toArray();
    return String.format(Locale.ROOT, template, texts);
  }

  /** People's text, safe in an element or an attribute of XML and HTML alike. */
  public static String escape(String text) {
    return Texts.printable(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  public static String document(double width, double height, String title, String content) {
    return format(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" \
        viewBox="0 0 %1$s %2$s" role="img" aria-label="%3$s" \
        font-family="Helvetica, Arial, sans-serif">
        %4$s</svg>
        """,
        width, height, escape(title), content);
  }

  public static String title(String text) {
    return "<title>" + escape(text) + "</title>";
  }

  /** Bold text centred on a point, made smaller if it would be wider than the room. */
  public static String label(
      String text, double x, double y, double size, double room, String colour) {
    double fitted = Math.min(size, room / (BOLD_LETTER_WIDTH * Math.max(1, Texts.width(text))));
    return format(
        "<text x=\"%s\" y=\"%s\" font-size=\"%s\" font-weight=\"bold\" text-anchor=\"middle\""
            + " fill=\"%s\">%s</text>",
        x, y + fitted * HALF_DIGIT_HEIGHT, fitted, colour, escape(text));
  }

  /** Plain text that starts at a point of its baseline. */
  static String text(String text, double x, double y) {
    return format("<text x=\"%s\" y=\"%s\">%s</text>\n", x, y, escape(text));
  }

  public static String moved(double x, double y, double scale, String art) {
    String scaling = scale == 1 ? "" : format(" scale(%s)", scale);
    return format("<g transform=\"translate(%s %s)%s\">%s</g>", x, y, scaling, art);
  }

  /** Artwork that was drawn facing north, facing another way. */
  public static String facing(Direction direction, String art) {
    return direction == Direction.NORTH
        ? art
        : format("<g transform=\"rotate(%s)\">%s</g>", degrees(direction), art);
  }

  /** The lettering that reads best on a {@code #rgb} or {@code #rrggbb} colour. */
  public static String inkOn(String colour) {
    String digits = colour.substring(1);
    int rgb =
        Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16);
    double lightness = 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 0xff) + 0.114 * (rgb & 0xff);
    return lightness > 150 ? INK : WHITE;
  }

  public static int degrees(Direction direction) {
    return 90 * direction.index();
  }

  public static double centreX(Board board, Square square) {
    return SvgPicture.ORIGIN + SvgPicture.SQUARE * (board.shape().left(board, square) + 0.5);
  }

  public static double centreY(Board board, Square square) {
    return SvgPicture.ORIGIN + SvgPicture.SQUARE * (board.shape().top(board, square) + 0.5);
  }

  public static int centreX(Square square) {
    return SvgPicture.ORIGIN + SvgPicture.SQUARE * square.column() + SvgPicture.SQUARE / 2;
  }

  public static int centreY(Square square) {
    return SvgPicture.ORIGIN + SvgPicture.SQUARE * square.row() + SvgPicture.SQUARE / 2;
  }

  private static String number(double value) {
    return BigDecimal.valueOf(value)
        .setScale(2, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
