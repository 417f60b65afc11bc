package ruleboard.text.yaml;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.reader.StreamReader;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;

/**
 * A text as the YAML parser is given it. Each character keeps its line and column. Two things that
 * boards may have and YAML may not are let through: tabs between words, and a grid whose ruler
 * stands further in than its rows.
 */
final class TidiedYaml {
  private static final Pattern GRID_HEADER =
      Pattern.compile("(?i) *+[\"']?grid[\"']? *+: ++(?:&\\S++ ++)?[|>]()[-+]?(?: ++#.*)?");
  private static final Pattern BLOCKED_ROW = Pattern.compile(" *+# [#. ]++");
  private static final Pattern INDENT = Pattern.compile(" *+([\t\u00a0])[ \t\u00a0]*+");
  private static final int DEEPEST_INDICATOR = 9;

  private final SourceText original;
  private final SourceText tidied;
  private final int[] offsetsOfCodePoints;

  TidiedYaml(Findings findings) {
    original = findings.source();
    List<String> lines = new ArrayList<>();
    for (int line = 0; line < original.lineCount(); line++) {
      String text = original.line(line).stripTrailing();
      checkCharacters(text, original.lineStart(line), findings);
      lines.add(text.replace('\t', ' '));
    }
    findings.throwIfErrors();
    for (int line = 0; line < lines.size(); line++) {
      declareGridIndent(lines, line);
    }
    String text = String.join("\n", lines) + "\n";
    tidied = new SourceText(original.file(), text);
    offsetsOfCodePoints = new int[text.codePointCount(0, text.length()) + 1];
    for (int i = 1; i < offsetsOfCodePoints.length; i++) {
      int before = offsetsOfCodePoints[i - 1];
      offsetsOfCodePoints[i] = before + Character.charCount(text.codePointAt(before));
    }
  }

  Reader reader() {
    return new StringReader(tidied.text()) {
      // SnakeYAML overruns a full buffer that ends in half a surrogate pair.
      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        return super.read(buffer, offset, length > 1 ? length - 1 : length);
      }
    };
  }

  /** The offset in the original text of the code point that the parser counts as this one. */
  int originalOffset(int codePointIndex) {
    int offset = offsetsOfCodePoints[Math.min(codePointIndex, offsetsOfCodePoints.length - 1)];
    int line = tidied.lineAt(offset);
    int column = offset - tidied.lineStart(line);
    return Math.min(original.lineStart(line) + column, original.lineEnd(line));
  }

  private static void checkCharacters(String line, int start, Findings findings) {
    Matcher indent = INDENT.matcher(line);
    if (indent.lookingAt() && !line.startsWith("#", indentOf(line))) {
      findings.error(
          start + indent.start(1),
          indent.group(1).equals("\t")
              ? "a tab in the indentation; YAML is indented with spaces"
              : "a no-break space in the indentation; use plain spaces");
    }
    line.codePoints()
        .filter(character -> !StreamReader.isPrintable(character))
        .findFirst()
        .ifPresent(
            control ->
                findings.error(
                    start + line.indexOf(control),
                    "the control character U+%04X is not allowed".formatted(control)));
  }

  /**
   * YAML takes a block's indentation from its first line, but a ruler of column letters stands
   * further in than the rows below it. So this turns {@code |} into {@code |2}.
   */
  private static void declareGridIndent(List<String> lines, int headerLine) {
    String header = lines.get(headerLine);
    Matcher grid = GRID_HEADER.matcher(header);
    if (!grid.matches()) {
      return;
    }
    int keyIndent = indentOf(header);
    int first = -1;
    int least = Integer.MAX_VALUE;
    for (String line : lines.subList(headerLine + 1, lines.size())) {
      int indent = indentOf(line);
      if (line.isEmpty()) {
        continue;
      }
      if (indent <= keyIndent) {
        break;
      }
      first = first < 0 ? indent : first;
      if (!line.startsWith("#", indent) || BLOCKED_ROW.matcher(line).matches()) {
        least = Math.min(least, indent);
      }
    }
    if (least < first) {
      int indicator = Math.min(least - keyIndent, DEEPEST_INDICATOR);
      lines.set(headerLine, new StringBuilder(header).insert(grid.start(1), indicator).toString());
    }
  }

  private static int indentOf(String line) {
    int indent = 0;
    while (indent < line.length() && (line.charAt(indent) == ' ' || line.charAt(indent) == '\t')) {
      indent++;
    }
    return indent;
  }
}
