package ruleboard.kits.robots.imports;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.text.Findings;
import ruleboard.text.Resources;
import ruleboard.text.SourceText;
import ruleboard.text.TextFile;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlReader;

/** What the numbers of a Tiled map's tiles mean. */
public final class TileTable {
  private static final String SHIPPED = "tiles.yaml";
  private static final int LAST_NUMBER = 9999;
  private static final Pattern RANGE = Pattern.compile("([0-9]{1,9})(?:-([0-9]{1,9}))?");

  private final Map<Integer, List<TileMeaning>> meanings = new HashMap<>();

  /** The shipped table, with the user's own laid over it if there is one. */
  public TileTable(@Nullable Path own) {
    add(new SourceText(SHIPPED, Resources.read(TileTable.class, SHIPPED)));
    if (own != null) {
      add(new SourceText(own.toString(), TextFile.read(own, own.toString())));
    }
  }

  Optional<List<TileMeaning>> meanings(int number) {
    return Optional.ofNullable(meanings.get(number));
  }

  private void add(SourceText source) {
    YamlNode root = YamlReader.read(source);
    if (!root.isMap()) {
      throw root.findings()
          .fatal(root.start(), "a tile table has lines such as \"48: wall north\"");
    }
    Set<Integer> given = new HashSet<>();
    for (YamlNode.Entry entry : root.entries()) {
      if (entry.value().isNothing()) {
        entry.value().expected("a phrase such as \"wall north\" or \"ignore\"");
      }
      List<TileMeaning> all =
          entry.value().items().stream().flatMap(item -> TileMeaning.read(item).stream()).toList();
      for (String range : entry.name().replaceAll(" ?- ?", "-").split("[\\s,]+", -1)) {
        if (!root.findings().isFull()) {
          add(range, entry.key(), all, given);
        }
      }
    }
    root.findings().throwIfErrors();
  }

  private void add(String range, YamlNode key, List<TileMeaning> all, Set<Integer> given) {
    Matcher ends = RANGE.matcher(range);
    int first = ends.matches() ? Integer.parseInt(ends.group(1)) : 0;
    int last = first == 0 || ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
    if (first == 0 || last < first || last > LAST_NUMBER) {
      key.error(
          "expected tile numbers from 1 to %d, such as 48 or 105-110, not %s"
              .formatted(LAST_NUMBER, Findings.quoted(range)));
      return;
    }
    for (int number = first; number <= last; number++) {
      if (!given.add(number)) {
        key.error("tile " + number + " is given twice");
        return;
      }
      meanings.put(number, all);
    }
  }
}
