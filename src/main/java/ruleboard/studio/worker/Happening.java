package ruleboard.studio.worker;

import java.util.List;

/**
 * One firing of a rule, as the timeline shows it.
 *
 * @param effects what it changed that a player would notice; most firings have none
 * @param changes everything that it changed
 * @param because the earlier firings of its frame that led to it, by index, the first cause first
 * @param decider the firing that settled the matter: the last of those, or else this one
 * @param squares the squares that its effects name
 */
public record Happening(
    String rule,
    List<String> effects,
    List<String> changes,
    List<String> players,
    List<Integer> because,
    int decider,
    List<Motion> motions,
    List<String> squares) {

  /** A robot's change of square, facing or damage, for the page to animate. */
  public record Motion(String robot, String field, String before, String after) {}
}
