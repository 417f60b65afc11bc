package ruleboard.studio.edit;

import ruleboard.board.Board;
import ruleboard.studio.common.Refusal;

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
    PACK,
    SETTING
  }

  public Board applyTo(Board board, Palette palette) {
    Canvas canvas = new Canvas(board);
    if (part == Part.SETTING) {
      canvas.settings.put(name, value);
    } else if (part == Part.PACK && !Boolean.parseBoolean(value)) {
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
}
