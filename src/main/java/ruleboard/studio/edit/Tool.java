package ruleboard.studio.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.formats.edit.Canvas;

/**
 * One entry of the palette.
 *
 * @param hint how to use it, in a sentence
 */
public record Tool(
    String id,
    String label,
    String group,
    Aim aim,
    String hint,
    List<ToolOption> options,
    Brush brush) {
  /** How a tool gets its direction. */
  public enum Aim {
    /** It has none. */
    NONE,
    /** The designer picks it. */
    CHOSEN,
    /** It follows the drag. */
    DRAG,
    /** It is the side of the square that the pointer is nearest. */
    EDGE
  }

  Board paint(Board board, List<Stroke.Dab> dabs, Map<String, String> chosen) {
    if (dabs.isEmpty()) {
      return board;
    }
    Map<String, Object> values = new HashMap<>();
    for (ToolOption option : options) {
      values.put(
          option.name(), option.read(chosen.getOrDefault(option.name(), option.usualText())));
    }
    Canvas canvas = new Canvas(board);
    brush.paint(canvas, dabs.stream().map(dab -> dab.on(board)).toList(), values);
    return canvas.build();
  }
}
