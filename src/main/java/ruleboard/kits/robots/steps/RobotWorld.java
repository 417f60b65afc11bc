package ruleboard.kits.robots.steps;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.kits.robots.RobotsKit;
import ruleboard.scenario.KitWorld;
import ruleboard.scenario.ScenarioGame;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.World;

/** The robots of one scenario. */
final class RobotWorld implements KitWorld {
  private final World world;
  private @Nullable RobotPlay robots;

  /** The rows of the tables that made the robots, and the state that they gave. */
  private final Map<Integer, RobotRow> placed = new LinkedHashMap<>();

  private @Nullable State asPlaced;

  /** What steps said of facts before there were robots for them to be about. */
  private final List<Consumer<Arrangement>> planned = new ArrayList<>();

  private RobotWorld(World world) {
    this.world = world;
  }

  static RobotWorld of(World world) {
    return world.part(RobotWorld.class, RobotWorld::new);
  }

  @Override
  public Optional<ScenarioGame> started() {
    return Optional.ofNullable(robots).map(RobotPlay::match);
  }

  @Override
  public ScenarioGame settled() {
    return robots().match();
  }

  @Override
  public void expectBoard(String picture) {
    checks().picture(picture);
  }

  @Override
  public void arrange(Consumer<Arrangement> change) {
    planned.add(change);
    if (robots != null) {
      arrangeAsPlanned();
    }
  }

  @Override
  public void finish() {
    if (!planned.isEmpty()) {
      throw new StepFailure("facts were given, but no robots, so no game was set up for them");
    }
  }

  private void arrangeAsPlanned() {
    List<Consumer<Arrangement>> changes = List.copyOf(planned);
    planned.clear();
    changes.forEach(robots().match()::arrange);
  }

  private Game game() {
    return world.game(RobotsKit.NAME);
  }

  RobotChecks checks() {
    return new RobotChecks(robots(), world.language());
  }

  RobotPlay robots() {
    game();
    if (robots == null) {
      throw new StepFailure(
          "there are no robots yet; first say \"these robots:\" or \"a game starts with 2 robots\"");
    }
    return robots;
  }

  void startWithRobots(int count) {
    if (robots != null) {
      throw new StepFailure("this scenario has its robots already");
    }
    try {
      robots = RobotPlay.fromDocks(game(), count, world.setup().seed());
      arrangeAsPlanned();
    } catch (BadInputException bad) {
      boolean aboutTheCount =
          world.setup().loaded().isPresent() && !(bad instanceof RuleFaultException);
      throw aboutTheCount ? new StepFailure(bad.problems().get(0).message()) : bad;
    }
  }

  /** A further table changes the cells that it gives, and before play it may add robots. */
  void place(List<RobotRow> rows) {
    Game game = game();
    if (robots != null && !robots.state().equals(asPlaced)) {
      robots.change(rows);
      return;
    }
    Set<Integer> seen = new HashSet<>();
    for (RobotRow row : rows) {
      if (!seen.add(row.number(Column.ROBOT))) {
        throw new StepFailure("the table has robot " + row.number(Column.ROBOT) + " twice");
      }
      placed.merge(row.number(Column.ROBOT), row, RobotRow::updatedBy);
    }
    robots = RobotPlay.fromTable(game, List.copyOf(placed.values()), world.setup().seed());
    asPlaced = robots.state();
    arrangeAsPlanned();
  }
}
