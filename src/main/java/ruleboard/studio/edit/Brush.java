package ruleboard.studio.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.formats.edit.Canvas;
import ruleboard.formats.edit.Canvas.Edge;

/** What a tool does to a board. Putting a thing where it already is takes it away. */
public interface Brush {
  /**
   * Paints a stroke.
   *
   * @param dabs at least one; each is a square, and the way that the tool points
   * @param options a value of the right type for each option of the tool
   */
  void paint(Canvas canvas, List<Edge> dabs, Map<String, Object> options);

  static Brush floor(Function<Direction, Floor> floor) {
    return (canvas, dabs, options) ->
        dabs.forEach(
            dab -> {
              canvas.floors.put(dab.at(), floor.apply(dab.side()));
              canvas.marks.remove(dab.at());
            });
  }

  static Brush eraser() {
    return (canvas, dabs, options) -> dabs.forEach(dab -> canvas.clear(dab.at()));
  }

  /** Paints a pack's element, and lists that pack among the board's rules if one is named. */
  static Brush element(String type, @Nullable String pack, boolean onEdge) {
    return (canvas, dabs, options) -> {
      Function<Edge, Element> painted =
          dab -> {
            Map<String, Object> attributes = new HashMap<>(options);
            if (onEdge) {
              attributes.put(Element.SIDE, dab.side());
            }
            return new Element(type, dab.at(), attributes);
          };
      boolean there = canvas.elements.contains(painted.apply(dabs.get(0)));
      for (Edge dab : dabs) {
        canvas.elements.removeIf(
            old ->
                old.at().equals(dab.at())
                    && old.type().equals(type)
                    && (!onEdge || dab.side().equals(old.attributes().get(Element.SIDE))));
        if (!there) {
          canvas.elements.add(painted.apply(dab));
        }
      }
      if (pack != null) {
        canvas.packs.add(pack);
      }
    };
  }

  /** Puts a mark or a piece on the board, by its token. */
  static Brush mark(String token) {
    return (canvas, dabs, options) -> {
      boolean there = token.equals(canvas.marks.get(dabs.get(0).at()));
      for (Edge dab : dabs) {
        if (there) {
          canvas.marks.remove(dab.at(), token);
        } else {
          canvas.clear(dab.at());
          canvas.marks.put(dab.at(), token);
        }
      }
    };
  }
}
