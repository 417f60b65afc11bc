package ruleboard.kits.marks.steps;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.scenario.KitSteps;
import ruleboard.scenario.KitWorld;
import ruleboard.scenario.Script;
import ruleboard.scenario.TableText;
import ruleboard.scenario.World;
import ruleboard.scenario.export.TurnExport;

/** The steps of games of marks. */
public final class MarksGherkin implements KitSteps {
  @Override
  public Map<Class<?>, Function<World, Object>> stepClasses() {
    return Map.of(
        MarksSteps.class,
        MarksSteps::new,
        EngineSteps.class,
        EngineSteps::new,
        TictactoeSteps.class,
        TictactoeSteps::new);
  }

  @Override
  public KitWorld partOf(World world) {
    return MarksWorld.of(world);
  }

  @Override
  public State export(
      Game game, int players, long seed, List<Choice> choices, int round, Script script) {
    return new TurnExport(
            game, script, state -> TableText.grid(MarksChecks.rows(game.board(), state)))
        .write(players, seed, choices, round);
  }

  @Override
  public Object shown(Game game, State state) {
    return TurnExport.shown(state, TableText.grid(MarksChecks.rows(game.board(), state)));
  }

  @Override
  public List<String> differences(Game game, State state, State other) {
    return TurnExport.otherMoves(state, other);
  }
}
