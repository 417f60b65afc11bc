package ruleboard.kits.marks;

import java.util.ArrayList;
import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.studio.edit.Brush;
import ruleboard.studio.edit.Tool;
import ruleboard.studio.edit.Tool.Aim;
import ruleboard.studio.edit.Toolbox;

/** The tools that paint a board of marks. */
final class MarksToolbox implements Toolbox {
  private static final String SQUARES = "Squares at the start";

  @Override
  public List<Tool> tools(Board board) {
    List<Tool> tools = new ArrayList<>();
    board
        .players()
        .forEach(
            player ->
                tools.add(
                    new Tool(
                        "mark:" + player,
                        player,
                        SQUARES,
                        Aim.NONE,
                        TOGGLE,
                        List.of(),
                        Brush.mark(player))));
    tools.add(
        new Tool(
            "blocked",
            "Blocked",
            SQUARES,
            Aim.NONE,
            PAINT,
            List.of(),
            Brush.floor(way -> Floor.BLOCKED)));
    return tools;
  }
}
