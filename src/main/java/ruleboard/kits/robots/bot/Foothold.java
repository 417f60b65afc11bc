package ruleboard.kits.robots.bot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Tile;
import ruleboard.game.State;

/** A lone robot before a register: all that its future is taken to depend on. */
public final class Foothold {
  /** What one card, and the rest of its register, does. */
  public record Leg(@Nullable Foothold to, int damage, int flags, boolean finished) {
    boolean destroyed() {
      return to == null && !finished;
    }
  }

  /** The facts other than robots and cards, such as where the flags are, in a game of one robot. */
  static final class World {
    final State state;
    final Object key;
    final List<Square> flags;

    World(State state, Object key) {
      this.state = state;
      this.key = key;
      flags = state.scene().squaresOf(Fixtures.FLAG);
    }
  }

  /** A robot's situation. Its round and its damage are 0 unless they are being tracked. */
  public record Pose(
      World world,
      Tile at,
      Direction facing,
      int flags,
      boolean doneForRound,
      int round,
      int damage) {
    public Pose(World world, Tile at, Direction facing, int flags, boolean doneForRound) {
      this(world, at, facing, flags, doneForRound, 0, 0);
    }

    // Written out because a record's own hash crowds these small numbers into few buckets.
    @Override
    public int hashCode() {
      int place = 4 * at.index() + facing.index();
      return 0x9e3779b9 * (world.hashCode() + (place << 8) + 2 * flags + (doneForRound ? 1 : 0))
          + 31 * round
          + 8191 * damage;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Pose pose
          && at.equals(pose.at)
          && facing == pose.facing
          && flags == pose.flags
          && doneForRound == pose.doneForRound
          && round == pose.round
          && damage == pose.damage
          && world.equals(pose.world);
    }
  }

  public final Pose pose;
  final int register;

  /** The registers from here to the last flag, once a bot has worked them out. */
  volatile double toGo = Double.NaN;

  /** By kind of card, filled in as they are learnt. Racing threads learn the same. */
  final @Nullable Leg[] legs;

  Foothold(Pose pose, int register, int kinds) {
    this.pose = pose;
    this.register = register;
    legs = new Leg[kinds];
  }
}
