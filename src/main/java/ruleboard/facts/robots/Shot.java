package ruleboard.facts.robots;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.PublicApi;
import ruleboard.facts.Caused;
import ruleboard.facts.Described;

/** A laser's shot, before it does damage. Rules may change it or delete it. */
@PublicApi
public final class Shot implements Described, Caused {
  private final @Nullable Robot robot;
  private final Direction direction;
  private final String cause;
  private final boolean main;
  private final Tile from;
  private @Nullable List<Tile> path;
  private @Nullable Robot target;
  private int amount;

  /** A robot's shot of one damage, which has yet to find a target. */
  public Shot(Robot robot, Direction direction, String cause) {
    this(robot, robot.getAt(), direction, cause, false, 1);
  }

  private Shot(
      @Nullable Robot robot,
      Tile from,
      Direction direction,
      String cause,
      boolean main,
      int amount) {
    this.robot = robot;
    this.from = from;
    this.direction = direction;
    this.cause = cause;
    this.main = main;
    this.amount = amount;
  }

  /** The shot of a robot's main laser. */
  public static Shot main(Robot robot, Robot target) {
    Shot shot = new Shot(robot, robot.getAt(), robot.getFacing(), "robot laser", true, 1);
    shot.target = target;
    return shot;
  }

  /** The shot of a board laser. */
  public static Shot of(Beam beam, Robot target) {
    Shot shot = new Shot(null, beam.source(), beam.direction(), "board laser", false, beam.count());
    shot.target = target;
    return shot;
  }

  /** Who fires it, or null for a board laser. */
  public @Nullable Robot getRobot() {
    return robot;
  }

  public Direction getDirection() {
    return direction;
  }

  public boolean isMain() {
    return main;
  }

  /** The tiles ahead of where it is fired, as far as a wall or the edge. */
  public List<Tile> getPath() {
    if (path == null) {
      path = from.line(direction, 0);
    }
    return path;
  }

  public @Nullable Robot getTarget() {
    return target;
  }

  public void setTarget(@Nullable Robot target) {
    this.target = target;
  }

  public int getAmount() {
    return amount;
  }

  public void setAmount(int amount) {
    this.amount = amount;
  }

  @Override
  public String getCause() {
    return cause;
  }

  @Override
  public Map<String, Object> describe() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("target", Objects.toString(target, "none"));
    fields.put("amount", amount);
    return fields;
  }

  @Override
  public String toString() {
    return robot == null ? "the shot from " + from : robot + "'s shot";
  }
}
