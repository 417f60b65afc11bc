package ruleboard.facts;

import ruleboard.board.PublicApi;

/** The phase that is running. Each phase gets a fresh one. */
@PublicApi
public final class Phase {
  private final String name;
  private final int round;
  private final int register;
  private boolean opening;

  public Phase(String name, int round, int register, boolean opening) {
    this.name = name;
    this.round = round;
    this.register = register;
    this.opening = opening;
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

  /**
   * True until the rules first come to rest. A phase's rule that asks for this sees the game as it
   * stood before any stride or damage was carried out, which makes its matches simultaneous.
   */
  public boolean isOpening() {
    return opening;
  }

  /** For the engine alone. */
  public void setOpening(boolean opening) {
    this.opening = opening;
  }

  @Override
  public String toString() {
    return "phase " + name;
  }
}
