package ruleboard.analysis.study;

import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Fairness;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Tally;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.stats.Estimate;
import ruleboard.analysis.stats.Look;

/** The games that one question takes: twice as many after each look, until it can tell. */
public final class Series {
  /** It is not worth a look to have less than a fifth more games. */
  private static final double LEAST_GROWTH = 1.2;

  private final List<Playtest> playtests;
  private final List<Tally> tallies;
  private final Extent extent;
  private final Look whole;
  private final Predicate<Series> canTell;
  private int looks;

  /** The games of each playtest that have been ordered, and those that are to be next. */
  private int each;

  private int next;

  public Series(List<Playtest> playtests, Extent extent, Look look, Predicate<Series> canTell) {
    this.playtests = playtests;
    this.extent = extent;
    this.canTell = canTell;
    whole = look;
    tallies = playtests.stream().map(Playtest::emptyTally).toList();
    next = (extent.first() - 1) / playtests.size() + 1;
  }

  /** Goes on until the verdict on fairness is clear. */
  public static Series forFairness(Playtest playtest, Extent extent, Look look) {
    return new Series(List.of(playtest), extent, look, series -> series.fairness().isSettled());
  }

  /** Plays several side by side, so that a cluster has enough to do. */
  public static void play(List<Series> all, Venue venue, Progress progress) {
    for (List<Series> open = all;
        !open.isEmpty() && !progress.isCancelled();
        open = open.stream().filter(Series::goesOn).toList()) {
      List<Venue.Job> jobs = open.stream().flatMap(Series::order).toList();
      progress.plan(jobs.stream().mapToInt(Venue.Job::games).sum());
      Iterator<Tally> played = venue.play(jobs, progress).iterator();
      open.forEach(series -> series.take(played));
    }
  }

  /** The latest look, with its part of the risk. */
  public Look look() {
    return extent.isFixed() ? whole : whole.nth(Math.max(1, looks));
  }

  public Tally tally() {
    return tallies.get(0);
  }

  public Fairness fairness() {
    return Fairness.of(playtests.get(0), tally(), look());
  }

  public Report report(long beganNanos) {
    return playtests.get(0).report(tally(), look(), beganNanos);
  }

  /** Where there is a playtest for each seat, the share of the seat that it is about. */
  Estimate shareInTurn(String name) {
    return Estimate.mean(
        name,
        IntStream.range(0, playtests.size())
            .mapToObj(seat -> playtests.get(seat).standingOf(tallies.get(seat), seat))
            .toList());
  }

  List<Tally> tallies() {
    return tallies;
  }

  private Stream<Venue.Job> order() {
    return playtests.stream().map(playtest -> new Venue.Job(playtest, each, next));
  }

  private void take(Iterator<Tally> played) {
    tallies.forEach(tally -> tally.merge(played.next()));
    looks++;
    each = next;
  }

  private boolean goesOn() {
    double spent = Math.max(1, tallies.stream().mapToLong(Tally::work).sum());
    next =
        (int)
            Math.min(
                Math.min(2.0 * each, (double) extent.most() / playtests.size()),
                each * (extent.work() / spent));
    return next > each && next >= LEAST_GROWTH * each && !canTell.test(this);
  }
}
