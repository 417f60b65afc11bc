package ruleboard.analysis.playtest;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.drools.core.time.Job;

/** Plays games on this machine. */
record OwnThreads(int threads) implements Venue {
  @Override
  public List<Tally> play(List<Job> jobs, Progress progress) {
    int[] starts = new int[jobs.size() + 1];
    for (int job = 0; job < jobs.size(); job++) {
      starts[job + 1] = starts[job] + jobs.get(job).games();
    }
    Supplier<List<Tally>> empty = () -> jobs.stream().map(Job::emptyTally).toList();
    List<List<Tally>> sums =
        Batch.run(
            starts[jobs.size()],
            threads,
            progress,
            empty,
            (tallies, index) -> {
              int at = 0;
              while (starts[at + 1] <= index) {
                at++;
              }
              Job job = jobs.get(at);
              return job.play(job.from() + index - starts[at], tallies.get(at), progress);
            });
    List<Tally> all = empty.get();
    sums.forEach(
        sum -> IntStream.range(0, all.size()).forEach(at -> all.get(at).merge(sum.get(at))));
    return all;
  }
}
