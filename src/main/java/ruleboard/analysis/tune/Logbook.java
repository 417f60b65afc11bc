package ruleboard.analysis.tune;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import ruleboard.analysis.playtest.Venue;
import ruleboard.formats.BoardWriter;
import ruleboard.game.Game;
import ruleboard.pack.Pack;
import ruleboard.pack.Rulebook;
import ruleboard.pack.Setting;
import ruleboard.text.TextFile;

/**
 * What a search has measured. The search depends on nothing else, so one that is begun again with
 * this comes back to where it was stopped.
 */
public final class Logbook {
  public static final String HEADING = "# What ruleboard tune has measured so far.";

  private static final long NANOS_BETWEEN_SAVES = 3_000_000_000L;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Map<String, Readout> entries = new HashMap<>();
  private final StringBuilder text = new StringBuilder(HEADING + "\n");
  private final Consumer<String> keeper;
  private long savedAt = System.nanoTime();

  /** Takes the text that the keeper was last given, or an empty one. */
  public Logbook(String earlier, Consumer<String> keeper) {
    this.keeper = keeper;
    earlier.lines().skip(1).forEach(this::recall);
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  public void save() {
    savedAt = System.nanoTime();
    keeper.accept(text.toString());
  }

  Optional<Readout> find(Venue.Job job) {
    return Optional.ofNullable(entries.get(keyOf(job)));
  }

  void note(Venue.Job job, Readout seen) {
    String line = keyOf(job) + " " + JSON.valueToTree(seen) + "\n";
    // A file that is too large could not be read again.
    if (text.length() + line.length() < TextFile.MAX_BYTES * 0.9) {
      text.append(line);
    }
    if (System.nanoTime() - savedAt > NANOS_BETWEEN_SAVES) {
      save();
    }
  }

  private void recall(String line) {
    try {
      Readout seen = JSON.readValue(StringUtils.substringAfter(line, ' '), Readout.class);
      entries.put(StringUtils.substringBefore(line, ' '), seen);
      text.append(line).append('\n');
    } catch (JsonProcessingException damaged) {
      // Those games are played again.
    }
  }

  private static String keyOf(Venue.Job job) {
    Game game = job.playtest().game();
    Rulebook rules = game.rulebook();
    List<Object> all =
        List.of(
            BoardWriter.write(game.board(), rules),
            rules.packs().stream().map(Pack::hash).toList(),
            rules.settings().values().stream().map(Setting::value).toList(),
            new TreeSet<>(rules.without().keySet()),
            job.playtest().conditions(),
            job.from(),
            job.to());
    return DigestUtils.sha256Hex(all.toString()).substring(0, 20);
  }
}
