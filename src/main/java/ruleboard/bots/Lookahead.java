package ruleboard.bots;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Options;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.Playout;
import ruleboard.game.State;
import ruleboard.search.Plays;
import ruleboard.search.SearchHints;

/**
 * An alpha-beta search, as deep as its budget goes. It takes everyone else to be against its
 * player, and weighs each roll by its odds. Without an appraisal it finds sure wins and losses.
 */
final class Lookahead {
  private static final double WON = 1e9;
  private static final int DEEPEST = 60;

  /** A choice has so many times the usual luck at the start of a game. */
  private static final double OPENING_WHIM = 6;

  /** How many moves beyond its depth a search goes on while pieces are being taken. */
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

  /** A position, its appraisal if that has been made, and who chose the way there. */
  private record Reached(State state, double appraisal, String chooser) {}

  private final Game game;
  private final String me;
  private final SearchHints hints;
  private final @Nullable ToDoubleFunction<Map<String, Double>> appraiser;

  /** What a win is worth. Where rolls are weighed, it must not drown every appraisal. */
  private final double won;

  private final MoveLore lore = new MoveLore();
  private final Map<Long, Known> table = new HashMap<>();
  private int budget;
  private boolean isCareful;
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
    // Bots that always saw equally far would play one game over and over, and a playtest would
    // count it as many.
    int budget = (int) (effort.lookahead() * (40L + chance.below(121)) / 100);
    double whim =
        game.hasLuck() ? 0 : effort.whim() * Math.max(1, OPENING_WHIM - state.round() / 2.0);
    Lookahead search =
        rewards.canCutShort()
            ? new Lookahead(game, me, budget, points -> 2 * rewards.foretold(points, me) - 1, 1)
            : new Lookahead(game, me, budget, points -> lead(points, me), WON);
    List<Object> options = new ArrayList<>(state.questions().get(0).getOptions());
    Collections.shuffle(options, new Random(Plays.newSeed(chance)));
    search.isCareful = effort.isCareful();
    return search.best(state, options, options.size(), whim, chance);
  }

  /** The first of some options that is not seen to lose, unless another is seen to win. */
  static Object safest(Game game, State state, List<Object> ranked, int budget, Effort effort) {
    Question question = state.questions().get(0);
    Set<Object> all = new LinkedHashSet<>(ranked);
    if (question.getOptions().size() <= MOST_TRIED) {
      all.addAll(question.getOptions());
    }
    Lookahead search = new Lookahead(game, question.getPlayer(), budget, null, WON);
    search.isCareful = effort.isCareful();
    return search.best(state, List.copyOf(all), ranked.size(), 0, new Chance(0));
  }

  private static double lead(Map<String, Double> points, String me) {
    double rival = Double.NEGATIVE_INFINITY;
    for (Map.Entry<String, Double> each : points.entrySet()) {
      rival = each.getKey().equals(me) ? rival : Math.max(rival, each.getValue());
    }
    return points.getOrDefault(me, 0.0) - (Double.isInfinite(rival) ? 0 : rival);
  }

  /** Takes how many options to go on with after the first search. */
  private Object best(State state, List<Object> options, int kept, double whim, Chance chance) {
    Reached root = new Reached(state, Double.NaN, "");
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
        order.subList(kept, order.size()).clear();
      }
    } catch (Spent done) {
      // It has not seen every reply to its choice unless it has gone beyond them.
      return isCareful && horizon <= 2
          ? Blunders.firstWithout(game, state, order.stream().map(options::get).toList())
          : options.get(order.get(0));
    }
    return options.get(order.get(0));
  }

  /**
   * A little luck for each option, in the measure of how much the options differ at first sight.
   */
  private double[] whims(double[] first, double whim, Chance chance) {
    double[] gaps = new double[first.length];
    Arrays.setAll(gaps, at -> Math.abs(first[at] - first[(at + 1) % first.length]));
    double[] real = DoubleStream.of(gaps).filter(gap -> gap > 0).sorted().toArray();
    // Where nearly all look alike, ties give variety, and the few gaps are too large for a measure.
    double usual =
        4 * real.length < gaps.length || real.length == 0 ? 0 : real[(real.length - 1) / 3];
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
      Reached next = after(root, options.get(option), horizon == 1);
      double floor = best - whims[option];
      int cut = horizon >= 4 && at >= 4 && appraiser != null && won == WON ? 1 : 0;
      int depth =
          appraiser != null && Candidate.goesAgain(root.state.questions().get(0), next.state)
              ? horizon
              : horizon - 1;
      double value =
          at == 0
              ? Double.POSITIVE_INFINITY
              : value(next, depth - cut, 1, floor, Math.nextUp(floor));
      if (value > floor) {
        value = value(next, depth, 1, floor, Double.POSITIVE_INFINITY);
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
    // A roll that a player has dared is part of their move, or daring would seem to cost nothing.
    if (question.isRoll() && (depth > 0 || question.getPlayer().equals(at.chooser))) {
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
    boolean mayExtend = appraises && ply < 2 * horizon;
    int usual = mayExtend && Candidate.isForced(question) ? depth : depth - 1;

    double best = Double.NEGATIVE_INFINITY;
    int bestSlot = -1;
    int tried = 0;
    for (Candidate move : inOrder(at.state, side, known == null ? -1 : known.best, false)) {
      double low = Math.max(floor, best);
      if (move.isAllowedBy(question)) {
        Reached next = after(at, move.option(), usual == 0);
        int deeper = mayExtend && Candidate.goesAgain(question, next.state) ? depth : usual;
        int cut =
            appraises && depth >= 3 && tried >= 3 && move.spoils() == 0
                ? (tried >= 10 && depth > 3 ? 2 : 1)
                : 0;
        boolean isNarrow = tried > 0 && (cut > 0 || (deeper > 0 && high > Math.nextUp(low)));
        double value =
            isNarrow
                ? valueFor(side, next, deeper - cut, ply + 1, low, Math.nextUp(low))
                : Double.POSITIVE_INFINITY;
        if (value > low) {
          value = valueFor(side, next, deeper, ply + 1, low, high);
        }
        tried++;
        bestSlot = value > low ? move.slot() : bestSlot;
        best = Math.max(best, value);
        if (best >= high) {
          lore.noteCut(move.slot(), depth);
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
    boolean mayStand = Candidate.hasQuietMove(options);
    double best = mayStand ? standing : Double.NEGATIVE_INFINITY;
    if (best >= high) {
      return best;
    }
    for (Candidate move : inOrder(at.state, side, -1, true)) {
      double low = Math.max(floor, best);
      boolean isIdle = mayStand && lore.fallsShort(move.spoils(), low - standing);
      if (!isIdle && move.isAllowedBy(question)) {
        Reached next = after(at, move.option(), true);
        if (!next.state.isOver()) {
          lore.noteTaking(move.spoils(), side * next.appraisal - standing);
        }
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
        int slot = MoveLore.slotOf(question, option, side > 0);
        int stake = spoils == 0 ? 0 : requireNonNull(judged).stake(at);
        double urgency = slot == firstSlot ? Double.MAX_VALUE : lore.urgency(slot, spoils, stake);
        moves.add(new Candidate(option, judged == null ? -1 : at, slot, spoils, urgency));
      }
    }
    moves.sort((one, other) -> Double.compare(other.urgency(), one.urgency()));
    return moves;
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
      Question asked = from.state.questions().get(0);
      playout.answer(asked, List.of(option));
      boolean goesOn = !playout.questions().isEmpty();
      State state = playout.state();
      double appraisal =
          appraiser == null
              ? 0
              : goesOn && appraised
                  ? appraiser.applyAsDouble(playout.request(Score.APPRAISAL))
                  : Double.NaN;
      return new Reached(state, appraisal, asked.isRoll() ? "" : asked.getPlayer());
    }
  }
}
