package ruleboard.picture;

import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.PublicApi;
import ruleboard.game.Scene;
import ruleboard.pack.ElementType;
import ruleboard.seam.Kits;
import ruleboard.seam.Terms;
import ruleboard.text.TextTable;
import ruleboard.text.Texts;

/** Draws a board for a terminal, without colour. Every line ends with a line feed. */
@PublicApi
public final class TextPicture {
  /** What a sheet says in place of a board. Not public API. */
  public static final String NO_BOARD = "No board is needed.";

  private TextPicture() {}

  /** The board with its rulers. A course twelve squares wide fits 80 columns. */
  public static String draw(Board board, Map<String, ElementType> elements, Scene scene) {
    return Painter.of(board).text(board, new Looks(elements), scene);
  }

  /** Explains the signs that {@link #draw} uses for this board, and no others. It may be empty. */
  public static String legend(Board board, Map<String, ElementType> elements, Scene scene) {
    return new TextLegend(board, new Looks(elements), scene).write()
        + PilesText.texts(scene.piles());
  }

  /** The board's name and description, the drawing and its legend. */
  public static String sheet(Board board, Map<String, ElementType> elements, Scene scene) {
    StringBuilder sheet = new StringBuilder();
    for (String line : Texts.wrap(board.name() + "\n" + board.description(), Texts.LINE)) {
      sheet.append(line).append('\n');
    }
    sheet
        .append(sheet.isEmpty() ? "" : "\n")
        .append(board.squares().isEmpty() ? NO_BOARD + "\n" : draw(board, elements, scene));
    String legend = legend(board, elements, scene);
    String below = facts(scene, Kits.of(board).defaults().terms()) + legend;
    return below.isEmpty() ? sheet.toString() : sheet + "\n" + below;
  }

  /**
   * The piles, and the authors' facts: those of each player, those on each square, and the rest. It
   * may be empty. Not public API.
   */
  public static String facts(Scene scene, Terms terms) {
    TextTable table = new TextTable("");
    Captions.facts(scene, terms).forEach((where, labels) -> table.row(where + ":", labels));
    return PilesText.draw(scene.piles()) + table;
  }
}
