package ruleboard.bots;

import java.util.ArrayList;
import java.util.Arrays;
import ruleboard.facts.Chance;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.DoubleStream;
import ruleboard.game.Game;
import java.util.HashMap;
import java.util.stream.IntStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import ruleboard.facts.Options;
import ruleboard.game.Playout;
import ruleboard.search.Plays;
import ruleboard.facts.Pointed;
import ruleboard.facts.Question;
import java.util.Random;
import ruleboard.facts.Score;
import ruleboard.search.SearchHints;
import ruleboard.board.Square;
import ruleboard.game.State;
import java.util.function.ToDoubleFunction;
import static java.util.Objects.requireNonNull;

/**
 * An alpha-beta search, as deep as its budget goes. It takes everyone else to be against its
 * player, and weighs each roll by its odds. Without an appraisal it finds sure wins and losses.
 */
final class Lookahead {
  private static final double WON = 1e9;
  private static final int DEEPEST = 60;

  /** Beyond the depth, so many moves may take anything, and the rest only what has just moved. */
  static int FREE_TAKINGS = Integer.getInteger("ft", 2);

  private static final int MOST_TAKINGS = 8;

  /** With no more options than this, those that a kit's hints leave out get a short look too. */
  private static final int MOST_TRIED = 400;

  /** The budget is spent. */
  private static final class Spent extends Exception {
    private static final long serialVersionUID = 1;

    Spent() {
      super(null, null, false, false);
    }
  }

  /** What an earlier visit to a position found: bounds on its value, and its best move's slot. */
  private record Known(int depth, double least, double most, int best) {}

  /** A position, its appraisal if it has been made, and where the move that led to it ended. */
  private record Reached(State state, double appraisal, @Nullable Square end) {}

  private record Candidate(Object option, int index, int slot, int spoils, double urgency) {}

  private final Game game;
  private final String me;
  private final SearchHints hints;
  private final @Nullable ToDoubleFunction<Map<String, Double>> appraiser;

  /** What a win is worth. Where rolls are weighed, it must not drown every appraisal. */
  private final double won;

  private final MoveLore lore = new MoveLore();
  private final Map<Long, Known> table = new HashMap<>();
  private int budget;
  private int horizon;
  private boolean reachedHorizon;

  private Lookahead(
      Game game,
      String me,
      int budget,
      @Nullable ToDoubleFunction<Map<String, Double>> appraiser,
      double won) {
    this.game = game.stoppingAtRolls();
    this.me = me;
    this.budget = budget;
    this.appraiser = appraiser;
    this.won = won;
    hints = SearchHints.of(game);
  }

  /** The best option of a state's question, by the rules of the phase {@code appraise}. */
  static Object best(Game game, State state, Rewards rewards, Effort effort, Chance chance) {
    String me = state.questions().get(0).getPlayer();
    Lookahead search =
        rewards.canCutShort()
            ? new Lookahead(
                game, me, effort.lookahead(), points -> 2 * rewards.foretold(points, me) - 1, 1)
            : new Lookahead(game, me, effort.lookahead(), points -> lead(points, me), WON);
    List<Object> options = new ArrayList<>(state.questions().get(0).getOptions());
    Collections.shuffle(options, new Random(Plays.newSeed(chance)));
    return search.best(state, options, effort.whim(), chance);
  }

  /** The first of some options that is not seen to lose, unless another is seen to win. */
  static Object safest(Game game, State state, List<Object> ranked, int budget) {
    return new Lookahead(game, state.questions().get(0).getPlayer(), budget, null, WON)
        .best(state, ranked, 0, new Chance(0));
  }

  private static double lead(Map<String, Double> points, String me) {
    double rival = Double.NEGATIVE_INFINITY;
    for (Map.Entry<String, Double> each : points.entrySet()) {
      rival = each.getKey().equals(me) ? rival : Math.max(rival, each.getValue());
    }
    return points.getOrDefault(me, 0.0) - (Double.isInfinite(rival) ? 0 : rival);
  }

  private Object best(State state, List<Object> options, double whim, Chance chance) {
    Reached root = new Reached(state, Double.NaN, null);
    // Every option gets one look, whatever that costs.
    budget += options.size();
    double[] first = new double[options.size()];
    List<Integer> order = new ArrayList<>(IntStream.range(0, first.length).boxed().toList());
    try {
      for (int at = 0; at < first.length; at++) {
        Reached next = after(root, options.get(at), true);
        first[at] = next.state.isOver() ? valueOfEnd(next.state, 1) : next.appraisal;
      }
      double[] whims = whims(first, whim, chance);
      order.sort(Comparator.comparingDouble(at -> -first[at] - whims[at]));
      double value = first[order.get(0)];
      reachedHorizon = true;
      for (horizon = appraiser == null ? 2 : 1;
          horizon < DEEPEST && reachedHorizon && Math.abs(value) < won * 0.99;
          horizon++) {
        reachedHorizon = false;
        value = putBestFirst(root, options, order, whims);
      }
    } catch (Spent done) {
      return options.get(order.get(0));
    }
    return options.get(order.get(0));
  }

  /** A little luck for each option, in the measure of how much the options differ at first sight. */
  private double[] whims(double[] first, double whim, Chance chance) {
    double[] gaps = new double[first.length];
    Arrays.setAll(gaps, at -> Math.abs(first[at] - first[(at + 1) % first.length]));
    Arrays.sort(gaps);
    double usual = gaps[(gaps.length - 1) / 3];
    double most = usual < won / 2 ? whim * usual : 0;
    return DoubleStream.generate(() -> most * chance.below(1000) / 1000)
        .limit(first.length)
        .toArray();
  }

  private double putBestFirst(
      Reached root, List<Object> options, List<Integer> order, double[] whims) throws Spent {
    double best = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < order.size() && best < won * 0.99; at++) {
      int option = order.get(at);
      Reached next = after(root, options.get(option), horizon <= 2);
      double floor = best - whims[option];
      int cut = horizon >= 4 && at >= 4 && appraiser != null && won == WON ? 1 : 0;
      double value =
          at == 0 ? Double.POSITIVE_INFINITY : value(next, horizon - 1 - cut, 1, floor, Math.nextUp(floor));
      if (value > floor) {
        value = value(next, horizon - 1, 1, floor, Double.POSITIVE_INFINITY);
      }
      if (value > floor) {
        best = Math.abs(value) > won * 0.99 ? value : value + whims[option];
        order.add(0, order.remove(at));
      } 
    }
    return best;
  }

  /** A sooner win is better, and so is a later loss. */
  private double valueOfEnd(State end, int ply) {
    List<String> winners = end.winners();
    return winners.isEmpty() ? 0 : (winners.contains(me) ? won : -won) * (1 - ply * 1e-5);
  }

  private double value(Reached at, int depth, int ply, double floor, double ceiling) throws Spent {
    State state = at.state;
    if (state.isOver()) {
      return valueOfEnd(state, ply);
    }
    Question question = state.questions().get(0);
    if (question.getCount() != 1 || state.questions().size() > 1 || ply > 2 * DEEPEST) {
      reachedHorizon = true;
      return appraisalOf(at);
    }
    if (question.isRoll() && depth > 0) {
      return expected(at, question, depth, ply);
    }
    // From here on a value is what it is worth to the player in turn.
    int side = question.getPlayer().equals(me) ? 1 : -1;
    double low = side > 0 ? floor : -ceiling;
    double high = side > 0 ? ceiling : -floor;
    return side
        * (depth > 0
            ? ofChoice(at, side, depth, ply, low, high)
            : ofTakings(at, side, depth, ply, low, high));
  }

  private double valueFor(int side, Reached at, int depth, int ply, double low, double high)
      throws Spent {
    return side > 0 ? value(at, depth, ply, low, high) : -value(at, depth, ply, -high, -low);
  }

  private double ofChoice(Reached at, int side, int depth, int ply, double floor, double high)
      throws Spent {
    long key = at.state.fingerprint();
    Known known = table.get(key);
    if (known != null && known.depth >= depth && (known.least >= high || known.most <= floor)) {
      reachedHorizon = true;
      return known.least >= high ? known.least : known.most;
    }
    Question question = at.state.questions().get(0);
    boolean appraises = appraiser != null;
    int deeper = appraises && ply < 2 * horizon && isForced(question) ? depth : depth - 1;
    double standing = appraises && deeper == 0 ? side * appraisalOf(at) : Double.NaN;
    double best = Double.NEGATIVE_INFINITY;
    int bestSlot = -1;
    int tried = 0;
    for (Candidate move : inOrder(at.state, side, known == null ? -1 : known.best, false)) {
      double low = Math.max(floor, best);
      if (best > -won * 0.99 && lore.fallsShort(move.slot, low - standing)) {
        best = Math.max(best, Math.min(standing, low));
        reachedHorizon = true;
      } else if (isAllowed(question, move)) {
        Reached next = after(at, move.option, deeper <= 1);
        noteGain(move, side, standing, next);
        int cut = appraises && depth >= 3 && tried >= 3 && move.spoils == 0 ? (tried >= 10 && depth > 3 ? 2 : 1) : 0;
        boolean isNarrow = tried > 0 && (cut > 0 || (deeper > 0 && high > Math.nextUp(low)));
        double value =
            isNarrow
                ? valueFor(side, next, deeper - cut, ply + 1, low, Math.nextUp(low))
                : Double.POSITIVE_INFINITY;
        if (value > low) {
          value = valueFor(side, next, deeper, ply + 1, low, high);
        }
        tried++;
        bestSlot = value > low ? move.slot : bestSlot;
        best = Math.max(best, value);
        if (best >= high) {
          lore.noteCut(move.slot, depth);
          break;
        }
      }
    }
    table.put(
        key,
        new Known(
            depth,
            best > floor ? best : Double.NEGATIVE_INFINITY,
            best < high ? best : Double.POSITIVE_INFINITY,
            bestSlot < 0 && known != null ? known.best : bestSlot));
    return best;
  }

  /** Searches on while pieces are being taken. A player who need not take may leave it at that. */
  private double ofTakings(Reached at, int side, int depth, int ply, double floor, double high)
      throws Spent {
    reachedHorizon = true;
    double standing = side * appraisalOf(at);
    Question question = at.state.questions().get(0);
    if (appraiser == null
        || depth <= -MOST_TAKINGS
        || !(question.getOptions() instanceof Options<?> options)) {
      return standing;
    }
    boolean mayStand = hasQuietMove(options);
    double best = mayStand ? standing : Double.NEGATIVE_INFINITY;
    if (best >= high) {
      return best;
    }
    for (Candidate move : inOrder(at.state, side, -1, true)) {
      double low = Math.max(floor, best);
      boolean isIdle =
          lore.fallsShort(move.slot, low - standing)
              || (depth <= -FREE_TAKINGS && !Objects.equals(endOf(move.option), at.end));
      if (!(mayStand && isIdle) && isAllowed(question, move)) {
        Reached next = after(at, move.option, true);
        noteGain(move, side, standing, next);
        best = Math.max(best, valueFor(side, next, depth - 1, ply + 1, low, high));
        if (best >= high) {
          break;
        }
      }
    }
    return best;
  }

  private double expected(Reached at, Question roll, int depth, int ply) throws Spent {
    double sum = 0;
    double ways = 0;
    for (int face = 0; face < roll.getOptions().size(); face++) {
      long weight = roll.weights().get(face);
      Reached next = after(at, roll.getOptions().get(face), false);
      sum +=
          weight * value(next, depth, ply + 1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
      ways += weight;
    }
    return sum / ways;
  }

  private void noteGain(Candidate move, int side, double standing, Reached next) {
    if (!Double.isNaN(standing)) {
      lore.noteGain(
          move.slot,
          move.spoils,
          next.state.isOver() ? Double.POSITIVE_INFINITY : side * appraisalOf(next) - standing);
    }
  }

  private List<Candidate> inOrder(State state, int side, int firstSlot, boolean onlyTakings) {
    Question question = state.questions().get(0);
    List<?> all = question.getOptions();
    List<?> likely =
        appraiser == null && horizon <= 2 && all.size() <= MOST_TRIED
            ? all
            : hints.worthALook(game.board(), state);
    Options<?> judged = likely instanceof Options<?> own ? own : null;
    List<?> options = judged == null ? likely : judged.candidates();
    List<Candidate> moves = new ArrayList<>();
    for (int at = 0; at < options.size(); at++) {
      int spoils = judged == null ? 0 : judged.spoils(at);
      if (spoils > 0 || !onlyTakings) {
        Object option = options.get(at);
        int slot = MoveLore.slotOf(question, option, spoils, side > 0);
        int stake = spoils == 0 ? 0 : requireNonNull(judged).stake(at);
        double urgency = slot == firstSlot ? Double.MAX_VALUE : lore.urgency(slot, spoils, stake);
        moves.add(new Candidate(option, judged == null ? -1 : at, slot, spoils, urgency));
      }
    }
    moves.sort((one, other) -> Double.compare(other.urgency, one.urgency));
    return moves;
  }

  private static boolean isAllowed(Question question, Candidate move) {
    return move.index < 0 || ((Options<?>) question.getOptions()).allowed(move.index) != null;
  }

  private static boolean hasQuietMove(Options<?> options) {
    for (int at = options.candidates().size() - 1; at >= 0; at--) {
      if (options.spoils(at) == 0 && options.allowed(at) != null) {
        return true;
      }
    }
    return false;
  }

  /** Whether the rules leave a player few of their moves, as in check. That costs no depth. */
  private static boolean isForced(Question question) {
    if (!(question.getOptions() instanceof Options<?> options)) {
      return question.getOptions().size() == 1;
    }
    int candidates = options.candidates().size();
    int most = Math.max(1, candidates / 5);
    int allowed = 0;
    for (int at = candidates - 1; at >= 0 && allowed <= most; at--) {
      allowed += options.allowed(at) == null ? 0 : 1;
    }
    return allowed <= most;
  }

  private static @Nullable Square endOf(Object option) {
    return option instanceof Pointed move ? move.end() : null;
  }

  private double appraisalOf(Reached at) {
    return appraiser == null
        ? 0
        : Double.isNaN(at.appraisal)
            ? appraiser.applyAsDouble(game.request(at.state, Score.APPRAISAL))
            : at.appraisal;
  }

  private Reached after(Reached from, Object option, boolean appraised) throws Spent {
    if (--budget < 0) {
      throw new Spent();
    }
    try (Playout playout = game.playout(from.state)) {
      playout.answer(from.state.questions().get(0), List.of(option));
      boolean goesOn = !playout.questions().isEmpty();
      State state = playout.state();
      double appraisal =
          appraiser == null
              ? 0
              : goesOn && appraised
                  ? appraiser.applyAsDouble(playout.request(Score.APPRAISAL))
                  : Double.NaN;
      return new Reached(state, appraisal, endOf(option));
    }
  }
}
