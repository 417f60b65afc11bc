package ruleboard.kits.marks.art;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.game.Scene;
import ruleboard.picture.Art;
import ruleboard.picture.BoardSvg;
import ruleboard.picture.Defs;
import ruleboard.picture.Looks;

/** The layers of a board of marks. */
final class MarksSvg extends BoardSvg {
  private static final String BLOCK =
      """
      <path d="M-30-30h60v60h-60z" fill="#555d69"/>
      <path d="M-30-10l20-20M-30 10l40-40M-30 30l60-60M-10 30l40-40M10 30l20-20" \
      stroke="#7c8592" stroke-width="2"/>""";
  static final Art BLOCKED = new Art("blocked", BLOCK);

  MarksSvg(Board board, Looks looks, Scene scene, Defs defs) {
    super(board, looks, scene, defs);
    scene.marks().keySet().forEach(this::crowd);
  }

  @Override
  protected String ground() {
    return looks.onPaper() ? "#fbf7ec" : "#3f9268";
  }

  @Override
  protected String floors() {
    return board.squares().stream()
        .filter(square -> board.floor(square) == Floor.BLOCKED)
        .map(square -> defs.use(BLOCKED, square))
        .collect(joining());
  }

  @Override
  protected String belowPlates() {
    StringBuilder svg = new StringBuilder();
    Map<String, Art> byPlayer = new LinkedHashMap<>();
    new TreeMap<>(scene.marks())
        .forEach(
            (at, player) ->
                svg.append(
                    defs.use(
                        byPlayer.computeIfAbsent(player, name -> MarkArt.mark(board, looks, name)),
                        at)));
    return svg.toString();
  }
}
