package ruleboard.formats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import ruleboard.board.Board;
import ruleboard.board.CardKind;
import ruleboard.pack.CardSets;
import ruleboard.pack.Rulebook;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlValue;

/** The sets of cards that a board gives in place of its packs'. */
final class BoardCards {
  private BoardCards() {}

  static Map<String, List<CardKind>> read(
      YamlFields fields, Rulebook rulebook, Function<String, SourceText> files) {
    Map<String, List<CardKind>> sets = new LinkedHashMap<>();
    Set<String> known = rulebook.cards().sets().keySet();
    if (known.isEmpty()) {
      fields
          .entry("cards")
          .ifPresent(
              entry ->
                  entry
                      .key()
                      .error(
                          "the game "
                              + rulebook.game()
                              + " lists no cards that a board could replace"));
      return sets;
    }
    for (YamlNode.Entry entry : fields.entries("cards")) {
      entry
          .key()
          .oneOf(known)
          .ifPresent(name -> sets.put(name, CardSets.read(entry.value(), files)));
    }
    return sets;
  }

  /** Every card is listed, so that the text needs no other file. */
  static YamlValue write(Board board) {
    StringBuilder block = new StringBuilder();
    Map<String, String> flow = new LinkedHashMap<>();
    board
        .cards()
        .forEach(
            (name, kinds) -> {
              YamlValue list = YamlValue.column(kinds.stream().map(BoardCards::write).toList());
              block.append(
                  "\n  " + YamlValue.scalar(name) + ":" + list.block().replace("\n", "\n  "));
              flow.put(name, list.flow());
            });
    return new YamlValue(block.toString(), YamlValue.map(flow));
  }

  private static String write(CardKind kind) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("name", YamlValue.typed(kind.title()));
    if (kind.count() != 1) {
      fields.put("count", String.valueOf(kind.count()));
    }
    kind.attributes().forEach((name, value) -> fields.put(name, YamlValue.typed(value)));
    return YamlValue.map(fields);
  }
}
