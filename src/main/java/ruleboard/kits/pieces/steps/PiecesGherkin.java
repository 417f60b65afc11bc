package ruleboard.kits.pieces.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.kits.pieces.art.PiecesPainter;
import ruleboard.kits.pieces.board.PieceGrid;
import ruleboard.scenario.KitSteps;
import ruleboard.scenario.KitWorld;
import ruleboard.scenario.Script;
import ruleboard.scenario.World;
import ruleboard.scenario.export.TurnExport;

/** The steps of games of pieces. */
public final class PiecesGherkin implements KitSteps {
  @Override
  public Map<Class<?>, Function<World, Object>> stepClasses() {
    return Map.of(PiecesSteps.class, PiecesSteps::new);
  }

  @Override
  public KitWorld partOf(World world) {
    return PiecesWorld.of(world);
  }

  @Override
  public State export(
      Game game, int players, long seed, List<Choice> choices, int round, Script script) {
    return new TurnExport(game, script, state -> grid(game, state))
        .write(players, seed, choices, round);
  }

  @Override
  public Object shown(Game game, State state) {
    return TurnExport.shown(state, grid(game, state));
  }

  @Override
  public List<String> differences(Game game, State state, State other) {
    List<String> steps = new ArrayList<>(TurnExport.otherMoves(state, other));
    Map<String, String> others = PiecesWorld.countersOf(other);
    PiecesWorld.countersOf(state)
        .forEach(
            (name, value) -> {
              if (!value.equals(others.get(name))) {
                steps.add("the counter " + Script.quoted(name) + " is " + value);
              }
            });
    return steps;
  }

  private static String grid(Game game, State state) {
    return String.join(
            "\n",
            PieceGrid.write(
                game.board(), square -> PiecesPainter.token(PiecesWorld.positionOf(state), square)))
        + "\n";
  }
}
