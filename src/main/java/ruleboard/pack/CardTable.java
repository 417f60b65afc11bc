package ruleboard.pack;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.CardKind;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** Gathers the {@code cards} and {@code piles} of packs. A later one replaces its namesake. */
final class CardTable {
  private static final int MOST = 32;
  private static final int MOST_SIDES = 100;

  private final Map<String, List<CardKind>> sets = new LinkedHashMap<>();
  private final Map<String, PileSpec> piles = new LinkedHashMap<>();

  void declare(YamlFields fields, Folder folder) {
    for (YamlNode.Entry entry : fields.entries("cards")) {
      if (fits(entry, sets, "sets of cards")) {
        sets.put(
            entry.name(),
            CardSets.read(
                entry.value(), file -> new SourceText(folder.shown(file), folder.read(file))));
      }
    }
    for (YamlNode.Entry entry : fields.entries("piles")) {
      if (fits(entry, piles, "piles")) {
        piles.put(entry.name(), pile(entry));
      }
    }
    if (piles.isEmpty()) {
      fields.entry("cards").ifPresent(entry -> entry.key().error("cards need \"piles\" to lie in"));
    }
  }

  CardPlan plan() {
    return new CardPlan(Collections.unmodifiableMap(sets), List.copyOf(piles.values()));
  }

  private static boolean fits(YamlNode.Entry entry, Map<String, ?> known, String what) {
    if (!entry.name().matches("[\\p{L}\\p{N}_-]+")) {
      entry.key().error("this name must be one word, of letters, digits and hyphens");
    } else if (known.size() == MOST && !known.containsKey(entry.name())) {
      entry.key().error("there are too many %s: the limit is %d".formatted(what, MOST));
    } else {
      return true;
    }
    return false;
  }

  private PileSpec pile(YamlNode.Entry entry) {
    YamlFields fields = entry.value().fields(List.of("of", "seen-by", "starts", "dice"));
    boolean ofPlayer =
        fields
            .get("of")
            .flatMap(node -> node.oneOf(List.of("game", "player")))
            .equals(Optional.of("player"));
    PileSpec.Seen seenBy =
        fields
            .require("seen-by")
            .flatMap(node -> node.oneOf(List.of("all", "owner", "nobody")))
            .map(word -> PileSpec.Seen.valueOf(word.toUpperCase(Locale.ROOT)))
            .orElse(PileSpec.Seen.NOBODY);
    if (seenBy == PileSpec.Seen.OWNER && !ofPlayer) {
      fields.get("seen-by").orElseThrow().error("only a pile with \"of: player\" has an owner");
    }
    int sides = fields.get("dice").flatMap(node -> node.number(2, MOST_SIDES)).orElse(0);
    List<YamlNode> starts = fields.items("starts");
    if (!starts.isEmpty() && (sides > 0 || sets.isEmpty())) {
      starts
          .get(0)
          .error(sides > 0 ? "a pile of dice starts empty" : "no pack lists any \"cards\"");
      starts = List.of();
    }
    return new PileSpec(
        entry.name(),
        ofPlayer,
        seenBy,
        starts.stream().flatMap(item -> item.oneOf(sets.keySet()).stream()).distinct().toList(),
        sides);
  }
}
