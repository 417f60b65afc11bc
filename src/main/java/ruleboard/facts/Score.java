package ruleboard.facts;

import ruleboard.board.PublicApi;

/**
 * Some points for a player. Rules insert it in a phase that runs on request: {@code score} for the
 * game's own points, and {@code appraise} for how good a bot should take a position to be. Several
 * add up.
 */
@PublicApi
public final class Score implements Owned {
  public static final String POINTS = "score";
  public static final String APPRAISAL = "appraise";

  private final String player;
  private final double points;

  public Score(String player, double points) {
    this.player = player;
    this.points = points;
  }

  @Override
  public String getPlayer() {
    return player;
  }

  public double getPoints() {
    return points;
  }

  @Override
  public String toString() {
    return points + " points for " + player;
  }
}
