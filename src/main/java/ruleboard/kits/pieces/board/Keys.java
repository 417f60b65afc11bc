package ruleboard.kits.pieces.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.board.Problem;
import ruleboard.formats.YamlBoardReader;
import ruleboard.text.yaml.YamlDocument;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** The keys of a board, over those that its packs give under {@code board}. */
final class Keys {
  static final List<String> OWN =
      List.of(
          "players",
          "cells",
          "look",
          "rows",
          "skip",
          "ahead",
          "first",
          "lines",
          "zones",
          "counters");
  private static final List<String> OF_PACKS =
      Stream.concat(
              OWN.stream().filter(key -> !key.equals("counters")),
              Stream.of("size", "grid", "signs", "notation"))
          .toList();

  private final YamlFields own;

  /** The board's own first, and then the packs' from the latest back. */
  private final List<YamlFields> layers = new ArrayList<>();

  private final List<YamlNode> manifests;

  Keys(YamlFields own, List<YamlNode> manifests) {
    this.own = own;
    this.manifests = manifests;
    manifests.forEach(
        manifest ->
            manifest.peek("board").ifPresent(defaults -> layers.add(0, defaults.fields(OF_PACKS))));
    layers.add(0, own);
  }

  Optional<YamlNode> get(String key) {
    return all(key).findFirst();
  }

  /** The first layer that gives a size or a grid. */
  Optional<YamlFields> shape() {
    return layers.stream()
        .filter(layer -> layer.get("size").isPresent() || layer.get("grid").isPresent())
        .findFirst();
  }

  /** The entries of a mapping, where those of a later layer replace an earlier one's. */
  Collection<YamlNode.Entry> entries(String key) {
    List<YamlNode> maps = new ArrayList<>(all(key).toList());
    Collections.reverse(maps);
    return merged(maps.stream());
  }

  /** The same for a key of the packs themselves. */
  Collection<YamlNode.Entry> declared(String key) {
    return merged(manifests.stream().flatMap(manifest -> manifest.peek(key).stream()));
  }

  List<YamlNode.Entry> ownEntries(String key) {
    return own.entries(key);
  }

  /** What the board itself says, to be written again. */
  Map<String, String> written() {
    Map<String, String> written = new LinkedHashMap<>();
    OWN.stream()
        .skip(1)
        .forEach(
            key ->
                own.get(key).ifPresent(value -> written.put(key, YamlDocument.onOneLine(value))));
    return written;
  }

  /** The errors that reading has found in the packs. */
  List<Problem> errorsOfPacks() {
    return manifests.stream().flatMap(manifest -> manifest.findings().errors().stream()).toList();
  }

  private Stream<YamlNode> all(String key) {
    boolean ofBoards = YamlBoardReader.KEYS.contains(key);
    return layers.stream().skip(ofBoards ? 0 : 1).flatMap(layer -> layer.get(key).stream());
  }

  private static Collection<YamlNode.Entry> merged(Stream<YamlNode> maps) {
    Map<String, YamlNode.Entry> byName = new LinkedHashMap<>();
    maps.forEach(map -> map.entries().forEach(entry -> byName.put(entry.name(), entry)));
    return byName.values();
  }
}
