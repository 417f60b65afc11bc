package ruleboard.bots;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.Playout;
import ruleboard.game.State;

/**
 * What the end of a game is worth to each player, from 0 to 1. It learns from random games how much
 * a lead in points is worth, so that a search may stop before the end.
 */
final class Rewards {
  private static final int GAMES = 200;
  private static final int MOST_MOVES = 40_000;

  /** Random games that are longer than this say too little of the move that they began with. */
  private static final int LONG_GAME = 60;

  private record Sample(double lead, double reward) {}

  private final Game game;
  private final String phase;
  private double stake = 1;
  private double slope;

  /** Without learning, only ends count. */
  Rewards(Game game) {
    this.game = game;
    phase = game.answers(Score.APPRAISAL) ? Score.APPRAISAL : Score.POINTS;
  }

  static Rewards learnt(Game game, int players) {
    Rewards rewards = new Rewards(game);
    if (game.answers(rewards.phase)) {
      rewards.learn(players);
    }
    return rewards;
  }

  /** Whether a state before the end has a worth of its own. */
  boolean canCutShort() {
    return slope != 0;
  }

  boolean isForStakes() {
    return game.rulebook().isForStakes();
  }

  ToDoubleFunction<String> of(State state) {
    if (state.isOver() && isForStakes()) {
      Map<String, Double> points = game.scores(state);
      double mean = points.values().stream().mapToDouble(each -> each).average().orElse(0);
      return player -> 0.5 + (points.getOrDefault(player, mean) - mean) / (2 * stake);
    }
    if (!state.isOver() && canCutShort()) {
      Map<String, Double> points = game.request(state, phase);
      return player -> logistic(slope * lead(points, player));
    }
    return ofWinners(state.winners());
  }

  static ToDoubleFunction<String> ofWinners(List<String> winners) {
    return player -> winners.isEmpty() ? 0.5 : winners.contains(player) ? 1 : 0;
  }

  private void learn(int players) {
    Chance chance = new Chance(0);
    List<State> middles = new ArrayList<>();
    List<State> ends = new ArrayList<>();
    int moves = 0;
    while (ends.size() < GAMES && moves < MOST_MOVES) {
      try (Playout playout =
          game.playout(game.beforeSetup(players, Plays.newSeed(chance)).withoutTrail())) {
        State middle = playout.state();
        for (int made = 1; !playout.questions().isEmpty() && made < MOST_MOVES / 20; made++) {
          middle = chance.below(made) == 0 ? playout.state() : middle;
          Question question = playout.questions().get(0);
          playout.answer(question, Plays.anyAnswer(question, chance));
          moves++;
        }
        middles.add(middle);
        ends.add(playout.state());
      }
    }
    if (isForStakes()) {
      stake =
          Math.max(
              Double.MIN_NORMAL,
              ends.stream().map(game::scores).mapToDouble(Rewards::spread).max().orElse(1));
    }
    if (moves > LONG_GAME * ends.size()) {
      slope = bestSlope(samples(middles, ends));
    }
  }

  private List<Sample> samples(List<State> middles, List<State> ends) {
    List<Sample> samples = new ArrayList<>();
    for (int at = 0; at < ends.size(); at++) {
      Map<String, Double> points = game.request(middles.get(at), phase);
      ToDoubleFunction<String> end = of(ends.get(at));
      ends.get(at)
          .players()
          .forEach(
              player -> samples.add(new Sample(lead(points, player), end.applyAsDouble(player))));
    }
    return samples;
  }

  /** It is below zero where the fewest points win, and zero where points foretell nothing. */
  private static double bestSlope(List<Sample> samples) {
    double usual =
        samples.stream().mapToDouble(sample -> Math.abs(sample.lead())).average().orElse(0);
    return usual == 0
        ? 0
        : DoubleStream.of(0, 0.5, 1, 2, -0.5, -1, -2)
            .map(steepness -> steepness / usual)
            .boxed()
            .min(
                Comparator.comparingDouble(
                    slope ->
                        samples.stream()
                            .mapToDouble(
                                sample ->
                                    Math.pow(logistic(slope * sample.lead()) - sample.reward(), 2))
                            .sum()))
            .orElseThrow();
  }

  private static double lead(Map<String, Double> points, String player) {
    double own = points.getOrDefault(player, 0.0);
    double others = points.values().stream().mapToDouble(each -> each).sum() - own;
    return own - others / Math.max(1, points.size() - 1);
  }

  private static double spread(Map<String, Double> points) {
    double mean = points.values().stream().mapToDouble(each -> each).average().orElse(0);
    return points.values().stream().mapToDouble(each -> Math.abs(each - mean)).max().orElse(0);
  }

  private static double logistic(double value) {
    return 1 / (1 + Math.exp(-value));
  }
}
