package ruleboard.analysis.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.SerializationUtils;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.playtest.Conditions;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Venue;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Game;
import ruleboard.game.Supervisor;

/** Ruleboard on a worker. It keeps the latest games, with what their bots have learnt. */
public final class Guest {
  private static final int KEPT = 8;
  private static final Map<Parcel, Playtest> PLAYTESTS = new LinkedHashMap<>();

  /** Some games to play. */
  record Order(Parcel game, Conditions conditions, int from, int to, @Nullable Parcel against)
      implements Serializable {
    static Order of(Venue.Job job, Function<Game, Parcel> packing) {
      Playtest against = job.against();
      return new Order(
          packing.apply(job.playtest().game()),
          job.playtest().conditions(),
          job.from(),
          job.to(),
          against == null ? null : packing.apply(against.game()));
    }
  }

  private Guest() {}

  /** Gives the tally of an order, or else the message of a fault in the rules. */
  public static byte[] play(byte[] bytes) {
    Order order = SerializationUtils.deserialize(bytes);
    Game.whenRuleIsStuck(Supervisor::abandon);
    Progress progress = new Progress();
    try {
      Venue.Job job =
          new Venue.Job(
              playtestOf(order.game, order.conditions),
              order.from,
              order.to,
              order.against == null ? null : playtestOf(order.against, order.conditions));
      return SerializationUtils.serialize(
          Supervisor.call(() -> Venue.onThreads(1).play(List.of(job), progress)).get(0));
    } catch (RuleFaultException fault) {
      return SerializationUtils.serialize(String.valueOf(fault.getMessage()));
    }
  }

  private static synchronized Playtest playtestOf(Parcel game, Conditions conditions) {
    Playtest known = PLAYTESTS.remove(game);
    Playtest playtest = known == null ? new Playtest(load(game), conditions.seats(), 0) : known;
    PLAYTESTS.put(game, playtest);
    if (PLAYTESTS.size() > KEPT) {
      PLAYTESTS.remove(PLAYTESTS.keySet().iterator().next());
    }
    return playtest.with(conditions);
  }

  private static Game load(Parcel parcel) {
    try {
      Path folder = Files.createTempDirectory("ruleboard");
      try {
        return parcel.unpack(folder);
      } finally {
        PathUtils.deleteDirectory(folder);
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
