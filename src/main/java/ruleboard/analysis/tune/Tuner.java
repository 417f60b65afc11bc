package ruleboard.analysis.tune;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.study.Extent;
import ruleboard.analysis.study.Series;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.formats.BoardFile;
import ruleboard.formats.edit.Canvas;
import ruleboard.game.Seat;

/**
 * Searches from a board to the nearest that meets some goals. The boards that are one change away
 * race each other, and the worse half drops out whenever the games are doubled. Starts have a
 * search of their own, once the length is right.
 */
public final class Tuner {
  private static final int GAMES_BEFORE = 1600;
  private static final int FIRST_GAMES = 50;
  private static final int FEWEST_GAMES = 10;
  private static final int LAYOUTS_A_RACE = 12;
  private static final int PROPOSALS_A_LAYOUT = 30;

  /** It gives up after so many races that brought no nearer board. */
  private static final int MOST_IDLE_RACES = 3;

  private static final double LEAST_GAIN = 0.005;

  /** The winner of a short race has been lucky too. */
  private static final int GAMES_TO_WIN = 400;

  private final Brief brief;
  private final Goals goals;
  private final Layouts layouts;
  private final List<String> levers;
  private final List<Map<String, String>> settings;
  private final Playtest original;
  private final Map<Board, Contender> known = new HashMap<>();

  /** Refuses a brief that makes no sense, before any game is played. */
  public Tuner(Brief brief) {
    this.brief = brief;
    goals = brief.goals();
    layouts = Layouts.of(brief.file().rulebook());
    original = brief.playtestOf(brief.file());
    levers = brief.levers();
    settings = brief.settings(original.game());
    List<Seat> seats = brief.conditions().seats();
    if (goals.fair() && (seats.size() < 2 || Set.copyOf(seats).size() > 1)) {
      throw new BadInputException(
          Location.of("--players"), "fairness takes two players or more, all of one level");
    }
  }

  public Tuned run(Venue venue, Logbook logbook, Progress progress) {
    long began = System.nanoTime();
    Trials trials = new Trials(brief, venue, logbook, progress);
    Series before =
        new Series(
            List.of(original),
            new Extent(Extent.USUAL_GAMES, Extent.MOST_GAMES, trials.left() / 16),
            goals.look(),
            sofar ->
                sofar.tally().games() >= GAMES_BEFORE
                    && (!goals.fair() || sofar.fairness().isSettled()));
    Series.play(List.of(before), venue, progress);
    Report report = before.report(began);
    Contender start =
        trials.enter(
            () -> brief.file(),
            own -> original.with(brief.conditions().seeded(trials.searchSeed())));
    start.seen = Readout.of(original, before.tally());
    start.tally = before.tally();
    known.put(brief.file().board(), start);
    return Tuned.of(
        brief,
        report,
        search(trials, start, report).orElseGet(() -> trials.settle(nearest(trials, goals, start))),
        progress);
  }

  private Optional<Trials.Confirmed> search(Trials trials, Contender start, Report before) {
    Chance chance = new Chance(trials.searchSeed());
    boolean movesStarts =
        goals.fair()
            && before.teams().isEmpty()
            && !levers.isEmpty()
            && levers.contains(layouts.levers().get(0));
    boolean movesMore = !settings.isEmpty() || levers.size() > 1;
    Optional<Trials.Confirmed> found =
        goals.seemMet(start.seen) ? trials.confirm(start) : Optional.empty();
    Contender current = start;
    Set<Contender> searched = new HashSet<>();
    for (int idle = 0; found.isEmpty() && idle < MOST_IDLE_RACES && trials.left() > 0; ) {
      Goals stage = goals;
      if (movesStarts
          && (goals.lengthAlone().seemMet(current.seen)
              || !(movesMore || goals.lengthAlone().areOutOfReach(current.seen)))) {
        Optional<Layouts.Starts> starts =
            layouts.starts(current.file().board(), brief.conditions().seats().size());
        if (searched.add(current) && starts.isPresent()) {
          found =
              new StartSearch(trials, current, starts.get(), chance)
                  .run(movesMore ? trials.left() / 4 : 0);
          current = nearest(trials, goals, start);
          searched.add(current);
          continue;
        }
      } else if (movesStarts) {
        stage = goals.lengthAlone();
      }
      List<Contender> field = neighbours(trials, current, stage, before.visits(), chance);
      found = race(trials, field, stage);
      Contender next = nearest(trials, stage, start);
      // Values of settings are tried until none is left, but there is no end to layouts.
      boolean isIdle =
          levers.isEmpty()
              ? field.isEmpty()
              : stage.miss(next.seen) > stage.miss(current.seen) - LEAST_GAIN;
      idle = isIdle ? idle + 1 : 0;
      current = next;
    }
    return found;
  }

  /** Plays until one is confirmed, or has met what this stage asks, or none is left. */
  private Optional<Trials.Confirmed> race(Trials trials, List<Contender> entered, Goals stage) {
    List<Contender> field = new ArrayList<>(entered);
    Map<Contender, Double> costs =
        field.stream()
            .collect(
                toMap(
                    each -> each,
                    each ->
                        Edit.between(brief.file(), each.file()).stream()
                            .mapToDouble(Edit::cost)
                            .sum()));
    Readout usual = trials.all.get(0).seen;
    double affordable = trials.left() / 8.0 / Math.max(1, field.size()) / usual.workAGame();
    double enough = FIRST_GAMES / (stage.fair() ? Math.max(0.01, usual.decided()) : 1);
    for (int games = (int) Math.max(FEWEST_GAMES, Math.min(enough, affordable));
        !field.isEmpty() && trials.left() > 0;
        games *= 2) {
      trials.progress.begin("Racing " + field.size());
      trials.play(field, games, field.size() <= LAYOUTS_A_RACE + 1);
      field.forEach(
          each ->
              each.isSpent |= stage.areOutOfReach(each.seen) || stage.isTooCloseToTell(each.seen));
      field.sort(
          Comparator.comparingDouble(
              each ->
                  Contender.A_CHANGE * requireNonNull(costs.get(each)) - stage.promise(each.seen)));
      Contender leader = field.get(0);
      if (stage.seemMet(leader.seen)
          && !leader.isSpent
          && (stage.equals(goals) || leader.seen.games() >= GAMES_TO_WIN)) {
        boolean isAll = stage.equals(goals);
        Optional<Trials.Confirmed> found = isAll ? trials.confirm(leader) : Optional.empty();
        if (found.isPresent() || (!isAll && trials.isSound(leader))) {
          entered.stream().filter(each -> !each.equals(leader)).forEach(Contender::rest);
          return found;
        }
        leader.isSpent = true;
      }
      int kept = (field.size() + 1) / 2;
      List<Contender> left = field.stream().filter(each -> !each.isSpent).limit(kept).toList();
      field.stream().filter(each -> !left.contains(each)).forEach(Contender::rest);
      field.retainAll(left);
    }
    return Optional.empty();
  }

  /**
   * The sound board that is surest to be near the goals. Of nearly equal ones, the least changed.
   */
  private Contender nearest(Trials trials, Goals stage, Contender start) {
    List<Contender> best =
        trials.all.stream()
            .filter(each -> each.seen.games() > 0 && !Boolean.FALSE.equals(each.isSound))
            .sorted(Comparator.comparingDouble(each -> stage.miss(each.seen)))
            .limit(LAYOUTS_A_RACE)
            .toList();
    Map<Contender, Double> misses =
        best.stream()
            .collect(
                toMap(
                    each -> each,
                    each ->
                        stage.miss(each.seen)
                            + 0.001 * Edit.between(brief.file(), each.file()).size()));
    return best.stream()
        .sorted(Comparator.comparing(misses::get))
        .filter(trials::isSound)
        .findFirst()
        .orElse(start);
  }

  private List<Contender> neighbours(
      Trials trials, Contender from, Goals stage, Map<Square, Double> visits, Chance chance) {
    Board board = from.file().board();
    Set<Board> boards = new LinkedHashSet<>();
    for (Map<String, String> values : settings) {
      Canvas canvas = new Canvas(board);
      canvas.settings.putAll(values);
      boards.add(canvas.build());
    }
    if (!levers.isEmpty()) {
      Supplier<Square> busy =
          () ->
              Stream.generate(() -> chance.oneOf(board.squares()))
                  .limit(3)
                  .max(Comparator.comparingDouble(square -> visits.getOrDefault(square, 0.0)))
                  .orElseThrow();
      Goals.Length length = stage.length();
      double turnsARoute = from.seen.median() / layouts.route(board);
      // Of many proposals it takes those whose route should give the right length.
      Stream.generate(
              () ->
                  layouts.changed(
                      board, chance.oneOf(levers), brief.conditions().seats().size(), busy, chance))
          .limit(LAYOUTS_A_RACE * PROPOSALS_A_LAYOUT)
          .flatMap(Optional::stream)
          .filter(each -> !known.containsKey(each))
          .distinct()
          .sorted(
              Comparator.comparingDouble(
                  each ->
                      length == null
                          ? 0
                          : Math.max(
                              0,
                              Math.abs(turnsARoute * layouts.route(each) - length.middle())
                                  - (length.most() - length.least() + 1) / 4.0)))
          .limit(LAYOUTS_A_RACE)
          .forEach(boards::add);
    }
    return Stream.concat(
            Stream.of(from), boards.stream().flatMap(each -> contenderOf(trials, each).stream()))
        .filter(each -> !each.isSpent)
        .distinct()
        .toList();
  }

  private Optional<Contender> contenderOf(Trials trials, Board board) {
    try {
      BoardFile file = brief.read(board);
      // A setting that is given its own value changes nothing.
      Board plain =
          Edit.apply(Edit.between(brief.file(), file), brief.file().board(), file.rulebook());
      return Optional.of(known.computeIfAbsent(plain, unused -> trials.enter(file)));
    } catch (BadInputException noBoard) {
      return Optional.empty();
    }
  }
}
