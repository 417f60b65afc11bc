package ruleboard.facts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/**
 * Some points for a player. Rules insert it in a phase that runs on request: {@code score} for the
 * game's own points, and {@code appraise} for how good a bot should take a position to be. Several
 * add up.
 */
@PublicApi
public final class Score implements Owned {
  public static final String POINTS = "score";
  public static final String APPRAISAL = "appraise";

  /** The phase in which rules say how a player stands, for pages to show. */
  public static final String REMARKS = "remark";

  /** The phase in which rules say what is odd about a board. */
  public static final String REVIEW = "review-board";

  private final String player;
  private final double points;
  private @Nullable Square goal;
  private String doubt = "";

  public Score(String player, double points) {
    this.player = player;
    this.points = points;
  }

  /**
   * Says that a player's piece should make for a square, in place of whatever it would otherwise.
   * Of several it takes the nearest.
   */
  public static Score goal(String player, Square square) {
    Score score = new Score(player, 0);
    score.goal = square;
    return score;
  }

  public @Nullable Square getGoal() {
    return goal;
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
    if (!doubt.isEmpty()) {
      return player.isEmpty()
          ? "the doubt that " + doubt
          : "the remark on " + player + ": " + doubt;
    }
    return goal == null ? points + " points for " + player : "the goal " + goal + " for " + player;
  }

  /** Each player's points in all. Not public API. */
  public static Map<String, Double> sums(List<String> players, List<Score> scores) {
    Map<String, Double> sums = new LinkedHashMap<>();
    players.forEach(player -> sums.put(player, 0.0));
    scores.forEach(score -> sums.merge(score.player, score.points, Double::sum));
    return sums;
  }

  /** A warning for the designer, at a square if it has one. */
  public static Score doubt(String words, @Nullable Square square) {
    Score score = new Score("", 0);
    score.doubt = words;
    score.goal = square;
    return score;
  }

  public String getDoubt() {
    return doubt;
  }

  /** Words on how a player stands, such as "is in check", for pages to show beside them. */
  public static Score remark(String player, String words) {
    Score score = new Score(player, 0);
    score.doubt = words;
    return score;
  }
}
