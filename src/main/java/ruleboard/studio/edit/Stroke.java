package ruleboard.studio.edit;

import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.formats.edit.Canvas;
import ruleboard.pages.Refusal;

/**
 * One click or drag with a tool. While a drag goes on, the page sends it whole again and again.
 *
 * @param id the same for the whole of a drag, which is undone as one
 * @param options values for the tool's options, as text
 */
public record Stroke(String id, String tool, List<Dab> dabs, Map<String, String> options) {
  /** A square that a stroke touched, and the way that the tool pointed there. */
  public record Dab(String at, String direction) {
    Canvas.Edge on(Board board) {
      return new Canvas.Edge(
          Square.parse(at)
              .filter(board::contains)
              .orElseThrow(() -> new Refusal(at + " is not on the board.")),
          Direction.parse(direction)
              .orElseThrow(() -> new Refusal(direction + " is not a direction.")));
    }
  }
}
