package ruleboard.kits.robots.steps;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.scenario.KitSteps;
import ruleboard.scenario.KitWorld;
import ruleboard.scenario.Script;
import ruleboard.scenario.World;

/** The steps of games of robots. */
public final class RobotGherkin implements KitSteps {
  @Override
  public Map<Class<?>, Function<World, Object>> stepClasses() {
    return Map.of(
        RobotPlaySteps.class, RobotPlaySteps::new, RobotCheckSteps.class, RobotCheckSteps::new);
  }

  @Override
  public KitWorld partOf(World world) {
    return RobotWorld.of(world);
  }

  @Override
  public State export(
      Game game, int players, long seed, List<Choice> choices, int round, Script script) {
    RobotExport export = new RobotExport(game, players, seed, choices, script);
    return round == 0 ? export.writeWhole() : export.writeRound(round);
  }
}
