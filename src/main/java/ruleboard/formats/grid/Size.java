package ruleboard.formats.grid;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.text.Findings;

/** A board's width and height. */
public record Size(int width, int height) {
  private static final Pattern WRITTEN = Pattern.compile("([0-9]{1,30})\\h*[xX×]\\h*([0-9]{1,30})");

  public static Size of(Board board) {
    return new Size(board.width(), board.height());
  }

  /** Reads {@code 7x6}, or tells why not. */
  public static Optional<Size> parse(String text, Consumer<String> error) {
    Matcher size = WRITTEN.matcher(text.strip());
    if (!size.matches()) {
      error.accept("a size is written as 7x6, width first, not " + Findings.quoted(text));
      return Optional.empty();
    }
    BigInteger width = new BigInteger(size.group(1));
    BigInteger height = new BigInteger(size.group(2));
    if (width.max(height).compareTo(BigInteger.valueOf(Board.MAX_SIDE)) > 0) {
      error.accept(tooLarge(width, height));
    } else if (width.min(height).signum() == 0) {
      error.accept("a board is at least 1x1, not " + width + "x" + height);
    } else {
      return Optional.of(new Size(width.intValue(), height.intValue()));
    }
    return Optional.empty();
  }

  public static String tooLarge(Number width, Number height) {
    return "the board is too large: it is %sx%s, and the limit is %dx%d squares"
        .formatted(width, height, Board.MAX_SIDE, Board.MAX_SIDE);
  }

  public static String squares(int count) {
    return count + (count == 1 ? " square" : " squares");
  }

  public boolean contains(Square square) {
    return square.column() < width && square.row() < height;
  }

  public Square lastSquare() {
    return new Square(width - 1, height - 1);
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
