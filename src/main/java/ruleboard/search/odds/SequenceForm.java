package ruleboard.search.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game of two as a matrix of what each pair of sequences of choices pays the first. It is solved
 * by regret matching (CFR+), and the bounds are what a best reply gets against each side's plan.
 */
final class SequenceForm {
  private static final int CHECK_EVERY = 50;

  /** What a player cannot tell apart: the sequence that led there, and those that go on from it. */
  private record Situation(int parent, int first, int end) {}

  /** One player's situations, each after the one that leads to it. Sequence 0 is the empty one. */
  private static final class Side {
    private final Map<List<Integer>, Situation> byStory = new HashMap<>();
    private final List<Situation> situations = new ArrayList<>();
    private int sequences = 1;
    private double[] regrets = {};
    private double[] planSum = {};

    /** The share of a sequence among those of its situation. */
    double[] shares() {
      double[] shares = new double[sequences];
      for (Situation each : situations) {
        double sum = 0;
        for (int at = each.first; at < each.end; at++) {
          sum += regrets[at];
        }
        for (int at = each.first; at < each.end; at++) {
          shares[at] = sum > 0 ? regrets[at] / sum : 1.0 / (each.end - each.first);
        }
      }
      return shares;
    }

    /** How likely the player is to choose each sequence, if the game lets them. */
    double[] plan() {
      double[] plan = shares();
      plan[0] = 1;
      for (Situation each : situations) {
        for (int at = each.first; at < each.end; at++) {
          plan[at] *= plan[each.parent];
        }
      }
      return plan;
    }

    /** Takes what each sequence gains, and gives the new plan. */
    double[] learn(double[] gains, double weight) {
      double[] shares = shares();
      for (int index = situations.size() - 1; index >= 0; index--) {
        Situation each = situations.get(index);
        double mean = 0;
        for (int at = each.first; at < each.end; at++) {
          mean += shares[at] * gains[at];
        }
        for (int at = each.first; at < each.end; at++) {
          regrets[at] = Math.max(0, regrets[at] + gains[at] - mean);
        }
        gains[each.parent] += mean;
      }
      double[] plan = plan();
      for (int at = 0; at < sequences; at++) {
        planSum[at] += weight * plan[at];
      }
      return plan;
    }

    double bestReply(double[] gains) {
      for (int index = situations.size() - 1; index >= 0; index--) {
        Situation each = situations.get(index);
        gains[each.parent] += Arrays.stream(gains, each.first, each.end).max().orElseThrow();
      }
      return gains[0];
    }
  }

  private record Pair(int first, int second) {}

  private final List<Side> sides = List.of(new Side(), new Side());
  private final Map<Pair, Double> payments = new LinkedHashMap<>();
  private int[][] sequencesOf = {};
  private double[] amounts = {};

  /** The sequence that a situation's first option ends; those of its other options follow it. */
  int firstSequence(int seat, int parent, int story, int options) {
    Side side = sides.get(seat);
    return side.byStory.computeIfAbsent(
            List.of(parent, story, options),
            key -> {
              Situation added = new Situation(parent, side.sequences, side.sequences + options);
              side.sequences += options;
              side.situations.add(added);
              return added;
            })
        .first;
  }

  void pay(int first, int second, double amount) {
    payments.merge(new Pair(first, second), amount, Double::sum);
  }

  Bounds solve(double nearEnough, long mostWork) {
    sequencesOf =
        new int[][] {
          payments.keySet().stream().mapToInt(Pair::first).toArray(),
          payments.keySet().stream().mapToInt(Pair::second).toArray()
        };
    amounts = payments.values().stream().mapToDouble(each -> each).toArray();
    long work = amounts.length;
    for (Side side : sides) {
      side.regrets = new double[side.sequences];
      side.planSum = new double[side.sequences];
      work += 4L * side.sequences;
    }
    double[] plan = sides.get(1).plan();
    for (long round = 1; ; round++) {
      plan = sides.get(0).learn(gains(0, plan), (double) round * round);
      plan = sides.get(1).learn(gains(1, plan), (double) round * round);
      if (round % CHECK_EVERY == 0) {
        Bounds bounds = new Bounds(-bestReply(1), bestReply(0), Optional.empty());
        if (bounds.most() - bounds.least() < nearEnough || round * work > mostWork) {
          return bounds;
        }
      }
    }
  }

  /**
   * How the solved plan shares itself among a situation's options: not at all, if it never comes
   * there.
   */
  double[] shares(int seat, int firstSequence, int options) {
    double[] sums =
        Arrays.copyOfRange(sides.get(seat).planSum, firstSequence, firstSequence + options);
    double all = Arrays.stream(sums).sum();
    return all == 0 ? new double[0] : Arrays.stream(sums).map(sum -> sum / all).toArray();
  }

  private double bestReply(int seat) {
    double[] sum = sides.get(1 - seat).planSum;
    return sides.get(seat).bestReply(gains(seat, sum)) / sum[0];
  }

  /** What each of a player's sequences gains against a plan of the other's. */
  private double[] gains(int seat, double[] plan) {
    double[] gains = new double[sides.get(seat).sequences];
    int[] own = sequencesOf[seat];
    int[] others = sequencesOf[1 - seat];
    double sign = seat == 0 ? 1 : -1;
    for (int at = 0; at < amounts.length; at++) {
      gains[own[at]] += sign * amounts[at] * plan[others[at]];
    }
    return gains;
  }
}
