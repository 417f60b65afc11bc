package ruleboard.pack;

import ruleboard.board.Location;

/** A phase, which is an agenda group, as a {@code pack.yaml} declares it. */
public record PhaseSpec(String name, Runs runs, Location location) {
  /** The group of the rules that describe what must not be, unless an author has such a phase. */
  public static final String NEVER = "never";

  /** How often a phase runs. Those that run once come first, and those of a register adjoin. */
  public enum Runs {
    ONCE,
    EACH_ROUND,
    EACH_REGISTER,
    /** No part of a game: a tool runs it to ask the rules something. */
    ON_REQUEST,
    /** Each round, but only of the games that a bot imagines. */
    IN_SEARCH,
    /** Whenever a phase of a real game has come to rest. A match is a fault. */
    AT_REST;

    public boolean isPartOfGame() {
      return this != ON_REQUEST && this != IN_SEARCH && this != AT_REST;
    }
  }
}
