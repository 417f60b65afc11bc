package ruleboard.analysis.tune;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What each start is worth, alone and in the company of each other, as all games so far tell it
 * together. A seat's lead is its worth less the mean of all seats. It is a Gaussian process, in
 * which like starts are first taken to be of like worth, and is solved by conjugate gradients.
 */
final class StartWorths {
  // Standard deviations: of a start's worth and of a pair's, as parts of a fair share, and of what
  // they leave unexplained, as a part of one game's own.
  private static final double ALONE = 0.3;
  private static final double PAIRED = 0.14;
  private static final double UNEXPLAINED = 0.04;

  /** Each fit begins from the last, and so needs few steps. */
  private static final int STEPS = 12;

  private final int seats;
  private final double fair;
  private final double unexplained;
  private final double[][] likeness;
  private final double[] doubts;

  /** By the starts that were played, the weight of each seat's result. */
  private final Map<List<Integer>, double[]> weights = new HashMap<>();

  private double[] alone;
  private double[][] paired;

  StartWorths(Layouts.Starts starts) {
    seats = starts.own().size();
    fair = 1.0 / seats;
    unexplained = UNEXPLAINED * UNEXPLAINED * fair * (1 - fair);
    likeness = new double[starts.size()][starts.size()];
    for (int one = 0; one < likeness.length; one++) {
      int row = one;
      Arrays.setAll(likeness[row], other -> starts.likeness(row, other));
    }
    doubts = new double[starts.size()];
    alone = new double[starts.size()];
    paired = new double[starts.size()][starts.size()];
  }

  /** Takes all the starts that have been played, with their games. */
  void fit(Map<List<Integer>, Readout> games) {
    List<List<Integer>> sets = List.copyOf(games.keySet());
    List<Readout> seen = List.copyOf(games.values());
    int size = sets.size() * seats;
    double[] noise = filled(size, at -> (noise(seen.get(at / seats)) + unexplained) / (1 - fair));
    double[] weight =
        filled(
            size, at -> weights.getOrDefault(sets.get(at / seats), new double[seats])[at % seats]);
    double[] fitted = leadsUnder(sets, weight);
    double[] left =
        filled(
            size,
            at ->
                seen.get(at / seats).shares().get(at % seats).share()
                    - fair
                    - fitted[at]
                    - noise[at] * weight[at]);
    double[] way = new double[size];
    double before = 1;
    for (int step = 0; step < STEPS; step++) {
      double now =
          IntStream.range(0, size).mapToDouble(at -> left[at] * left[at] / noise[at]).sum();
      double turn = now / before;
      Arrays.setAll(way, at -> left[at] / noise[at] + turn * way[at]);
      double[] effect = leadsUnder(sets, way);
      Arrays.setAll(effect, at -> effect[at] + noise[at] * way[at]);
      double length =
          now
              / (IntStream.range(0, size).mapToDouble(at -> way[at] * effect[at]).sum()
                  + Double.MIN_NORMAL);
      Arrays.setAll(weight, at -> weight[at] + length * way[at]);
      Arrays.setAll(left, at -> left[at] - length * effect[at]);
      before = now + Double.MIN_NORMAL;
    }
    IntStream.range(0, sets.size())
        .forEach(
            set ->
                weights.put(
                    sets.get(set), Arrays.copyOfRange(weight, set * seats, (set + 1) * seats)));
    spread(sets, weight);
    // How little is known of each start: roughly, by the games from it alone.
    double[] known = filled(doubts.length, start -> 4 / Math.pow(ALONE * fair, 2));
    IntStream.range(0, size)
        .forEach(at -> known[sets.get(at / seats).get(at % seats)] += 1 / noise[at]);
    Arrays.setAll(doubts, start -> 1 / known[start]);
  }

  /**
   * The logarithm of about the chance that every share lies within a margin of a fair one.
   *
   * @param seen the games with just these starts
   */
  double promise(List<Integer> starts, Readout seen, double margin) {
    double[] leads = leadsOf(starts);
    double trust = seen.games() == 0 ? 0 : unexplained / (unexplained + noise(seen));
    double promise = 0;
    for (int seat = 0; seat < seats; seat++) {
      double lead =
          Math.abs(
              trust == 0
                  ? leads[seat]
                  : (1 - trust) * leads[seat] + trust * (seen.shares().get(seat).share() - fair));
      double error =
          Math.sqrt((1 - trust) * ((1 - trust) * doubts[starts.get(seat)] + unexplained));
      promise +=
          Math.log(
              Goals.below((margin - lead) / error)
                  - Goals.below((-margin - lead) / error)
                  + Double.MIN_NORMAL);
    }
    return promise;
  }

  private double[] leadsUnder(List<List<Integer>> sets, double[] weight) {
    spread(sets, weight);
    return sets.stream().flatMapToDouble(set -> Arrays.stream(leadsOf(set))).toArray();
  }

  private double[] leadsOf(List<Integer> starts) {
    double[] leads = new double[seats];
    double mean = 0;
    for (int seat = 0; seat < seats; seat++) {
      int own = starts.get(seat);
      leads[seat] = alone[own];
      for (int other = 0; other < seats; other++) {
        leads[seat] += other == seat ? 0 : paired[own][starts.get(other)];
      }
      mean += leads[seat] / seats;
    }
    for (int seat = 0; seat < seats; seat++) {
      leads[seat] -= mean;
    }
    return leads;
  }

  /**
   * Makes the worths from a weight for each seat of each set, spread to all starts that are alike.
   */
  private void spread(List<List<Integer>> sets, double[] weight) {
    double[][] ofStarts = new double[1][alone.length];
    double[][] ofPairs = new double[alone.length][alone.length];
    for (int at = 0; at < weight.length; at++) {
      List<Integer> set = sets.get(at / seats);
      int own = set.get(at % seats);
      double part =
          weight[at]
              - Arrays.stream(weight, at - at % seats, at - at % seats + seats).sum() / seats;
      ofStarts[0][own] += Math.pow(ALONE * fair / (1 - fair), 2) * part;
      for (int other : set) {
        ofPairs[own][other] += other == own ? 0 : Math.pow(PAIRED * fair, 2) * part;
      }
    }
    alone = times(ofStarts, likeness)[0];
    paired = times(likeness, times(ofPairs, likeness));
  }

  private double noise(Readout seen) {
    return fair * (1 - fair) / Math.max(1e-9, seen.shares().get(0).cases());
  }

  private static double[][] times(double[][] left, double[][] right) {
    double[][] product = new double[left.length][right.length];
    for (int row = 0; row < left.length; row++) {
      double[] sum = product[row];
      for (int inner = 0; inner < right.length; inner++) {
        double factor = left[row][inner];
        double[] term = right[inner];
        for (int column = 0; factor != 0 && column < sum.length; column++) {
          sum[column] += factor * term[column];
        }
      }
    }
    return product;
  }

  private static double[] filled(int size, IntToDoubleFunction each) {
    return IntStream.range(0, size).mapToDouble(each).toArray();
  }
}
