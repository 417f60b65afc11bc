package ruleboard.analysis.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.SerializationUtils;
import org.drools.core.time.Job;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Tally;
import ruleboard.analysis.playtest.Venue;
import ruleboard.game.Game;

/** Cuts jobs into slices for Spark, which schedules them and repeats those of a lost worker. */
public final class SparkVenue implements Venue {
  private static final int FEWEST_SLICES = 32;
  private static final int SLICES_A_CORE = 4;
  private static final int LOOK_MILLIS = 200;

  private record Slice(int job, Job games, Future<List<byte[]>> result) {}

  private final Cluster cluster;
  private final Venue here;
  private final Map<Game, Parcel> parcels = new WeakHashMap<>();

  /** Takes the venue that repeats games in which a rule has failed, to name its file and line. */
  public SparkVenue(String master, Venue here) {
    this.here = here;
    cluster = new Cluster(master);
  }

  @Override
  public List<Tally> play(List<Job> jobs, Progress progress) {
    int size =
        1
            + (jobs.stream().mapToInt(Job::games).sum() - 1)
                / Math.max(FEWEST_SLICES, SLICES_A_CORE * cluster.cores());
    List<Slice> slices = new ArrayList<>();
    for (int at = 0; at < jobs.size(); at++) {
      Job job = jobs.get(at);

      for (long from = job.from(); from < job.to(); from += size) {
        Job games =
            new Job(
                job.playtest(), (int) from, (int) Math.min(job.to(), from + size), job.against());
        slices.add(
            new Slice(
                at,
                games,
                cluster.submit(
                    SerializationUtils.serialize(
                        Guest.Order.of(
                            games, game -> parcels.computeIfAbsent(game, Parcel::of))))));
      }
    }
    List<Tally> tallies = jobs.stream().map(Job::emptyTally).toList();
    for (Slice slice : slices) {
      await(slice, progress).ifPresent(tallies.get(slice.job)::merge);
    }
    return tallies;
  }

  @Override
  public void close() {
    cluster.close();
  }

  private Optional<Tally> await(Slice slice, Progress progress) {
    try {
      while (!slice.result.isDone() && !progress.isCancelled()) {
        try {
          slice.result.get(LOOK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          // Now is the time to look for Ctrl-C.
        }
      }
      if (!slice.result.isDone()) {
        return Optional.empty();
      }
      Object result = SerializationUtils.deserialize(slice.result.get().get(0));
      if (!(result instanceof Tally tally)) {
        return Optional.of(here.play(List.of(slice.games), progress).get(0));
      }
      progress.add(tally.games());
      return Optional.of(tally);
    } catch (InterruptedException stop) {
      progress.cancel();
      Thread.currentThread().interrupt();
      return Optional.empty();
    } catch (ExecutionException failed) {
      // Spark stops by itself at Ctrl-C, and fails what is left.
      if (progress.isCancelled()) {
        return Optional.empty();
      }
      throw Cluster.failure(failed);
    }
  }
}
