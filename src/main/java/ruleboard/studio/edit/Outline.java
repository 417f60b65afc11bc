package ruleboard.studio.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Fixture;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.formats.edit.Canvas;
import ruleboard.pages.Refusal;
import ruleboard.text.Words;

/**
 * One change to what a board is besides its squares.
 *
 * @param name the pack or the setting, if the part is one of those
 */
public record Outline(Part part, String name, String value) {
  public enum Part {
    NAME,
    WIDTH,
    HEIGHT,
    FIRST,
    PACK,
    SETTING
  }

  public Board applyTo(Board board, Palette palette) {
    Canvas canvas = new Canvas(board);
    if (part == Part.FIRST) {
      if (board.shape().first().isEmpty() || !board.players().contains(value)) {
        throw new Refusal(value + " cannot move first here.");
      }
      canvas.shape = board.shape().withFirst(value);
    }
    if (part == Part.SETTING) {
      canvas.settings.put(name, value);
    } else if (part == Part.PACK && !Boolean.parseBoolean(value)) {
      board.elements().stream()
          .filter(element -> palette.declares(name, element.type()))
          .findFirst()
          .ifPresent(
              element -> {
                throw new Refusal(
                    "The %s on %s needs the pack %s. Erase every one first."
                        .formatted(element.type(), element.at(), name));
              });
      canvas.packs.remove(name);
    } else if (part == Part.PACK) {
      if (!palette.offersPack(name)) {
        throw new Refusal("There is no pack called " + name + ".");
      }
      canvas.packs.add(name);
    }
    return canvas.build(
        part == Part.NAME ? value : board.name(),
        part == Part.WIDTH ? side() : board.width(),
        part == Part.HEIGHT ? side() : board.height());
  }

  private int side() {
    int squares = value.matches("\\d{1,3}") ? Integer.parseInt(value) : 0;
    if (squares < 1 || squares > Board.MAX_SIDE) {
      throw new Refusal("A board has 1 to " + Board.MAX_SIDE + " squares on a side.");
    }
    return squares;
  }

  /** What this change would cut off the board. */
  public List<String> losses(Board board) {
    int width = part == Part.WIDTH ? side() : board.width();
    int height = part == Part.HEIGHT ? side() : board.height();
    Predicate<Square> goes = square -> square.column() >= width || square.row() >= height;
    List<String> losses = new ArrayList<>();
    BiConsumer<String, Square> note =
        (what, at) -> {
          if (goes.test(at)) {
            losses.add(what + " on " + at);
          }
        };
    for (Fixture each : board.fixtures()) {
      note.accept(
          each.numbered()
              ? each.noun() + " " + (board.fixtures(each.noun()).indexOf(each) + 1)
              : "the " + each.noun(),
          each.at());
    }
    board.elements().forEach(element -> note.accept("the " + element.type(), element.at()));
    board.marks().forEach((at, mark) -> note.accept(mark, at));
    long painted =
        board.squares().stream()
            .filter(goes)
            .filter(
                at ->
                    board.floor(at) != Floor.PLAIN
                        || Stream.of(Direction.values())
                            .anyMatch(side -> board.hasWall(at, side) && goes.test(at.step(side))))
            .count();
    if (painted > 0) {
      losses.add("the floor or walls of " + Words.count(painted, "square"));
    }
    return losses;
  }
}
