package ruleboard.analysis.tune;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.facts.Chance;

/**
 * Looks for starts of equal worth. Games from random starts tell the worth of many at once, and
 * then it always plays the set that seems likeliest to be fair, for what it changes.
 */
final class StartSearch {
  private static final int RANDOM_SETS = 100;
  private static final int GAMES_A_RANDOM_SET = 30;
  private static final int FIRST_GAMES = 200;
  private static final double GROWTH = 1.5;
  private static final int CLIMBS = 12;
  private static final int HEATS = 30;
  private static final double BOLDER = 1.4;
  private static final double WIDEST_AIM = 0.6;
  private static final int MOST_DRAWS = 200;

  private final Trials trials;
  private final Goals goals;
  private final Layouts.Starts starts;
  private final StartWorths worths;
  private final Playtest shared;
  private final Chance chance;
  private final Map<List<Integer>, Contender> tried = new LinkedHashMap<>();

  private final Map<Set<Integer>, List<Integer>> orders = new HashMap<>();

  /** The longer it has searched in vain, the less a change weighs. */
  private double boldness = 1;

  StartSearch(Trials trials, Contender from, Layouts.Starts starts, Chance chance) {
    this.trials = trials;
    this.starts = starts;
    this.chance = chance;
    goals = trials.brief.goals();
    worths = new StartWorths(starts);
    shared = from.playtest();
    tried.put(seated(starts.own()), from);
  }

  /** Searches until it has confirmed some starts, or only so much work is left. */
  Optional<Trials.Confirmed> run(long toLeave) {
    Optional<Trials.Confirmed> found = Optional.empty();
    for (; found.isEmpty() && trials.left() > toLeave; boldness *= BOLDER) {
      long before = trials.left();
      trials.progress.begin("Random starts");
      double affordable =
          (before - toLeave) / 6.0 / trials.all.get(0).seen.workAGame() / GAMES_A_RANDOM_SET;
      trials.play(
          Stream.generate(this::drawn)
              .limit((long) Math.min(RANDOM_SETS, affordable))
              .map(this::contenderOf)
              .distinct()
              .toList(),
          GAMES_A_RANDOM_SET,
          true);
      for (int heat = 0; heat < HEATS && found.isEmpty() && trials.left() > toLeave; heat++) {
        found = likeliest().map(this::contenderOf).flatMap(this::playOn);
      }
      if (trials.left() == before) {
        break;
      }
    }
    return found;
  }

  private Optional<Trials.Confirmed> playOn(Contender best) {
    trials.progress.begin("Racing starts");
    trials.play(List.of(best), (int) Math.max(FIRST_GAMES, GROWTH * best.played), true);
    best.isSpent = goals.areOutOfReach(best.seen) || goals.isTooCloseToTell(best.seen);
    boolean isNear =
        best.seen.shares().stream()
            .allMatch(
                each ->
                    Math.abs(each.share() - 1.0 / starts.own().size()) <= aim() + each.error() / 2);
    return isNear && goals.seemMet(best.seen) ? trials.confirm(best) : Optional.empty();
  }

  /**
   * The order in which some starts are played: who takes which matters little beside which are
   * taken.
   */
  private List<Integer> seated(List<Integer> set) {
    List<Integer> known = orders.get(new HashSet<>(set));
    if (known != null) {
      return known;
    }
    List<Integer> order = new ArrayList<>(set);
    for (int pair = 0; pair < Math.pow(order.size(), 3); pair++) {
      double effort = effortOf(order);
      int one = pair % order.size();
      int other = pair / order.size() % order.size();
      Collections.swap(order, one, other);
      if (effortOf(order) >= effort) {
        Collections.swap(order, one, other);
      }
    }
    orders.put(Set.copyOf(set), order);
    return order;
  }

  /** How far from fair a share may seem. It settles for more as the budget runs out. */
  private double aim() {
    return goals.look().margin()
        * Math.min(WIDEST_AIM, Goals.AIM + (WIDEST_AIM - Goals.AIM) * 2 * trials.partSpent());
  }

  private double effortOf(List<Integer> set) {
    double effort = 0;
    for (int seat = 0; seat < set.size(); seat++) {
      effort += starts.effort(seat, set.get(seat));
    }
    return effort;
  }

  /** The games are played on the board that the bots know already, with only the starts moved. */
  private Contender contenderOf(List<Integer> drawn) {
    List<Integer> set = seated(drawn);
    return tried.computeIfAbsent(
        set,
        unused ->
            trials.enter(
                () -> trials.brief.read(starts.boardWith(set)),
                own ->
                    shared.with(
                        shared
                            .conditions()
                            .from(set.stream().map(starts::name).toList())
                            .seeded(Chance.derive(trials.searchSeed(), set.hashCode())))));
  }

  /** Some starts that fit, and more often near ones. */
  private List<Integer> drawn() {
    List<Integer> set = starts.own();
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
      int seat = chance.below(set.size());
      int start = chance.below(starts.size());
      List<Integer> next = with(set, seat, start);
      set =
          chance.below(1000) < 1000 * Math.exp((1 - starts.effort(seat, start)) / boldness)
                  && starts.fit(next)
              ? next
              : set;
    }
    return set;
  }

  private Optional<List<Integer>> likeliest() {
    Map<List<Integer>, Readout> games = new LinkedHashMap<>();
    tried.forEach((set, contender) -> games.put(set, contender.seen));
    games.values().removeIf(seen -> seen.games() == 0);
    worths.fit(games);
    ToDoubleFunction<List<Integer>> score = this::score;
    Comparator<List<Integer>> byScore = Comparator.comparingDouble(score);
    Stream<List<Integer>> from =
        Stream.of(
                Stream.of(starts.own()),
                tried.keySet().stream().sorted(byScore.reversed()).limit(2),
                Stream.generate(this::drawn).limit(CLIMBS))
            .flatMap(sets -> sets);
    return from.map(set -> climb(set, score))
        .max(byScore)
        .filter(set -> Double.isFinite(score.applyAsDouble(set)));
  }

  private double score(List<Integer> drawn) {
    List<Integer> set = orders.getOrDefault(new HashSet<>(drawn), drawn);
    Contender known = tried.get(set);
    return known != null && known.isSpent
        ? Double.NEGATIVE_INFINITY
        : worths.promise(set, known == null ? Readout.NONE : known.seen, aim())
            - Contender.A_CHANGE * effortOf(set) / boldness;
  }

  /** Moves one seat at a time, for as long as that gains. */
  private List<Integer> climb(List<Integer> from, ToDoubleFunction<List<Integer>> score) {
    List<Integer> best = from;
    double most = score.applyAsDouble(best);
    for (List<Integer> before = List.of(); !before.equals(best); ) {
      before = best;
      for (int move = 0; move < before.size() * starts.size(); move++) {
        List<Integer> next = with(before, move % before.size(), move / before.size());
        double its = starts.fit(next) ? score.applyAsDouble(next) : Double.NEGATIVE_INFINITY;
        best = its > most ? next : best;
        most = Math.max(most, its);
      }
    }
    return best;
  }

  private static List<Integer> with(List<Integer> set, int seat, int start) {
    List<Integer> changed = new ArrayList<>(set);
    changed.set(seat, start);
    return changed;
  }
}
