package ruleboard.seam;

import ruleboard.text.Words;

/**
 * The words that a game has for itself.
 *
 * @param player what stands before a player's name, such as "robot"; it may be empty
 * @param seat the same for the place that a player starts from, such as "dock"
 * @param turn one pass through the phases, such as "round" or "move"
 */
public record Terms(String player, String seat, String turn) {
  /** Such as "robot 2" or "X". */
  public String nameOf(String name) {
    return (player + " " + name).strip();
  }

  /** A player's name at the start of a sentence. */
  public String titleOf(String name) {
    return (Words.capital(player) + " " + name).strip();
  }

  /** Such as "dock 2" or "X". */
  public String seatOf(String name) {
    return (seat + " " + name).strip();
  }

  /** Such as "round 3, register 2" or "move 5". */
  public String moment(int round, int register) {
    return turn + " " + round + (register == 0 ? "" : ", register " + register);
  }
}
