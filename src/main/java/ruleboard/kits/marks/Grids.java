package ruleboard.kits.marks;

import ruleboard.facts.marks.Grid;
import ruleboard.facts.marks.Marks;
import ruleboard.game.State;

/** The grid of a state. */
public final class Grids {
  private Grids() {}

  public static Marks marksIn(State state) {
    return state.builtIn(Grid.class).findFirst().orElseThrow().getMarks();
  }
}
