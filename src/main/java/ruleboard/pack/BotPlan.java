package ruleboard.pack;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/**
 * What a {@code pack.yaml} says of its bots. A later pack's word replaces an earlier one's.
 *
 * @param search how they search; if it is not said, by lookahead where rules appraise positions
 * @param moves how many moves the level {@code bot} imagines for each choice
 */
public record BotPlan(Optional<Search> search, Optional<Integer> moves) {
  private static final int MOST_MOVES = 100_000;

  /** The two ways to search. */
  public enum Search {
    LOOKAHEAD,
    PLAYOUTS
  }

  static BotPlan in(List<YamlNode> manifests) {
    BotPlan plan = new BotPlan(Optional.empty(), Optional.empty());
    for (YamlNode manifest : manifests) {
      plan = manifest.peek("bots").map(plan::with).orElse(plan);
    }
    return plan;
  }

  private BotPlan with(YamlNode node) {
    YamlFields fields = node.fields(List.of("search", "moves"));
    return new BotPlan(
        fields
            .get("search")
            .flatMap(word -> word.oneOf(List.of("lookahead", "playouts")))
            .map(word -> Search.valueOf(word.toUpperCase(Locale.ROOT)))
            .or(() -> search),
        fields.get("moves").flatMap(number -> number.number(1, MOST_MOVES)).or(() -> moves));
  }
}
