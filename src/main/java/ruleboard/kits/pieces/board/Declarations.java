package ruleboard.kits.pieces.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ruleboard.facts.pieces.Plan;
import ruleboard.text.Findings;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** Reads the kinds of piece and the counters that packs declare. */
final class Declarations {
  private static final int MOST_PIECES = 120;
  private static final int LARGEST_COUNT = 1_000_000;

  private Declarations() {}

  static List<Plan.Kind> kinds(Keys keys, List<String> players) {
    List<Plan.Kind> kinds = new ArrayList<>();
    Set<String> taken = new HashSet<>(Set.of(".", "#"));
    for (YamlNode.Entry entry : keys.declared("pieces")) {
      YamlFields fields = entry.value().fields(List.of("tokens", "glyph", "look"));
      List<String> tokens =
          fields.require("tokens").map(YamlNode::items).orElse(List.of()).stream()
              .limit(players.size())
              .map(item -> token(item, taken))
              .toList();
      if (tokens.size() < players.size()) {
        entry
            .key()
            .error(
                "%s needs a token for each of the %d players, as in tokens: [X, O]"
                    .formatted(entry.name(), players.size()));
      } else if ((kinds.size() + 1) * players.size() > MOST_PIECES) {
        entry
            .key()
            .error(
                "there are too many kinds of piece: the limit is %d for all players together"
                    .formatted(MOST_PIECES));
      } else {
        boolean disc =
            !fields
                .get("look")
                .flatMap(look -> look.oneOf(List.of("disc", "glyph")))
                .equals(Optional.of("glyph"));
        kinds.add(new Plan.Kind(entry.name(), tokens, fields.text("glyph"), disc));
      }
    }
    return kinds;
  }

  private static String token(YamlNode item, Set<String> taken) {
    String token = item.word("a token").map(Mention::text).orElse("?");
    if (token.matches("\\d+|.*[\\s/].*")) {
      item.error("a token cannot be a number, or hold a space or a slash");
    } else if (!taken.add(token)) {
      item.error("the token " + Findings.quoted(token) + " is taken");
    }
    return token;
  }

  /**
   * @param places the names of the board's places
   */
  static List<Plan.Counter> counters(Keys keys, List<String> players, List<String> places) {
    Map<String, YamlNode> own = new HashMap<>();
    List<String> declared = keys.declared("counters").stream().map(YamlNode.Entry::name).toList();
    for (YamlNode.Entry entry : keys.ownEntries("counters")) {
      entry.key().oneOf(declared).ifPresent(name -> own.put(name, entry.value()));
    }
    List<Plan.Counter> counters = new ArrayList<>();
    for (YamlNode.Entry entry : keys.declared("counters")) {
      YamlFields fields = entry.value().fields(List.of("of", "start", "shown", "compared"));
      Plan.Holder of = PlanReader.choice(fields.require("of"), Plan.Holder.GAME);
      List<String> holders =
          of == Plan.Holder.PLAYER ? players : of == Plan.Holder.PLACE ? places : List.of();
      Map<String, Integer> start = new HashMap<>();
      Stream.concat(fields.get("start").stream(), Stream.ofNullable(own.get(entry.name())))
          .forEach(given -> readStart(given, holders, start));
      boolean shown = fields.get("shown").flatMap(YamlNode::truth).orElse(true);
      // A counter of the game that nobody sees is a tally, such as of the moves since a capture.
      boolean compared =
          fields.get("compared").flatMap(YamlNode::truth).orElse(shown || of != Plan.Holder.GAME);
      counters.add(new Plan.Counter(entry.name(), of, start, shown, compared));
    }
    return counters;
  }

  private static void readStart(YamlNode given, List<String> holders, Map<String, Integer> start) {
    if (!given.isMap()) {
      start.clear();
      given.number(-LARGEST_COUNT, LARGEST_COUNT).ifPresent(number -> start.put("", number));
      return;
    }
    for (YamlNode.Entry entry : given.entries()) {
      entry
          .key()
          .oneOf(holders)
          .ifPresent(
              holder ->
                  entry
                      .value()
                      .number(-LARGEST_COUNT, LARGEST_COUNT)
                      .ifPresent(number -> start.put(holder, number)));
    }
  }
}
