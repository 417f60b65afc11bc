package ruleboard.formats.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.board.Board;
import ruleboard.text.SourceText;
import ruleboard.text.Word;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlNode.Form;

/** Takes the lines out of a {@code grid} key and hands them to the reader of their style. */
public final class GridReader {
  private static final String BLOCK = "a text block: write \"grid: |\", and a row a line below it";

  private static final Pattern COMMENT = Pattern.compile("(?<!\\S)#");

  private GridReader() {}

  /**
   * The grid, unless it is so faulty that its size is unknown.
   *
   * @param isToken tells the first row and column from rulers
   */
  public static Optional<TokenGrid> read(YamlNode node, Predicate<String> isToken) {
    Optional<String> text = node.rawText(BLOCK);
    if (text.isEmpty()) {
      return Optional.empty();
    }
    if (isFolded(node, text.get())) {
      String cause = node.form() == Form.FOLDED ? "\">\" folds" : "without \"|\", YAML folds";
      node.error(cause + " the rows of the grid into one line; write \"grid: |\"");
      return Optional.empty();
    }
    List<Word> lines =
        lines(node, text.get()).stream()
            .map(line -> withoutComment(line, isToken))
            .filter(line -> !line.words().isEmpty())
            .toList();
    if (lines.isEmpty()) {
      node.error("the grid is empty; its rows must be indented below \"grid: |\"");
      return Optional.empty();
    }
    boolean walled = lines.stream().limit(2).anyMatch(WalledGridReader::isWallLine);
    Optional<TokenGrid> grid =
        walled
            ? new WalledGridReader(node.findings()).read(lines)
            : Optional.of(new PlainGridReader(node.findings(), isToken).read(lines));
    if (grid.isPresent() && Math.max(grid.get().width(), grid.get().height()) > Board.MAX_SIDE) {
      node.error(Size.tooLarge(grid.get().width(), grid.get().height()));
      return Optional.empty();
    }
    if (grid.isPresent() && Math.min(grid.get().width(), grid.get().height()) == 0) {
      node.error("the grid has no squares");
      return Optional.empty();
    }
    return grid;
  }

  /** The comments within a grid. */
  public static List<String> comments(YamlNode node, Predicate<String> isToken) {
    List<String> comments = new ArrayList<>();
    for (Word line : lines(node, node.rawText(BLOCK).orElse(""))) {
      comments.add(line.text().substring(withoutComment(line, isToken).text().length()).strip());
    }
    comments.removeIf(String::isEmpty);
    return comments;
  }

  // To YAML this is all text. A "#" among tokens is left for the error that it deserves.
  private static Word withoutComment(Word line, Predicate<String> isToken) {
    Matcher comment = COMMENT.matcher(line.text());
    if (isToken.test("#") || !comment.find()) {
      return line;
    }
    List<Word> words = line.part(comment.start(), line.text().length()).words();
    boolean prose =
        !isToken.test(words.get(0).text())
            && words.stream().anyMatch(word -> isProse(word, isToken));
    int end = line.text().substring(0, comment.start()).stripTrailing().length();
    return prose ? line.part(0, end) : line;
  }

  static boolean isProse(Word word, Predicate<String> isToken) {
    return word.text().codePoints().filter(Character::isLetter).count() > 1
        && !isToken.test(word.text());
  }

  private static boolean isFolded(YamlNode node, String text) {
    SourceText source = node.findings().source();
    boolean spansLines = source.lineAt(node.start()) < source.lineAt(node.end());
    return switch (node.form()) {
      case FOLDED -> true;
      case PLAIN -> spansLines;
      case QUOTED -> spansLines && !text.contains("\n");
      default -> false;
    };
  }

  private static List<Word> lines(YamlNode node, String text) {
    SourceText source = node.findings().source();
    int sourceLine = source.lineAt(node.start());
    List<Word> lines = new ArrayList<>();
    for (String raw : text.split("\r\n|\r|\n", -1)) {
      sourceLine++;
      String line = raw.stripTrailing();
      if (line.chars().allMatch(Word::isSpace)) {
        continue;
      }
      String written = node.form() == Form.LITERAL ? source.line(sourceLine).stripTrailing() : "";
      int indent = written.length() - line.length();
      lines.add(
          indent >= 0
              ? new Word(line, source.lineStart(sourceLine) + indent, true)
              : new Word(line, node.start(), false));
    }
    return lines;
  }
}
