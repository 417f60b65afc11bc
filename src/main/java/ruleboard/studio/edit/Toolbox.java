package ruleboard.studio.edit;

import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;

/** The port by which a kit gives the tools that paint its boards. */
public interface Toolbox {
  String PAINT = "Click or drag to paint.";
  String TOGGLE = "Click to place one, and again to take it away.";

  /** The tools for a board, group by group. */
  List<Tool> tools(Board board);

  /** An empty board of three by three, on which to show what a tool does. */
  default Board blank(Board board) {
    return new BoardBuilder(board.game(), 3, 3).players(board.players()).build();
  }
}
