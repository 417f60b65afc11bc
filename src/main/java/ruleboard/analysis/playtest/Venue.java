package ruleboard.analysis.playtest;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where games are played: on this machine's threads, or on a cluster. The figures are the same. */
public interface Venue extends AutoCloseable {
  /**
   * The games of a playtest from one index up to another, which is left out.
   *
   * @param against a playtest that plays each of them too, to be compared
   */
  record Job(Playtest playtest, int from, int to, @Nullable Playtest against) {
    public Job(Playtest playtest, int from, int to) {
      this(playtest, from, to, null);
    }

    public int games() {
      return to - from;
    }

    public Tally emptyTally() {
      Tally tally = playtest.emptyTally();
      tally.pairs = against == null ? null : new Pairs(against.emptyTally());
      return tally;
    }

    /** Adds a game to a tally of this job, and tells whether it was played to its end. */
    boolean play(int index, Tally tally, Progress progress) {
      GameLog log = playtest.play(index, progress).orElse(null);
      GameLog twin = against == null ? log : against.play(index, progress).orElse(null);
      if (log == null || twin == null) {
        return false;
      }
      tally.add(log);
      if (tally.pairs != null) {
        tally.pairs.add(log, twin);
      }
      return true;
    }
  }

  /** A tally for each job, of those games that were over if it is cancelled. A fault ends it. */
  List<Tally> play(List<Job> jobs, Progress progress);

  default Tally play(Job job, Progress progress) {
    return play(List.of(job), progress).get(0);
  }

  @Override
  default void close() {}

  static Venue onThreads(int threads) {
    return new OwnThreads(threads);
  }
}
