package ruleboard.analysis.robots;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.facts.robots.Tile;
import ruleboard.game.State;

/** A lone robot before a register: all that its future depends on, but for its damage. */
final class Spot {
  /** What one card, and the rest of its register, does. */
  record Leg(@Nullable Spot to, int damage, int flags, boolean finished) {
    boolean destroyed() {
      return to == null && !finished;
    }
  }

  /**
   * The facts other than robots and cards, such as where the flags are.
   *
   * @param state a game that has those facts, and one robot
   */
  static final class World {
    final State state;
    final List<Square> flags;

    World(State state) {
      this.state = state;
      flags = state.scene().flags();
    }
  }

  record Pose(World world, Tile at, Direction facing, int flags, boolean doneForRound) {}

  final Pose pose;
  final int register;

  /** By kind of card, filled in as they are learnt. Racing threads learn the same. */
  final @Nullable Leg[] legs;

  Spot(Pose pose, int register, int kinds) {
    this.pose = pose;
    this.register = register;
    legs = new Leg[kinds];
  }
}
