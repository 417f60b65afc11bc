package ruleboard.formats.records;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.board.BadInputException;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.Word;

/** PGN and its sister PDN: tags, then numbered moves. Comments and variations are passed over. */
final class PgnReader {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?m)\\[\\s*+(?<tag>\\w++)\\s*+\"(?<value>[^\\n]*?)\"\\s*+]|\\{[^}]*+}|;.*+|^%.*+|\\$\\d++|\\d++\\.++|\\.++|e\\.p\\.|(?<word>[(){\\[]|[^\\s(){\\[;$]++)");
  private static final Set<String> RESULTS =
      Set.of("*", "1-0", "0-1", "1/2-1/2", "½-½", "2-0", "0-2", "1-1");
  private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
  private static final String ENGLISH_DRAUGHTS = "21";

  private final SourceText source;
  private final boolean isPdn;
  private final List<GameRecord> games = new ArrayList<>();
  private final Map<String, String> tags = new HashMap<>();
  private final List<Word> moves = new ArrayList<>();
  private final Deque<Integer> variations = new ArrayDeque<>();

  PgnReader(SourceText source, boolean isPdn) {
    this.source = source;
    this.isPdn = isPdn;
  }

  List<GameRecord> games() {
    Matcher token = TOKEN.matcher(source.text());
    while (token.find()) {
      if (token.group("tag") != null) {
        if (!moves.isEmpty() || tags.containsKey(token.group("tag"))) {
          finish();
        }
        tags.put(token.group("tag"), token.group("value"));
      } else if (token.group("word") != null) {
        take(new Word(token.group("word"), token.start(), true));
      }
    }
    finish();
    return games;
  }

  private void take(Word word) {
    String text = word.text();
    if (text.equals("{") || text.equals("[") || (text.equals(")") && variations.isEmpty())) {
      throw unmatched(word.offset());
    } else if (text.equals("(")) {
      variations.push(word.offset());
    } else if (text.equals(")")) {
      variations.pop();
    } else if (variations.isEmpty() && RESULTS.contains(text)) {
      tags.putIfAbsent("Result", text);
      finish();
    } else if (variations.isEmpty() && !text.matches("[!?]+")) {
      moves.add(word);
    }
  }

  private void finish() {
    if (!variations.isEmpty()) {
      throw unmatched(variations.element());
    }
    String result = tags.getOrDefault("Result", "*");
    // A score such as 33-31 may follow the moves, and looks like a move of draughts.
    if (!isPdn && !moves.isEmpty() && moves.get(moves.size() - 1).text().equals(result)) {
      moves.remove(moves.size() - 1);
    }
    if (!tags.isEmpty() || !moves.isEmpty()) {
      boolean allSquares =
          moves.stream().allMatch(move -> move.text().matches("(?i)([a-h][1-8])+|pass"));
      List<String> boards =
          isPdn ? List.of("draughts") : allSquares ? List.of("chess", "othello") : List.of("chess");
      games.add(
          new GameRecord(
              source, boards, Map.of(), obstacle(), List.copyOf(moves), result.replace("*", "")));
    }
    tags.clear();
    moves.clear();
  }

  private String obstacle() {
    if (!tags.getOrDefault("FEN", START).startsWith(START)) {
      return "this game starts from a position of its own";
    }
    if (!tags.getOrDefault("GameType", ENGLISH_DRAUGHTS).startsWith(ENGLISH_DRAUGHTS)) {
      return "this is game type " + tags.get("GameType") + ", and not English draughts";
    }
    return tags.getOrDefault("Variant", "standard").equalsIgnoreCase("standard")
        ? ""
        : "this is the variant " + tags.get("Variant");
  }

  private BadInputException unmatched(int offset) {
    return new Findings(source).fatal(offset, "this bracket has no partner");
  }
}
