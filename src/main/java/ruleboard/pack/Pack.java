package ruleboard.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game's own rules, or an optional pack for it.
 *
 * @param files its DRL files, sorted by name
 * @param hash the SHA-256 of its DRL, its {@code pack.yaml} and its cards, whatever their line ends
 * @param path its folder or lone file, or null if it comes from the jar
 * @param saliences the names that its rules' saliences may use: its own, and earlier packs'
 */
public record Pack(
    String name,
    String description,
    List<RuleFile> files,
    String hash,
    @Nullable Path path,
    Map<String, Integer> saliences) {
  /** The keys of any {@code pack.yaml}. A kit may have more. */
  public static final List<String> KEYS =
      List.of(
          "description",
          "model",
          "players",
          "phases",
          "settings",
          "elements",
          "cards",
          "piles",
          "without",
          "needs",
          "registers",
          "words",
          "help",
          "endings",
          "open-questions",
          "played-for",
          "bots",
          "records",
          "saliences");
}
