package ruleboard.facts.robots;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.PublicApi;
import ruleboard.facts.Caused;
import ruleboard.facts.Described;
import ruleboard.facts.Owned;

/** A move under way, one square at a time. Cards, belts and pushers all move robots by it. */
@PublicApi
public final class Stride implements Described, Owned, Caused {
  private final Robot robot;
  private final Stride lead;
  private final int order;
  private Stage stage;
  private Direction direction;
  private Tile from;
  private Tile to;
  private int left;
  private int taken;
  private boolean pushing;
  private String cause;

  /** A move that pushes what is in its way. */
  public Stride(Robot robot, Direction direction, int squares, String cause) {
    this(robot, direction, squares, cause, null);
  }

  private Stride(
      Robot robot, Direction direction, int squares, String cause, @Nullable Stride behind) {
    this.robot = robot;
    this.lead = behind == null ? this : behind.lead;
    this.order =
        (behind == null ? 0 : behind.order - behind.robot.getNumber() - 100) + robot.getNumber();
    this.stage = Stage.AIMING;
    this.direction = direction;
    this.from = robot.getAt();
    this.to = from.next(direction);
    this.left = squares;
    this.pushing = true;
    this.cause = cause;
  }

  /** A move of one square that pushes nobody. */
  public static Stride ride(Robot robot, Direction direction, String cause) {
    Stride ride = new Stride(robot, direction, 1, cause);
    ride.pushing = false;
    return ride;
  }

  /** The stride of a robot that this one pushes. */
  public Stride push(Robot other) {
    return new Stride(other, direction, 1, "push", this);
  }

  /** Aims at the next square in a direction, from wherever the robot now stands. */
  public void aim(Direction way) {
    stage = Stage.AIMING;
    direction = way;
    from = robot.getAt();
    to = from.next(way);
  }

  /** Ends the move on a square that its robot has been put on, which it then enters. */
  public void land(Tile tile) {
    stage = Stage.STEPPED;
    to = tile;
    left = 0;
    taken++;
  }

  public Robot getRobot() {
    return robot;
  }

  /** The stride at the back of this row of pushed robots; itself if nobody pushes it. */
  public Stride getLead() {
    return lead;
  }

  /** Orders strides that arrive together: the front of a row first, then by robot number. */
  public int getOrder() {
    return order;
  }

  public Stage getStage() {
    return stage;
  }

  public void setStage(Stage stage) {
    this.stage = requireNonNull(stage, "stage");
  }

  public Direction getDirection() {
    return direction;
  }

  public Tile getFrom() {
    return from;
  }

  public Tile getTo() {
    return to;
  }

  /** The squares still to go. It drops by one as the robot steps. */
  public int getLeft() {
    return left;
  }

  public void setLeft(int left) {
    this.left = left;
  }

  /** The squares gone so far. */
  public int getTaken() {
    return taken;
  }

  public void setTaken(int taken) {
    this.taken = taken;
  }

  /** Whether it pushes a robot that is in the way. */
  public boolean isPushing() {
    return pushing;
  }

  public void setPushing(boolean pushing) {
    this.pushing = pushing;
  }

  @Override
  public String getCause() {
    return cause;
  }

  public void setCause(String cause) {
    this.cause = requireNonNull(cause, "cause");
  }

  @Override
  public String getPlayer() {
    return robot.getPlayer();
  }

  @Override
  public Map<String, Object> describe() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("stage", stage);
    fields.put("direction", direction);
    fields.put("to", to);
    fields.put("left", left);
    fields.put("cause", cause);
    return fields;
  }

  @Override
  public String toString() {
    return robot + "'s stride";
  }
}
