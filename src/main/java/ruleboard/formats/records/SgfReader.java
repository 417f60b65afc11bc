package ruleboard.formats.records;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.Word;

/** The main line of each game in an SGF file: at every fork, the first branch. */
final class SgfReader {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)[();]|(?<name>[A-Za-z]++)|\\[(?<value>(?:[^\\\\\\]]++|\\\\.)*+)]|(?<stray>\\[)");
  private static final Pattern GAME = Pattern.compile("\\(\\s*+(?:;|[A-Z]++\\[)");
  private static final Pattern CHARSET =
      Pattern.compile("(?<![A-Z])CA\\s*+\\[\\s*+(\\p{Alnum}[\\w.:-]*+)\\s*+]");

  /** Half of a letter in an encoding that we were not told, which would hide a value's end. */
  private static final String BROKEN_END = "\uFFFD\\]";

  /** One value of a property, in the node of a number. */
  record Property(String name, Word value, int node) {}

  private final SourceText source;
  private final Findings findings;

  SgfReader(SourceText source) {
    this.source = source;
    findings = new Findings(source);
  }

  /** The encoding that a file names. In some, the second byte of a letter looks like a bracket. */
  static Optional<Charset> charsetIn(String text) {
    Matcher named = CHARSET.matcher(text);
    return named.find() && Charset.isSupported(named.group(1))
        ? Optional.of(Charset.forName(named.group(1)))
            // A file whose property could be read as ASCII is in no wider encoding.
            .filter(charset -> new String(new byte[] {'C', 'A'}, charset).equals("CA"))
        : Optional.empty();
  }

  void readInto(GamePicker picker) {
    Matcher game = GAME.matcher(source.text());
    for (int from = 0; picker.wanted().isEmpty() && game.find(from); ) {
      List<Property> line = new ArrayList<>();
      from = readTree(game.start(), line);
      picker.add(() -> new SgfGame(findings, line).record());
    }
  }

  /** Adds the properties of the main line to a list, and tells where the tree ends. */
  private int readTree(int start, List<Property> line) {
    Matcher token = TOKEN.matcher(source.text()).region(start, source.text().length());
    String name = "";
    int node = 0;
    int depth = 0;
    boolean onMainLine = true;
    while (token.find()) {
      checkBrackets(token);
      if (token.group("name") != null) {
        name = token.group().replaceAll("[a-z]", "");
      } else if (token.group("value") != null && onMainLine) {
        line.add(
            new Property(name, new Word(token.group("value").strip(), token.start(), false), node));
      } else if (token.group().equals(";")) {
        node++;
      } else if (token.group().equals("(")) {
        depth++;
      } else if (token.group().equals(")")) {
        checkIsNoText(token.start());
        onMainLine = false;
        if (--depth == 0) {
          return token.end();
        }
      }
    }
    throw findings.fatal(
        source.text().stripTrailing().length(), "the record is cut short: a \")\" is missing");
  }

  private void checkBrackets(Matcher token) {
    if (token.group("stray") != null) {
      throw findings.fatal(token.start(), "this \"[\" is not closed");
    }
    if (token.group().contains(BROKEN_END)) {
      throw findings.fatal(
          token.start(),
          "this text is not UTF-8, so its end is not clear; name its encoding at the start, as in CA[GBK] or CA[Shift_JIS]");
    }
  }

  /** A comment that has ended too early must not end the game with a bracket of its own. */
  private void checkIsNoText(int offset) {
    String text = source.text();
    int next = offset + 1;
    while (next < text.length() && "[]()".indexOf(text.charAt(next)) < 0) {
      next++;
    }
    if (text.startsWith("]", next)) {
      throw findings.fatal(
          next, "this \"]\" ends no value; write a \"]\" within a text as \"\\]\"");
    }
  }
}
