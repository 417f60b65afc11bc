package ruleboard.facts.pieces;

import java.util.List;

/** The eight ways on a board as it is drawn, clockwise from the top. Not public API. */
public final class Compass {
  public static final List<String> NAMES =
      List.of(
          "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");

  /** The same for a player who faces north. */
  static final List<String> RELATIVE =
      List.of(
          "ahead", "ahead-right", "right", "back-right", "back", "back-left", "left", "ahead-left");

  private static final int[] ACROSS = {0, 1, 1, 1, 0, -1, -1, -1};
  private static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};

  /**
   * Each row of hexes lies half a hex further right than the one above, and none has a neighbour
   * straight up or down.
   */
  private static final int[] HEX_ACROSS = {0, 1, 1, 0, 0, -1, -1, 0};

  private static final int[] HEX_DOWN = {0, -1, 0, 1, 0, 1, 0, -1};

  private static final int[] BY_SIGNS = {7, 0, 1, 6, 0, 2, 5, 4, 3};

  private Compass() {}

  static int across(int way, boolean hexes) {
    return (hexes ? HEX_ACROSS : ACROSS)[way];
  }

  static int down(int way, boolean hexes) {
    return (hexes ? HEX_DOWN : DOWN)[way];
  }

  /** The way that is nearest to a step. */
  public static int of(int across, int down) {
    return BY_SIGNS[3 * Integer.signum(down) + Integer.signum(across) + 4];
  }
}
