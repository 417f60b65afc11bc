package ruleboard.lsp.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys and values of YAML that is being typed, which no parser would take. */
final class YamlScan {
  /** Stands in a path for an item of a list. */
  static final String ITEM = "-";

  private static final Pattern QUOTED =
      Pattern.compile("\"((?:[^\"\\\\\\n]++|\\\\.)*+)\"?|'((?:[^'\\n]++|'')*+)'?");
  private static final Pattern IN_BLOCK =
      Pattern.compile("(?:(?!:(?:\\s|$)|\\s+#|\\s+$)[^\\n])++", Pattern.MULTILINE);
  private static final Pattern IN_FLOW =
      Pattern.compile(
          "(?:(?!:(?:[\\s,\\]}]|$)|\\s+[#,\\]}]|\\s+$)[^\\n,\\[\\]{}])++", Pattern.MULTILINE);
  private static final Pattern COLON = Pattern.compile(" *:(?=[\\s,\\]}]|\\z)");

  /** How a word stands. One with no colon after it, where a key could stand, may be either. */
  enum Form {
    KEY,
    VALUE,
    EITHER,
    LINE_OF_TEXT
  }

  /**
   * A key, a value, or a line of a block of text.
   *
   * @param path the keys and items that it lies under
   * @param holder the same for all words of one mapping
   */
  record Word(List<String> path, Form form, int start, int end, String text, int holder) {}

  /** A key, an item or a bracket that is open. A bracket has no name. */
  private record Level(int column, String name, int offset) {}

  private final List<Word> words = new ArrayList<>();
  private final List<Level> levels = new ArrayList<>();
  private final String text;
  private int lineStart;
  private boolean followsKey;

  private YamlScan(String text) {
    this.text = text;
  }

  static List<Word> of(String text) {
    YamlScan scan = new YamlScan(text);
    for (int at = 0; at < text.length(); ) {
      at = scan.after(at);
    }
    return scan.words;
  }

  private int after(int at) {
    char letter = text.charAt(at);
    if (letter == '\n') {
      lineStart = at + 1;
      followsKey = followsKey && isInFlow();
      endOpenBrackets();
    } else if (letter == '#') {
      return lineEnd(at);
    } else if (letter == '[' || letter == '{') {
      levels.add(new Level(at - lineStart, "", at));
      followsKey = letter == '[';
      if (followsKey) {
        levels.add(new Level(at - lineStart, ITEM, at));
      }
    } else if (isInFlow() && ",]}".indexOf(letter) >= 0) {
      endItem(letter == ',');
    } else if (letter == '-'
        && !isInFlow()
        && (at + 1 == text.length() || Character.isWhitespace(text.charAt(at + 1)))) {
      levels.removeIf(
          level ->
              level.column > at - lineStart
                  || (level.column == at - lineStart && level.name.equals(ITEM)));
      levels.add(new Level(at - lineStart, ITEM, at));
    } else if ((letter == '|' || letter == '>') && followsKey && !isInFlow()) {
      return linesOfText(lineEnd(at));
    } else if (!Character.isWhitespace(letter)) {
      return scalar(at);
    }
    return at + 1;
  }

  /** A bracket that is never closed ends before a line that is no deeper than its key. */
  private void endOpenBrackets() {
    int bracket = levels.stream().map(Level::name).toList().indexOf("");
    String line = text.substring(lineStart, lineEnd(lineStart));
    if (bracket > 0
        && !line.isBlank()
        && indentOf(line) <= levels.get(bracket - 1).column
        && !line.strip().matches("[\\]}].*")) {
      levels.subList(bracket, levels.size()).clear();
      followsKey = false;
    }
  }

  private void endItem(boolean hasNext) {
    int bracket = levels.stream().map(Level::name).toList().lastIndexOf("");
    boolean isList = text.charAt(levels.get(bracket).offset) == '[';
    levels.subList(bracket + (!hasNext ? 0 : isList ? 2 : 1), levels.size()).clear();
    followsKey = hasNext && isList;
  }

  private int linesOfText(int from) {
    int end = from;
    int column = levels.isEmpty() ? 0 : levels.get(levels.size() - 1).column;
    while (end < text.length()) {
      String line = text.substring(end + 1, lineEnd(end + 1));
      if (!line.isBlank() && indentOf(line) <= column) {
        break;
      }
      add(Form.LINE_OF_TEXT, end + 1, end + 1 + line.length());
      end += 1 + line.length();
    }
    return end;
  }

  private int scalar(int at) {
    Matcher quoted = QUOTED.matcher(text).region(at, text.length());
    Matcher plain = (isInFlow() ? IN_FLOW : IN_BLOCK).matcher(text).region(at, text.length());
    boolean isQuoted = quoted.lookingAt();
    if (!isQuoted && !plain.lookingAt()) {
      return at + 1;
    }
    MatchResult found = isQuoted ? quoted : plain;
    int group = !isQuoted ? 0 : quoted.group(1) != null ? 1 : 2;
    Matcher colon = COLON.matcher(text).region(found.end(), text.length());
    boolean isKey = colon.lookingAt();
    if (!isInFlow() && !followsKey) {
      levels.removeIf(level -> level.column >= at - lineStart);
    }
    add(
        isKey ? Form.KEY : followsKey ? Form.VALUE : Form.EITHER,
        found.start(group),
        found.end(group));
    if (isKey) {
      levels.add(
          new Level(at - lineStart, found.group(group).isEmpty() ? " " : found.group(group), at));
      followsKey = true;
    }
    return isKey ? colon.end() : found.end();
  }

  private void add(Form form, int start, int end) {
    int own = levels.size() - (form == Form.VALUE ? 2 : 1);
    words.add(
        new Word(
            levels.stream().map(Level::name).filter(name -> !name.isEmpty()).toList(),
            form,
            start,
            end,
            text.substring(start, end),
            own < 0 ? -1 : levels.get(own).offset));
  }

  private boolean isInFlow() {
    return levels.stream().anyMatch(level -> level.name.isEmpty());
  }

  private int lineEnd(int at) {
    int end = text.indexOf('\n', at);
    return end < 0 ? text.length() : end;
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }
}
