package ruleboard.facts;

import ruleboard.board.PublicApi;

/**
 * The phase that is running. Each phase gets a fresh one.
 *
 * <p>A rule may also ask for {@code Phase( opening )}, and then fires only until the rules first
 * come to rest. It sees the game as it stood before any stride or damage was carried out, which
 * makes its matches simultaneous.
 */
@PublicApi
public final class Phase {
  private final String name;
  private final int round;
  private final int register;

  public Phase(String name, int round, int register) {
    this.name = name;
    this.round = round;
    this.register = register;
  }

  public String getName() {
    return name;
  }

  /** The round, or in a game of marks the move, from 1. It is 0 during setup. */
  public int getRound() {
    return round;
  }

  /** The register, 1 to 5, or 0 outside the registers. */
  public int getRegister() {
    return register;
  }

  @Override
  public String toString() {
    return "phase " + name;
  }
}
