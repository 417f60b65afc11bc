package ruleboard.kits.marks.art;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.game.Scene;
import ruleboard.game.State;
import ruleboard.picture.BoardSvg;
import ruleboard.picture.Defs;
import ruleboard.picture.Looks;
import ruleboard.picture.Loose;
import ruleboard.picture.Painter;
import ruleboard.picture.SvgLegend;
import ruleboard.picture.TextLegend;
import ruleboard.text.Texts;

/** Draws boards of marks. */
public final class MarksPainter implements Painter {
  private static final String BLOCKED = "blocked";

  @Override
  public String text(Board board, Looks looks, Scene scene) {
    return new MarksText(board, looks, scene).draw();
  }

  @Override
  public BoardSvg svg(Board board, Looks looks, Scene scene, Defs defs) {
    return new MarksSvg(board, looks, scene, defs);
  }

  @Override
  public void explain(Board board, Scene scene, TextLegend legend) {
    MarksText.playerSigns(board)
        .forEach(
            (player, sign) -> {
              if (!sign.equals(player)) {
                legend.addLengthy(Texts.anchored(sign), Texts.printable(player));
              }
            });
    if (hasBlocks(board)) {
      legend.add(Floor.BLOCKED.token(), BLOCKED);
    }
  }

  @Override
  public void explain(Board board, Scene scene, Defs defs, SvgLegend legend) {
    board
        .players()
        .forEach(
            player ->
                legend.add(
                    defs.use(MarkArt.mark(board, legend.looks(), player)), "player " + player));
    if (hasBlocks(board)) {
      legend.add(defs.use(MarksSvg.BLOCKED), BLOCKED);
    }
  }

  private static boolean hasBlocks(Board board) {
    return board.squares().stream().anyMatch(square -> board.floor(square) == Floor.BLOCKED);
  }

  @Override
  public List<Loose> loose(Board board, State state) {
    // People can fill a board on which random games end early.
    int share = (board.squares().size() + state.players().size() - 1) / state.players().size();
    Collection<String> marks = state.scene().marks().values();
    return state.players().stream()
        .flatMap(
            player ->
                Collections.nCopies(
                    Math.max(share, Collections.frequency(marks, player)),
                    new Loose(player, MarkArt.counter(board, player).svg()))
                    .stream())
        .toList();
  }
}
