package ruleboard.bots;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import ruleboard.facts.Chance;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.Playout;
import ruleboard.game.State;
import ruleboard.search.Plays;

/**
 * What the end of a game is worth to each player, from 0 to 1. It learns from random games how much
 * a lead in points is worth, so that a search may stop before the end.
 */
final class Rewards {
  private static final int GAMES = 200;
  private static final int FEW_GAMES = 20;
  private static final int MOST_MOVES = 40_000;

  /** Random games that are longer than this say too little of the move that they began with. */
  private static final int LONG_GAME = 60;

  /** The share of a reward that goes by the margin, which tells more of a move than a win does. */
  private static final double MARGIN = 0.2;

  private record Sample(double lead, double reward) {}

  private final Game game;
  private final String phase;
  private final boolean isForStakes;
  private double stake = 1;
  private int usualLength = 1;
  private double slope;
  private double slopeOfMargin;

  /** Takes whether a lookahead will use it, which needs it only to weigh rolls. */
  Rewards(Game game, int players, boolean forLookahead) {
    this.game = game;
    isForStakes = game.rulebook().isForStakes();
    phase = game.answers(Score.APPRAISAL) ? Score.APPRAISAL : Score.POINTS;
    boolean isInDoubt = !game.isPlain() || isForStakes;
    if (isInDoubt || !forLookahead) {
      learn(players, isInDoubt);
    }
  }

  /** How many choices a random game has. */
  int usualLength() {
    return usualLength;
  }

  /** Whether a state before the end has a worth of its own. */
  boolean canCutShort() {
    return slope != 0;
  }

  /** What a game is worth as it stands. It cannot go on afterwards. */
  Result of(Playout playout) {
    Optional<Outcome> end = playout.outcome();
    if (end.isEmpty() && canCutShort()) {
      Map<String, Double> points = playout.request(phase);
      return new Result(player -> foretold(points, player), List.of());
    }
    List<String> winners = end.map(Outcome::winners).orElse(List.of());
    Map<String, Double> points =
        isForStakes || slopeOfMargin != 0 ? playout.request(Score.POINTS) : Map.of();
    return new Result(worthOfEnd(winners, points), isForStakes ? List.of() : winners);
  }

  /** A player's chance, by the points in the middle of a game. */
  double foretold(Map<String, Double> points, String player) {
    return logistic(slope * lead(points, player));
  }

  private ToDoubleFunction<String> worthOfEnd(List<String> winners, Map<String, Double> points) {
    if (isForStakes) {
      double mean = points.values().stream().mapToDouble(each -> each).average().orElse(0);
      return player -> 0.5 + (points.getOrDefault(player, mean) - mean) / (2 * stake);
    }
    ToDoubleFunction<String> won =
        player -> winners.isEmpty() ? 0.5 : winners.contains(player) ? 1 : 0;
    return slopeOfMargin == 0
        ? won
        : player ->
            (1 - MARGIN) * won.applyAsDouble(player)
                + MARGIN * logistic(slopeOfMargin * lead(points, player));
  }

  private void learn(int players, boolean isInDoubt) {
    Chance chance = new Chance(0);
    List<State> middles = new ArrayList<>();
    List<State> ends = new ArrayList<>();
    int moves = 0;
    while (ends.size() < (isInDoubt ? GAMES : FEW_GAMES) && moves < MOST_MOVES) {
      try (Playout playout =
          game.playout(game.beforeSetup(players, Plays.newSeed(chance)).withoutTrail())) {
        State middle = playout.state();
        for (int made = 1; !playout.questions().isEmpty() && made < MOST_MOVES / 20; made++) {
          middle = chance.below(made) == 0 ? playout.state() : middle;
          Question question = playout.questions().get(0);
          playout.answer(question, question.anyAnswer(chance));
          moves++;
        }
        middles.add(middle);
        ends.add(playout.state());
      }
    }
    usualLength = Math.max(1, moves / ends.size());
    if (isForStakes) {
      stake =
          Math.max(
              Double.MIN_NORMAL,
              ends.stream().map(game::scores).mapToDouble(Rewards::spread).max().orElse(1));
    }
    if (!isInDoubt) {
      slopeOfMargin = bestSlope(samples(ends, ends, Score.POINTS));
    } else if (moves > LONG_GAME * ends.size()
        || (game.answers(Score.APPRAISAL) && !game.hasSecrets())) {
      slope = bestSlope(samples(middles, ends, phase));
    }
  }

  private List<Sample> samples(List<State> middles, List<State> ends, String scoring) {
    List<Sample> samples = new ArrayList<>();
    for (int at = 0; at < ends.size(); at++) {
      Map<String, Double> points = game.request(middles.get(at), scoring);
      ToDoubleFunction<String> end = worthOfEnd(ends.get(at).winners(), game.scores(ends.get(at)));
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
    double others = -own;
    for (double each : points.values()) {
      others += each;
    }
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
