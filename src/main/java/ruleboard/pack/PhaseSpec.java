package ruleboard.pack;

import ruleboard.board.Location;

/** A phase, which is an agenda group, as a {@code pack.yaml} declares it. */
public record PhaseSpec(String name, Runs runs, Location location) {
  /** How often a phase runs. Those that run once come first, and those of a register adjoin. */
  public enum Runs {
    ONCE,
    EACH_ROUND,
    EACH_REGISTER,
    /** No part of a game: a tool runs it to ask the rules something. */
    ON_REQUEST,
    /** Each round, but only of the games that a bot imagines. */
    IN_SEARCH;

    public boolean isPartOfGame() {
      return this != ON_REQUEST && this != IN_SEARCH;
    }
  }
}
