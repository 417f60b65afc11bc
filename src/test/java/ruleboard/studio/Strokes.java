package ruleboard.studio;

import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import ruleboard.pack.RuleOptions;
import ruleboard.studio.edit.OpenBoard;
import ruleboard.studio.edit.Palette;
import ruleboard.studio.edit.Stroke;

/** Strokes as tests write them. */
final class Strokes {
  private Strokes() {}

  /** A stroke over dabs such as {@code "a1 east, b1"}; north is the usual direction. */
  static Stroke of(String tool, String dabs) {
    return of(tool, dabs, Map.of());
  }

  static Stroke of(String tool, String dabs, Map<String, String> options) {
    return new Stroke(
        UUID.randomUUID().toString(),
        tool,
        Stream.of(dabs.split(", "))
            .map(dab -> (dab + " north").split(" "))
            .map(words -> new Stroke.Dab(words[0], words[1]))
            .toList(),
        options);
  }

  static void paint(OpenBoard board, Stroke stroke) {
    Palette palette = new Palette(board.required(), RuleOptions.NONE);
    board.change(stroke.id(), now -> palette.paint(now, stroke));
  }
}
