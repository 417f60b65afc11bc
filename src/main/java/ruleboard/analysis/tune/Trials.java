package ruleboard.analysis.tune;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.analysis.check.BoardCheck;
import ruleboard.analysis.check.FullCheck;
import ruleboard.analysis.playtest.Fairness;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Tally;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.study.Extent;
import ruleboard.analysis.study.Series;
import ruleboard.board.Problem;
import ruleboard.facts.Chance;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.pack.RuleOptions;

/** Plays a search's games, counts what they cost, and confirms a board on fresh seeds. */
final class Trials {
  /** The bots of each board keep what they learn, so only so many boards are played at once. */
  private static final int AT_ONCE = 8;

  /** What it costs bots to learn a layout, for each of its squares, in moves of a playout. */
  private static final int LEARNING_A_SQUARE = 4_000;

  /** A board may not meet a goal by losing more than this part of its winners. */
  private static final double FEWEST_DECIDED = 0.5;

  private static final int SEARCH_SEEDS = -1;
  private static final int FRESH_SEEDS = -2;

  /** A board with the report of games that no search has seen. */
  record Confirmed(Contender contender, Report report, boolean met) {}

  final Brief brief;
  final Progress progress;
  final List<Contender> all = new ArrayList<>();
  private final Venue venue;
  private final Logbook logbook;
  private final long budget;
  private long spent;
  private int confirmations;
  private long knownFaults = -1;

  Trials(Brief brief, Venue venue, Logbook logbook, Progress progress) {
    this.brief = brief;
    this.venue = venue;
    this.logbook = logbook;
    this.progress = progress;
    budget = (long) (brief.minutes() * Extent.MINUTE);
  }

  long left() {
    return progress.isCancelled() ? 0 : Math.max(0, budget - spent);
  }

  double partSpent() {
    return (double) spent / Math.max(1, budget);
  }

  long searchSeed() {
    return Chance.derive(brief.conditions().seed(), SEARCH_SEEDS);
  }

  Contender enter(BoardFile file) {
    return enter(
        () -> file,
        own -> {
          spent +=
              Layouts.of(file.rulebook()).levers().isEmpty()
                  ? 0
                  : (long) LEARNING_A_SQUARE * file.board().squares().size();
          return brief.playtestOf(file).with(brief.conditions().seeded(searchSeed()));
        });
  }

  Contender enter(Supplier<BoardFile> reading, Function<Contender, Playtest> preparing) {
    Contender contender = new Contender(reading, preparing);
    all.add(contender);
    return contender;
  }

  /** Brings each up to so many games. */
  void play(List<Contender> field, int games, boolean keepsBots) {
    List<Contender> behind = field.stream().filter(each -> each.played < games).toList();
    int atOnce = keepsBots ? Math.max(1, behind.size()) : AT_ONCE;
    for (int from = 0; from < behind.size() && !progress.isCancelled(); from += atOnce) {
      List<Contender> some = behind.subList(from, Math.min(behind.size(), from + atOnce));
      List<Venue.Job> jobs =
          some.stream().map(each -> new Venue.Job(each.playtest(), each.played, games)).toList();
      List<Optional<Readout>> known = jobs.stream().map(logbook::find).toList();
      Iterator<Tally> fresh =
          play(IntStream.range(0, jobs.size())
                  .filter(at -> known.get(at).isEmpty())
                  .mapToObj(jobs::get)
                  .toList())
              .iterator();
      for (int at = 0; at < jobs.size(); at++) {
        Contender contender = some.get(at);
        Venue.Job job = jobs.get(at);
        count(contender, known.get(at).orElseGet(() -> take(contender, job, fresh.next())));
        contender.played = games;
      }
      if (!keepsBots) {
        some.forEach(Contender::rest);
      }
    }
  }

  /**
   * Whether its games still have winners, and {@code check} finds no error and no more to warn of
   * than in the designer's board.
   */
  boolean isSound(Contender contender) {
    if (contender.seen.decided() < all.get(0).seen.decided() * FEWEST_DECIDED) {
      return false;
    }
    if (contender.isSound == null) {
      knownFaults = knownFaults < 0 ? faultsOf(brief.file(), brief.options()).size() : knownFaults;
      List<Problem> faults =
          contender.file().board().equals(brief.file().board())
              ? List.of()
              : faultsOf(contender.file(), brief.options());
      contender.isSound =
          faults.size() <= knownFaults && faults.stream().noneMatch(Problem::isError);
    }
    return contender.isSound;
  }

  /** Plays a board on seeds of its own. Each such try takes a part of the risk of a wrong "met". */
  Optional<Confirmed> confirm(Contender contender) {
    contender.isSpent = true;
    if (!isSound(contender)) {
      return Optional.empty();
    }
    progress.begin("Confirming");
    Look look = nextLook();
    double affordable = Math.max((double) left(), budget / 4.0) / contender.seen.workAGame();
    int games =
        (int)
            Math.max(
                Extent.USUAL_GAMES,
                Math.min(
                    Math.min(affordable, Extent.MOST_GAMES),
                    brief.goals().gamesToConfirm(contender.seen, look)));
    Venue.Job job = new Venue.Job(fresh(contender), 0, games);
    Optional<Readout> failed = logbook.find(job);
    if (failed.isPresent()) {
      count(contender, failed.get());
      return Optional.empty();
    }
    long began = System.nanoTime();
    Tally tally = job.playtest().emptyTally();
    // To give up early adds nothing to the risk of a wrong "met".
    for (int quarter = 1;
        quarter <= 4
            && !progress.isCancelled()
            && !brief.goals().areOutOfReach(Readout.of(job.playtest(), tally));
        quarter++) {
      tally.merge(
          play(List.of(
                  new Venue.Job(job.playtest(), games * (quarter - 1) / 4, games * quarter / 4)))
              .get(0));
    }
    if (tally.games() == games && showsGoals(job.playtest(), tally, look)) {
      return Optional.of(new Confirmed(contender, job.playtest().report(tally, look, began), true));
    }
    Readout seen = Readout.of(job.playtest(), tally);
    if (!progress.isCancelled()) {
      logbook.note(job, seen);
    }
    count(contender, seen);
    return Optional.empty();
  }

  /** The last word on the nearest board, from fresh seeds unless the search was stopped. */
  Confirmed settle(Contender nearest) {
    long began = System.nanoTime();
    progress.begin("Confirming");
    Playtest playtest = fresh(nearest);
    Goals goals = brief.goals();
    Series series =
        new Series(
            List.of(playtest),
            new Extent(Extent.USUAL_GAMES, Extent.MOST_GAMES, budget / 8),
            nextLook(),
            sofar ->
                goals.areOutOfReach(Readout.of(playtest, sofar.tally()))
                    || showsGoals(playtest, sofar.tally(), sofar.look()));
    Series.play(List.of(series), venue, progress);
    if (!progress.isCancelled()) {
      return new Confirmed(
          nearest, series.report(began), showsGoals(playtest, series.tally(), series.look()));
    }
    // The search has picked this board for these very games, so they prove nothing.
    Look noProof = new Look(goals.look().tolerance(), goals.look().risk() / all.size());
    return new Confirmed(
        nearest,
        playtest.report(requireNonNullElse(nearest.tally, series.tally()), noProof, began),
        false);
  }

  private boolean showsGoals(Playtest playtest, Tally tally, Look look) {
    Goals goals = brief.goals();
    return (!goals.fair() || Fairness.of(playtest, tally, look).word() == Fairness.Word.EVEN)
        && goals.isLengthShown(Readout.of(playtest, tally), look);
  }

  private Look nextLook() {
    return brief.goals().look().nth(++confirmations);
  }

  private Playtest fresh(Contender contender) {
    return brief
        .playtestOf(contender.file())
        .with(
            brief
                .conditions()
                .seeded(
                    Chance.derive(
                        Chance.derive(brief.conditions().seed(), FRESH_SEEDS), confirmations)));
  }

  private List<Tally> play(List<Venue.Job> jobs) {
    progress.plan(jobs.stream().mapToInt(Venue.Job::games).sum());
    return jobs.isEmpty() ? List.of() : venue.play(jobs, progress);
  }

  private Readout take(Contender contender, Venue.Job job, Tally tally) {
    Readout seen = Readout.of(job.playtest(), tally);
    if (tally.games() == job.games()) {
      logbook.note(job, seen);
    }
    contender.tally = contender.tally == null ? tally : contender.tally.merge(tally);
    return seen;
  }

  private void count(Contender contender, Readout seen) {
    spent += seen.work();
    contender.seen = contender.seen.plus(seen);
  }

  static List<Problem> faultsOf(BoardFile file, RuleOptions options) {
    return Stream.concat(
            file.warnings().stream(),
            FullCheck.of(file, Game.of(file).forLongWork(), options, BoardCheck.MOST_TRIALS)
                .problems()
                .stream())
        .filter(problem -> problem.severity() != Problem.Severity.NOTE)
        .toList();
  }
}
