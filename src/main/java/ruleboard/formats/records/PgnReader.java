package ruleboard.formats.records;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.board.BadInputException;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.Word;

/** PGN and its sister PDN: tags, then numbered moves. Comments and variations are passed over. */
final class PgnReader {
  /** A value with its quotes escaped, or else whatever stands before the bracket. */
  private static final String TAG =
      "\\[\\s*+(?<tag>\\w++)\\s*+\"(?<value>(?:[^\"\\\\\\n]++|\\\\.)*+|[^\\n]{0,1000}?)\"\\s*+]";

  private static final String PASSED_OVER =
      "\\{[^}]*+}|;.*+|^%.*+|\\$\\d++|\\d++\\h*+[.…]++|[.…]++|e\\.p\\.";

  /** Numbers with a sign between may have spaces round it, as in "22 - 18". */
  private static final String WORD =
      "(?<word>[(){\\[*]|\\d++(?:/\\d)?+(?:\\h*+[-x:]\\s*+\\d++(?:/\\d)?+)++[!?+#]*+|[^\\s\\h(){\\[;$*]++)";

  private static final Pattern TOKEN =
      Pattern.compile("(?m)" + String.join("|", TAG, PASSED_OVER, WORD));
  private static final Pattern BLANK_LINE = Pattern.compile("\\n\\h*+\\n");
  private static final Set<String> RESULTS =
      Set.of("*", "1-0", "0-1", "1/2-1/2", "1/2", "½-½", "2-0", "0-2", "1-1");
  private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "0000", "@@@@", "null");

  /** The number of a move without its period, or signs that judge a move or a position. */
  private static final Pattern NO_MOVE = Pattern.compile("\\d{1,3}|[^\\p{L}\\d]++");

  private final SourceText source;
  private final Findings findings;
  private final String format;
  private final Map<String, Word> tags = new LinkedHashMap<>();
  private final List<Word> moves = new ArrayList<>();
  private final Deque<Integer> variations = new ArrayDeque<>();
  private Optional<BadInputException> fault = Optional.empty();
  private String lastWord = "*";

  PgnReader(SourceText source, String format) {
    this.source = source;
    this.format = format;
    findings = new Findings(source);
  }

  void readInto(GamePicker picker) {
    Matcher token = TOKEN.matcher(source.text());
    for (int end = 0; picker.wanted().isEmpty() && token.find(); end = token.end()) {
      if (token.group("tag") != null) {
        String name = token.group("tag").toUpperCase(Locale.ROOT);
        if (!moves.isEmpty() || beginsAgain(name, end, token.start())) {
          finish(picker);
        }
        tags.put(name, new Word(token.group("value").strip(), token.start("value"), false));
      } else if (token.group("word") != null && !marksMove(token, end)) {
        take(
            new Word(token.group("word").replaceAll("[\\s\\h]", ""), token.start(), false), picker);
      }
    }
    finish(picker);
  }

  /** A game with no moves may lack its result too. Then the next begins with the same tag. */
  private boolean beginsAgain(String tag, int from, int to) {
    return tags.keySet().stream().limit(1).anyMatch(tag::equals)
        && BLANK_LINE.matcher(source.text()).region(from, to).find();
  }

  /** In draughts, a star right after a move says that no other would do. */
  private boolean marksMove(Matcher token, int lastEnd) {
    return format.equals("pdn")
        && token.group().equals("*")
        && token.start() == lastEnd
        && !moves.isEmpty();
  }

  private void take(Word word, GamePicker picker) {
    String text = word.text();
    if (text.equals("{")) {
      throw unmatched(word.offset());
    } else if (text.equals("[")) {
      fail(findings.fatal(word.offset(), "expected a tag, such as [Event \"Club night\"]"));
    } else if (text.equals("(")) {
      variations.push(word.offset());
    } else if (text.equals(")")) {
      if (variations.poll() == null) {
        fail(unmatched(word.offset()));
      }
    } else if (variations.isEmpty()) {
      takeOnMainLine(word, picker);
    }
  }

  private void takeOnMainLine(Word word, GamePicker picker) {
    String text = word.text();
    if (RESULTS.contains(text) || (format.equals("pdn") && text.equals("0-0"))) {
      lastWord = text;
      finish(picker);
    } else if (NULL_MOVES.contains(text)) {
      fail(
          findings.fatal(
              word.offset(),
              "move %d, %s, is a null move: it skips a turn for the sake of analysis, which no game does"
                  .formatted(moves.size() + 1, Findings.quoted(text))));
      moves.add(word);
    } else if (!NO_MOVE.matcher(text).matches()) {
      moves.add(word);
    }
  }

  private void finish(GamePicker picker) {
    variations.stream().findFirst().map(this::unmatched).ifPresent(this::fail);
    if (!tags.isEmpty() || !moves.isEmpty()) {
      picker.add(this::game);
    }
    tags.clear();
    moves.clear();
    variations.clear();
    fault = Optional.empty();
    lastWord = "*";
  }

  private GameRecord game() {
    if (fault.isPresent()) {
      throw fault.get();
    }
    String result =
        tag("RESULT").map(Word::text).filter(text -> !text.equals("*")).orElse(lastWord);
    // A score such as 33-31 may follow the moves, and looks like a move of draughts.
    if (format.equals("pgn") && !moves.isEmpty()) {
      String last = moves.get(moves.size() - 1).text();
      if (last.matches("\\d+-\\d+") && !last.equals("0-0")) {
        moves.remove(moves.size() - 1);
        result = result.equals("*") ? last : result;
      }
    }
    Optional<Word> fen = tag("FEN");
    return new GameRecord(
        source,
        format,
        Map.copyOf(tags),
        GameRecord.Start.of(() -> fen.map(this::keysOf).orElse(Map.of())),
        List.copyOf(moves),
        RecordedResult.ofScores(result, lastWord));
  }

  private Map<String, String> keysOf(Word fen) {
    return format.equals("pdn") ? PdnFen.keysOf(fen, findings) : PgnFen.keysOf(fen, findings);
  }

  private Optional<Word> tag(String name) {
    return Optional.ofNullable(tags.get(name)).filter(value -> !value.text().isEmpty());
  }

  private void fail(BadInputException first) {
    fault = fault.or(() -> Optional.of(first));
  }

  private BadInputException unmatched(int offset) {
    return findings.fatal(offset, "this bracket has no partner");
  }
}
