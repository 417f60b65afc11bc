package ruleboard.picture;

import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.facts.Question;
import ruleboard.facts.cards.ShownPile;
import ruleboard.game.Scene;
import ruleboard.game.State;
import ruleboard.seam.Kits;

/** The port by which a kit draws its boards and its pieces. */
public interface Painter {
  /** The board with its rulers, for a terminal. */
  String text(Board board, Looks looks, Scene scene);

  /** Adds the kit's own signs that a board shows. */
  void explain(Board board, Scene scene, TextLegend legend);

  BoardSvg svg(Board board, Looks looks, Scene scene, Defs defs);

  /** Adds the kit's own drawings that a board shows. */
  void explain(Board board, Scene scene, Defs defs, SvgLegend legend);

  /** The figures of the players, as a table for a terminal; empty if the board shows all. */
  default String figures(State state) {
    return "";
  }

  /** What a person should know beside a question's options. */
  default List<String> reminders(State view, Question question) {
    return List.of();
  }

  /** All that players move by hand in a state, each thing once. */
  List<Loose> loose(Board board, State state);

  /** The kit's own cards, by the name of their set. */
  default Map<String, List<ShownPile.Face>> cards(State start) {
    return Map.of();
  }

  /** What a picture of the set-up does not show, a sentence each. */
  default List<String> startInWords(State start) {
    return List.of();
  }

  static Painter of(Board board) {
    return Kits.of(board).port(Painter.class);
  }
}
