package ruleboard.kits.robots.imports;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.formats.Origin;
import ruleboard.text.Findings;
import ruleboard.text.TextFile;
import ruleboard.text.yaml.Scalars;

/** The tile sets of a Tiled map, one of which is the board's sheet. The others are ignored. */
final class TileSets {
  private static final int TILES_ON_SHEET = 136;
  private static final Pattern OF_ROBOTS = Pattern.compile("(?i)(robot|player)s?(?![a-z])");

  private static final Pattern TILE_COUNT = Pattern.compile("tilecount\\W{1,6}(\\d{1,9})");

  private record TileSet(String name, int count) {}

  private final NavigableMap<Integer, TileSet> byFirstGid = new TreeMap<>();
  private final TileSet sheet;

  TileSets(XmlTag map, List<TiledLayers.Cell> cells, Findings findings) {
    NavigableMap<Integer, XmlTag> tags = new TreeMap<>();
    for (XmlTag tag : map.children("tileset").toList()) {
      Optional<Integer> first = tag.attribute("firstgid").flatMap(Scalars::number);
      if (first.orElse(0) < 1 || tags.putIfAbsent(first.orElseThrow(), tag) != null) {
        throw findings.fatal(
            tag.offset(), "a <tileset> needs a \"firstgid\" of its own, from 1 up");
      }
    }
    tags.forEach(
        (first, tag) -> {
          Integer next = tags.higherKey(first);
          int count =
              tag.attribute("tilecount")
                  .flatMap(Scalars::number)
                  .orElse(next == null ? 0 : next - first);
          // One sheet may be listed twice, by two paths or once embedded.
          String name =
              tag.attribute("source")
                  .map(Origin::stem)
                  .or(() -> tag.attribute("name"))
                  .orElse("" + first);
          byFirstGid.put(first, new TileSet(name, count));
        });
    if (tags.isEmpty()) {
      byFirstGid.put(1, new TileSet("", 0));
    }
    sheet = likeliestSheet(cells);
    tags.entrySet().stream()
        .filter(set -> sheet.equals(byFirstGid.get(set.getKey())))
        .limit(1)
        .forEach(set -> doubt(set.getValue(), findings));
  }

  /** A tile's number on the sheet, counted from 1; nothing if it belongs to another set. */
  OptionalInt numberOnSheet(int gid) {
    Map.Entry<Integer, TileSet> owner = byFirstGid.floorEntry(gid);
    return owner != null && owner.getValue().name().equals(sheet.name())
        ? OptionalInt.of(gid - owner.getKey() + 1)
        : OptionalInt.empty();
  }

  boolean hasOwner(int gid) {
    return byFirstGid.floorKey(gid) != null;
  }

  // The .tsx files are seldom at hand, so a set's name has two votes, its size and use one each.
  private TileSet likeliestSheet(List<TiledLayers.Cell> cells) {
    Map<TileSet, Integer> uses = new LinkedHashMap<>();
    byFirstGid.values().forEach(set -> uses.put(set, 0));
    for (TiledLayers.Cell cell : cells) {
      Map.Entry<Integer, TileSet> owner = byFirstGid.floorEntry(Flips.gidOf(cell.value()));
      if (owner != null) {
        uses.merge(owner.getValue(), 1, Integer::sum);
      }
    }
    int most = Collections.max(uses.values());
    ToIntFunction<Map.Entry<TileSet, Integer>> votes =
        use ->
            (OF_ROBOTS.matcher(use.getKey().name()).find() ? 0 : 2)
                + (use.getKey().count() == TILES_ON_SHEET ? 1 : 0)
                + (use.getValue() == most ? 1 : 0);
    return Collections.max(
            uses.entrySet(), Comparator.comparingInt(votes).thenComparing(Map.Entry::getValue))
        .getKey();
  }

  String nameOf(int gid) {
    return requireNonNull(byFirstGid.floorEntry(gid)).getValue().name();
  }

  String sheetName() {
    return sheet.name();
  }

  private void doubt(XmlTag set, Findings findings) {
    set.attribute("tilecount")
        .or(() -> set.attribute("source").flatMap(file -> countIn(file, findings.source().file())))
        .filter(count -> !count.equals(String.valueOf(TILES_ON_SHEET)))
        .ifPresent(
            count ->
                findings.add(
                    Problem.warning(
                        findings.source().locate(set.offset()),
                        "the tile set %s has %s tiles, and the usual sheet %d, so its tiles may mean something else; say what with import --tiles FILE"
                            .formatted(Findings.quoted(sheet.name()), count, TILES_ON_SHEET))));
  }

  /** The count that a tile set's own file gives, if that is at hand. */
  private static Optional<String> countIn(String file, String map) {
    try {
      Path path = TextFile.path(map).resolveSibling(TextFile.path(file));
      return Files.isRegularFile(path)
          ? TILE_COUNT
              .matcher(TextFile.read(path, file))
              .results()
              .findFirst()
              .map(found -> found.group(1))
          : Optional.empty();
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }
}
