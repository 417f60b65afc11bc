package ruleboard.studio;

import java.util.List;
import java.util.Map;
import ruleboard.board.Board;

/**
 * What a board is besides its squares.
 *
 * @param settings only those to change
 */
record Outline(
    String name, int width, int height, List<String> packs, Map<String, String> settings) {
  Board applyTo(Board board, Palette palette) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > Board.MAX_SIDE) {
      throw new Refusal("A board has 1 to " + Board.MAX_SIDE + " squares on a side.");
    }
    for (String pack : packs) {
      if (!board.packs().contains(pack) && !palette.offersPack(pack)) {
        throw new Refusal("There is no pack called " + pack + ".");
      }
    }
    Canvas canvas = new Canvas(board);
    canvas.packs.clear();
    canvas.packs.addAll(packs);
    canvas.settings.putAll(settings);
    return canvas.build(name, width, height);
  }
}
