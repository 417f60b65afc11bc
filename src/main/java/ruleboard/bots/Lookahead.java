package ruleboard.bots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.State;

/**
 * Looks some moves ahead, as deep as its budget goes, and takes the positions there at what the
 * rules of the phase {@code appraise} say. It takes everyone else to be against its player, and
 * weighs each roll by its odds.
 */
final class Lookahead {
  private static final double WON = 1e9;
  private static final int DEEPEST = 40;

  /** The budget is spent. */
  private static final class Spent extends Exception {
    private static final long serialVersionUID = 1;

    Spent() {
      super(null, null, false, false);
    }
  }

  private final Game game;
  private final String me;

  /** How much each option has cut the search short, which says what to try first. */
  private final Map<Object, Integer> cuts = new HashMap<>();

  private int budget;
  private boolean reachedHorizon;

  Lookahead(Game game, String me, int budget) {
    this.game = game.stoppingAtRolls();
    this.me = me;
    this.budget = budget;
  }

  Object best(State state, Chance chance) {
    List<Object> options = new ArrayList<>(state.questions().get(0).getOptions());
    Collections.shuffle(options, new Random(chance.below(Integer.MAX_VALUE)));
    // Every option gets one look, whatever that costs.
    budget += options.size();
    try {
      double value = 0;
      reachedHorizon = true;
      for (int depth = 0; depth < DEEPEST && reachedHorizon && Math.abs(value) < WON / 2; depth++) {
        reachedHorizon = false;
        value = putBestFirst(state, options, depth);
      }
    } catch (Spent done) {
      return options.get(0);
    }
    return options.get(0);
  }

  private double putBestFirst(State state, List<Object> options, int depth) throws Spent {
    double best = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < options.size(); at++) {
      double value = value(after(state, options.get(at)), depth, best, Double.POSITIVE_INFINITY);
      if (value > best) {
        best = value;
        options.add(0, options.remove(at));
      }
    }
    return best;
  }

  private double value(State state, int depth, double floor, double ceiling) throws Spent {
    if (state.isOver()) {
      // A sooner win is better, and so is a later loss.
      return state.winners().isEmpty()
          ? 0
          : (state.winners().contains(me) ? 1 : -1) * (WON + depth);
    }
    Question question = state.questions().get(0);
    if (depth <= 0 || question.getCount() != 1 || game.isSealed(question, state)) {
      reachedHorizon = true;
      return appraisal(state);
    }
    if (question.isRoll()) {
      return expected(state, question, depth);
    }
    boolean mine = question.getPlayer().equals(me);
    double low = floor;
    double high = ceiling;
    List<Object> options = new ArrayList<>(question.getOptions());
    options.sort(Comparator.comparingInt(option -> -cuts.getOrDefault(option, 0)));
    for (Object option : options) {
      double value = value(after(state, option), depth - 1, low, high);
      low = mine ? Math.max(low, value) : low;
      high = mine ? high : Math.min(high, value);
      if (low >= high) {
        cuts.merge(option, depth * depth, Integer::sum);
        break;
      }
    }
    return mine ? low : high;
  }

  private double expected(State state, Question roll, int depth) throws Spent {
    double sum = 0;
    double ways = 0;
    for (int at = 0; at < roll.getOptions().size(); at++) {
      long weight = roll.weights().get(at);
      sum +=
          weight
              * value(
                  after(state, roll.getOptions().get(at)),
                  depth,
                  Double.NEGATIVE_INFINITY,
                  Double.POSITIVE_INFINITY);
      ways += weight;
    }
    return sum / ways;
  }

  private double appraisal(State state) {
    Map<String, Double> points = game.request(state, Score.APPRAISAL);
    double rival =
        points.entrySet().stream()
            .filter(each -> !each.getKey().equals(me))
            .mapToDouble(Map.Entry::getValue)
            .max()
            .orElse(0);
    return points.getOrDefault(me, 0.0) - rival;
  }

  private State after(State state, Object option) throws Spent {
    if (--budget < 0) {
      throw new Spent();
    }
    return Plays.after(game, state, option);
  }
}
