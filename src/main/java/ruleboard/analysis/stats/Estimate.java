package ruleboard.analysis.stats;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A player's share of the wins or of the stakes, before any interval is drawn.
 *
 * @param error its standard error
 * @param cases the games that it rests on
 * @param isCounted whether it is of wins, and so has an exact interval
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Estimate(String name, double share, double error, int cases, boolean isCounted) {
  /** With fewer games the spread of scores is hardly known. */
  private static final int FEWEST_GAMES = 10;

  public static Estimate counted(String name, double wins, int games) {
    double tamed = (wins + 1) / (games + 2);
    return new Estimate(
        name,
        games == 0 ? 0 : wins / games,
        Math.sqrt(tamed * (1 - tamed) / (games + 2)),
        games,
        true);
  }

  /** The mean of some that are independent, and rest on about as many games each. */
  public static Estimate mean(String name, List<Estimate> parts) {
    int cases = parts.stream().mapToInt(Estimate::cases).sum();
    double share =
        parts.stream().mapToDouble(part -> part.share * part.cases).sum() / Math.max(1, cases);
    double error =
        Math.sqrt(parts.stream().mapToDouble(part -> Math.pow(part.error * part.cases, 2)).sum())
            / Math.max(1, cases);
    return new Estimate(name, share, error, cases, parts.get(0).isCounted);
  }

  public Share at(double confidence) {
    if (isCounted) {
      return Share.exact(name, share * cases, cases, confidence);
    }
    if (cases < FEWEST_GAMES) {
      return new Share(name, cases, share, Math.min(0, share), Math.max(1, share));
    }
    double margin =
        error * TDistribution.of(cases - 1.0).inverseCumulativeProbability((1 + confidence) / 2);
    return new Share(name, cases, share, share - margin, share + margin);
  }
}
