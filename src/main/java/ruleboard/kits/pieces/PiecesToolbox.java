package ruleboard.kits.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Floor;
import ruleboard.facts.pieces.Field;
import ruleboard.facts.pieces.Plan;
import ruleboard.studio.edit.Brush;
import ruleboard.studio.edit.Tool;
import ruleboard.studio.edit.Toolbox;
import ruleboard.text.Words;

/** The tools that set up a position. */
final class PiecesToolbox implements Toolbox {
  private static final String PLACES = "Places";
  private static final int MOST_COUNTED = 6;

  @Override
  public List<Tool> tools(Board board) {
    Field field = new Field(board);
    List<Tool> tools = new ArrayList<>();
    for (String player : board.players()) {
      field.pieces().stream()
          .filter(piece -> piece.getPlayer().equals(player))
          .forEach(
              piece ->
                  tools.add(
                      new Tool(
                          "piece:" + piece.getToken(),
                          Words.capital(piece.getKind()),
                          player,
                          Tool.Aim.NONE,
                          TOGGLE,
                          List.of(),
                          Brush.mark(piece.getToken()))));
    }
    field.plan().counters().stream()
        .filter(counter -> counter.of() == Plan.Holder.PLACE)
        .limit(1)
        .forEach(
            counter ->
                IntStream.rangeClosed(0, MOST_COUNTED)
                    .forEach(
                        count ->
                            tools.add(
                                new Tool(
                                    "count:" + count,
                                    count + " " + counter.name(),
                                    PLACES,
                                    Tool.Aim.NONE,
                                    TOGGLE,
                                    List.of(),
                                    Brush.mark(String.valueOf(count))))));
    if (field.plan().cells() != Plan.Cells.POINTS && !board.squares().isEmpty()) {
      tools.add(
          new Tool(
              "blocked",
              "No place",
              PLACES,
              Tool.Aim.NONE,
              PAINT,
              List.of(),
              Brush.floor(way -> Floor.BLOCKED)));
    }
    return tools;
  }

  @Override
  public Board blank(Board board) {
    Plan plan = (Plan) board.shape();
    Plan bare =
        new Plan(
            Plan.Cells.SQUARES,
            plan.look() == Plan.Look.PITS ? plan.look() : Plan.Look.PLAIN,
            false,
            -1,
            List.of(),
            Map.of(),
            Map.of(),
            plan.ahead(),
            plan.kinds(),
            plan.counters().stream()
                .filter(counter -> counter.of() == Plan.Holder.PLACE)
                .map(
                    counter -> new Plan.Counter(counter.name(), counter.of(), Map.of(), true, true))
                .toList(),
            false,
            plan.first(),
            false,
            Map.of());
    return new BoardBuilder(board.game(), 3, 3).players(board.players()).shape(bare).build();
  }
}
