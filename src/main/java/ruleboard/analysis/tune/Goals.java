package ruleboard.analysis.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.stats.Estimate;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.study.Extent;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.text.Findings;

/**
 * What a board should be, and how near some games show it to be.
 *
 * @param length what the median length should lie in, if anything
 */
public record Goals(boolean fair, Look look, @Nullable Length length) {
  /** The part of the tolerance that a search aims to stay within. */
  static final double AIM = 0.42;

  /** The median is aimed so far inside its range, as a share of the games. */
  private static final double LENGTH_RESERVE = 0.1;

  // In standard errors.
  private static final double CLEARLY = 2.5;
  private static final double HOPELESSLY = 3.5;
  private static final double TO_PASS = 2;

  /** A range of lengths, with both ends. */
  public record Length(int least, int most) {
    /** Reads {@code 8..10}, or one number. */
    public static Length parse(String typed) {
      Matcher range =
          Pattern.compile("(\\d{1,6})(?:\\s*\\.\\.\\s*(\\d{1,6}))?").matcher(typed.strip());
      if (range.matches()) {
        int least = Integer.parseInt(range.group(1));
        int most = range.group(2) == null ? least : Integer.parseInt(range.group(2));
        if (least <= most && most > 0) {
          return new Length(least, most);
        }
      }
      throw new BadInputException(
          Location.of("--length"),
          Findings.quoted(typed) + " is no range of lengths; write it as in 8..10");
    }

    public double middle() {
      return (least + most) / 2.0;
    }

    /** The median lies in this range if each of these is more than half of the games. */
    public List<Share> halves(Map<Integer, Integer> gamesByLength, Look at) {
      int games = count(gamesByLength, length -> true);
      return counts(gamesByLength)
          .mapToObj(count -> Share.exact("", count, games, at.confidenceForBounds()))
          .toList();
    }

    /** The games that are not too long, and those that are not too short. */
    private IntStream counts(Map<Integer, Integer> gamesByLength) {
      return IntStream.of(
          count(gamesByLength, length -> length <= most),
          count(gamesByLength, length -> length >= least));
    }

    private static int count(Map<Integer, Integer> gamesByLength, IntPredicate counts) {
      return gamesByLength.entrySet().stream()
          .filter(games -> counts.test(games.getKey()))
          .mapToInt(Map.Entry::getValue)
          .sum();
    }

    /** How far a median lies outside, as a part of its size. */
    double missBy(double median) {
      return Math.max(0, Math.max(least - 0.5 - median, median - most - 0.5)) / middle();
    }

    @Override
    public String toString() {
      return least == most ? String.valueOf(least) : least + " to " + most;
    }
  }

  /** How far a figure lies on the right side of a bound, and how much of that is to be spared. */
  private record Room(double room, double error, double reserve) {}

  Goals lengthAlone() {
    return new Goals(false, look, length);
  }

  /** The logarithm of about the chance that a board meets the goals with some room to spare. */
  double promise(Readout seen) {
    return rooms(seen).stream()
            .mapToDouble(each -> Math.log(below((each.room - each.reserve) / each.error) + 1e-300))
            .sum()
        - 20 * lengthMiss(seen);
  }

  /** How far it may well be from the goals. */
  double miss(Readout seen) {
    return rooms(seen).stream().mapToDouble(each -> each.error - each.room).max().orElse(0)
        + lengthMiss(seen);
  }

  boolean seemMet(Readout seen) {
    return seen.games() > 0
        && rooms(seen).stream().allMatch(each -> each.room > CLEARLY * each.error);
  }

  boolean areOutOfReach(Readout seen) {
    return seen.games() > 0
        && rooms(seen).stream().anyMatch(each -> each.room < -HOPELESSLY * each.error);
  }

  /** Whether it lies so near a bound that no number of games within reason could show its side. */
  boolean isTooCloseToTell(Readout seen) {
    return seen.games() > Extent.MOST_GAMES / 2
        || rooms(seen).stream()
            .anyMatch(each -> each.room < CLEARLY * each.error && each.error < each.reserve / 10);
  }

  /** How many fresh games would likely show them to be met, if they are as they seem. */
  double gamesToConfirm(Readout seen, Look at) {
    double errors = TO_PASS + NormalDistribution.of(0, 1).inverseSurvivalProbability(at.risk());
    return rooms(seen).stream()
        .mapToDouble(
            each ->
                seen.games()
                    * Math.pow(
                        errors
                            * each.error
                            / Math.max(1e-9, Math.min(each.room, each.reserve / (1 - AIM) * 0.8)),
                        2))
        .max()
        .orElse(0);
  }

  /** Whether the median surely lies in its range. */
  boolean isLengthShown(Readout seen, Look at) {
    return length == null
        || length.halves(seen.lengths(), at).stream().allMatch(half -> half.low() > 0.5);
  }

  /** Nearly the normal distribution, with longer tails. */
  static double below(double errors) {
    return 1 / (1 + Math.exp(-1.7 * errors));
  }

  private double lengthMiss(Readout seen) {
    return length == null ? 0 : length.missBy(seen.median());
  }

  private List<Room> rooms(Readout seen) {
    List<Room> rooms = new ArrayList<>();
    double error = 0.5 / Math.sqrt(Math.max(1, seen.games()));
    for (Estimate share : fair ? seen.shares() : List.<Estimate>of()) {
      double reserve = (1 - AIM) * look.margin();
      rooms.add(
          share.cases() == 0
              ? new Room(-0.1, 2 * error, reserve)
              : new Room(
                  look.margin() - Math.abs(share.share() - 1.0 / seen.shares().size()),
                  Math.max(share.error(), 1.0 / share.cases()),
                  reserve));
    }
    if (length != null) {
      length
          .counts(seen.lengths())
          .forEach(
              count ->
                  rooms.add(
                      new Room(
                          (double) count / Math.max(1, seen.games()) - 0.5,
                          error,
                          LENGTH_RESERVE)));
    }
    return rooms;
  }
}
