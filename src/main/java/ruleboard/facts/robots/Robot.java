package ruleboard.facts.robots;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ruleboard.board.Direction;
import ruleboard.board.PublicApi;
import ruleboard.board.Standee;
import ruleboard.facts.Lasting;
import ruleboard.facts.Owned;

/** A robot, on the board or not. */
@PublicApi
public final class Robot implements Lasting, Owned {
  private final int number;
  private final String player;
  private final Direction startFacing;
  private boolean onBoard;
  private Tile at;
  private Direction facing;
  private int damage;
  private int lives;
  private int flags;
  private boolean doneForRound;
  private Tile archive;
  private boolean down;
  private int downInRound;
  private int wreck;
  private int locked;
  private Pile hand;
  private Program program;

  /** A new robot, with no lives yet and its archive where it stands. */
  public Robot(int number, Tile at, Direction facing) {
    this.number = number;
    this.player = Integer.toString(number).intern();
    this.startFacing = facing;
    this.onBoard = true;
    this.at = at;
    this.facing = facing;
    this.archive = at;
    this.hand = Pile.EMPTY;
    this.program = Program.empty(Program.REGISTERS);
  }

  private Robot(Robot other) {
    number = other.number;
    player = other.player;
    startFacing = other.startFacing;
    onBoard = other.onBoard;
    at = other.at;
    facing = other.facing;
    damage = other.damage;
    lives = other.lives;
    flags = other.flags;
    doneForRound = other.doneForRound;
    archive = other.archive;
    down = other.down;
    downInRound = other.downInRound;
    wreck = other.wreck;
    locked = other.locked;
    hand = other.hand;
    program = other.program;
  }

  /** The number of its dock, from 1. */
  public int getNumber() {
    return number;
  }

  /** Its number as text, as questions and outcomes name it. */
  @Override
  public String getPlayer() {
    return player;
  }

  public Direction getStartFacing() {
    return startFacing;
  }

  /** False while it is destroyed, and once it is out. */
  public boolean isOnBoard() {
    return onBoard;
  }

  public void setOnBoard(boolean onBoard) {
    this.onBoard = onBoard;
  }

  /** Its square; {@link Tile#NOWHERE} while it is not on the board. */
  public Tile getAt() {
    return at;
  }

  public void setAt(Tile at) {
    this.at = requireNonNull(at, "at");
  }

  public Direction getFacing() {
    return facing;
  }

  public void setFacing(Direction facing) {
    this.facing = requireNonNull(facing, "facing");
  }

  public int getDamage() {
    return damage;
  }

  public void setDamage(int damage) {
    this.damage = damage;
  }

  public int getLives() {
    return lives;
  }

  public void setLives(int lives) {
    this.lives = lives;
  }

  /** How many flags it has counted. */
  public int getFlags() {
    return flags;
  }

  public void setFlags(int flags) {
    this.flags = flags;
  }

  /** Whether it may count no more flags in this round. */
  public boolean isDoneForRound() {
    return doneForRound;
  }

  public void setDoneForRound(boolean doneForRound) {
    this.doneForRound = doneForRound;
  }

  public Tile getArchive() {
    return archive;
  }

  public void setArchive(Tile archive) {
    this.archive = requireNonNull(archive, "archive");
  }

  /** Whether it is powered down. */
  public boolean isDown() {
    return down;
  }

  public void setDown(boolean down) {
    this.down = down;
  }

  /** The latest round for which it has chosen to be powered down, or 0. */
  public int getDownInRound() {
    return downInRound;
  }

  public void setDownInRound(int downInRound) {
    this.downInRound = downInRound;
  }

  /** Its place in the order of destruction while it is destroyed, or else 0. */
  public int getWreck() {
    return wreck;
  }

  public void setWreck(int wreck) {
    this.wreck = wreck;
  }

  /** How many registers are locked, counted from the last. */
  public int getLocked() {
    return locked;
  }

  public void setLocked(int locked) {
    this.locked = locked;
  }

  public Pile getHand() {
    return hand;
  }

  public void setHand(Pile hand) {
    this.hand = requireNonNull(hand, "hand");
  }

  public Program getProgram() {
    return program;
  }

  public void setProgram(Program program) {
    this.program = requireNonNull(program, "program");
  }

  @Override
  public Robot copy() {
    return new Robot(this);
  }

  @Override
  public int rank() {
    return number;
  }

  @Override
  public Map<String, Object> describe() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("at", at);
    fields.put("facing", facing);
    fields.put("damage", damage);
    fields.put("lives", lives);
    fields.put("flags", flags);
    fields.put("doneForRound", doneForRound);
    fields.put("archive", archive);
    fields.put("down", down);
    fields.put("downInRound", downInRound);
    fields.put("wreck", wreck);
    fields.put("locked", locked);
    fields.put("hand", hand);
    fields.put("program", program);
    fields.put("onBoard", onBoard);
    return fields;
  }

  /** Others see only the cards that are locked. */
  @Override
  public Robot seenBy(String viewer) {
    if (player.equals(viewer)) {
      return this;
    }
    Robot seen = copy();
    seen.hand = Pile.EMPTY;
    seen.program = program.withoutFirst(program.size() - locked);
    return seen;
  }

  @Override
  public String toString() {
    return "robot " + number;
  }

  @Override
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>(Map.of("number", number));
    fields.putAll(describe());
    return fields;
  }

  @Override
  public Object shortName() {
    return number;
  }

  @Override
  public Map<String, Object> summary() {
    Map<String, Object> fields = describe();
    fields.keySet().retainAll(Set.of("at", "facing", "damage", "lives"));
    return fields;
  }

  @Override
  public boolean isSecret(String field) {
    return field.equals("hand") || field.equals("program");
  }

  @Override
  public Robot seenBy(String viewer, int register) {
    Robot seen = seenBy(viewer).copy();
    if (register > 0 && register <= seen.program.size()) {
      seen.program = seen.program.with(register, program.card(register));
    }
    return seen;
  }

  @Override
  public Optional<Standee> standee() {
    return isOnBoard() && !getAt().isOutside()
        ? Optional.of(
            new Standee(Fixtures.ROBOT, getNumber(), getAt().getSquare(), getFacing(), isDown()))
        : Optional.empty();
  }
}
