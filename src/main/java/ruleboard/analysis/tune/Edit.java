package ruleboard.analysis.tune;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import ruleboard.board.Board;
import ruleboard.formats.BoardFile;
import ruleboard.formats.edit.Canvas;
import ruleboard.pack.Rulebook;

/**
 * One change to a board.
 *
 * @param part what changes, such as "dock 2" or "setting komi"
 * @param squares those to mark on the board
 * @param cost how much of a change it is: 1 or a little more
 */
public record Edit(
    String part, String from, String to, String words, List<String> squares, double cost) {
  private static final String SETTING = "setting ";

  /** All that has changed from one board to another. */
  static List<Edit> between(BoardFile before, BoardFile after) {
    List<Edit> edits = new ArrayList<>();
    before
        .rulebook()
        .settings()
        .forEach(
            (name, setting) -> {
              Object was = setting.value();
              Object now = requireNonNull(after.rulebook().settings().get(name)).value();
              double step =
                  was instanceof Number one && now instanceof Number other
                      ? Math.abs(other.doubleValue() - one.doubleValue())
                          / (Math.abs(one.doubleValue()) + Math.abs(other.doubleValue()) + 1)
                      : was.equals(now) ? 0 : 1;
              if (step > 0) {
                edits.add(
                    new Edit(
                        SETTING + name,
                        was.toString(),
                        now.toString(),
                        "Set %s to %s, from %s.".formatted(name, now, was),
                        List.of(),
                        1 + step));
              }
            });
    edits.addAll(Layouts.of(before.rulebook()).edits(before.board(), after.board()));
    return edits;
  }

  /** A board with some changes made. */
  public static Board apply(List<Edit> edits, Board board, Rulebook rulebook) {
    Canvas canvas = new Canvas(board);
    for (Edit edit : edits) {
      if (edit.part.startsWith(SETTING)) {
        canvas.settings.put(edit.part.substring(SETTING.length()), edit.to);
      } else {
        Layouts.of(rulebook).apply(edit, canvas);
      }
    }
    return canvas.build();
  }
}
