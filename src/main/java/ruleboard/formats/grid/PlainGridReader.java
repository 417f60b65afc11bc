package ruleboard.formats.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ruleboard.board.Square;
import ruleboard.text.Findings;
import ruleboard.text.Word;

/** Reads a grid of tokens that spaces separate. */
final class PlainGridReader {
  private final Findings findings;
  private final Predicate<String> isToken;

  PlainGridReader(Findings findings, Predicate<String> isToken) {
    this.findings = findings;
    this.isToken = isToken;
  }

  TokenGrid read(List<Word> allLines) {
    List<List<Word>> all = allLines.stream().map(this::withoutComment).toList();
    List<List<Word>> filled = all.stream().filter(words -> !words.isEmpty()).toList();
    boolean lettered = filled.size() > 1 && isRuler(filled.get(0), filled.get(1));
    List<Word> letters = lettered ? filled.get(0) : List.of();
    List<List<Word>> rows = new ArrayList<>(filled.subList(lettered ? 1 : 0, filled.size()));
    boolean numbered = isNumbered(rows, letters.size());
    if (numbered) {
      takeNumbers(rows);
    }
    List<Integer> widths = rows.stream().map(List::size).toList();
    int width = rows.isEmpty() ? 0 : Rulers.commonWidth(widths, letters.size());
    if (lettered) {
      Rulers.checkLetters(letters, width, findings);
    }
    for (int row = 0; row < rows.size(); row++) {
      checkWidth(rows.get(row), row, width, filled.get(row + (lettered ? 1 : 0)).get(0));
    }
    List<Word> lines = allLines.subList(lettered ? 1 : 0, allLines.size());
    return new TokenGrid(width, rows, Map.of(), lines, false, lettered, numbered);
  }

  // Where "#" is a blocked square, a row with a slip in it could pass for a comment.
  private List<Word> withoutComment(Word line) {
    List<Word> words = line.words();
    int lastToken = words.size() - 1;
    while (lastToken >= 0 && !isToken.test(words.get(lastToken).text())) {
      lastToken--;
    }
    for (int i = 0; i + 1 < words.size(); i++) {
      if (words.get(i).text().equals("#") && isComment(words, i + 1, i == lastToken)) {
        findings.error(
            words.get(i).offset(),
            "in this grid \"#\" is a blocked square; put the comment above \"grid\"");
        return words.subList(0, i);
      }
    }
    return words;
  }

  private boolean isComment(List<Word> words, int from, boolean noTokenFollows) {
    if (noTokenFollows) {
      return words.subList(from, words.size()).stream().anyMatch(word -> word.text().length() > 2);
    }
    return from + 1 < words.size()
        && GridReader.isProse(words.get(from), isToken)
        && !isToken.test(words.get(from + 1).text());
  }

  // Players and tokens may be called "a" or "1", so no single word decides.
  private boolean isRuler(List<Word> first, List<Word> second) {
    if (!first.stream().allMatch(word -> word.text().matches("[a-zA-Z]{1,2}"))) {
      return false;
    }
    long inPlace =
        IntStream.range(0, first.size())
            .filter(i -> first.get(i).text().equalsIgnoreCase(Square.columnName(i)))
            .count();
    long strangers = first.stream().filter(word -> !isToken.test(word.text())).count();
    Word below = second.get(0);
    if (below.isNumber() && (!isToken.test(below.text()) || second.size() == first.size() + 1)) {
      return true;
    }
    return strangers > 0 && (inPlace * 2 >= first.size() || isAlphabetical(first));
  }

  private static boolean isAlphabetical(List<Word> words) {
    return words.size() > 2
        && IntStream.range(1, words.size())
            .allMatch(i -> words.get(i - 1).text().compareToIgnoreCase(words.get(i).text()) < 0);
  }

  private boolean isNumbered(List<List<Word>> rows, int letters) {
    List<List<Word>> withNumber = rows.stream().filter(row -> row.get(0).isNumber()).toList();
    return withNumber.size() * 2 >= rows.size()
        && withNumber.stream()
            .anyMatch(
                row ->
                    !isToken.test(row.get(0).text()) || (letters > 0 && row.size() == letters + 1));
  }

  private void takeNumbers(List<List<Word>> rows) {
    List<Word> numbers = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      List<Word> words = rows.get(row);
      Word first = words.get(0);
      numbers.add(first.isNumber() ? first : first.part(0, 0));
      rows.set(row, words.subList(first.isNumber() ? 1 : 0, words.size()));
    }
    Rulers.checkNumbers(numbers, findings);
  }

  private void checkWidth(List<Word> tokens, int row, int width, Word start) {
    if (tokens.size() == width) {
      return;
    }
    boolean isLong = tokens.size() > width;
    Word last = tokens.isEmpty() ? start : tokens.get(tokens.size() - 1);
    findings.error(
        isLong ? tokens.get(width).offset() : last.endOffset(),
        new Square(Math.max(0, Math.min(tokens.size(), width - 1)), row),
        "row %d is too %s: it has %s, and the grid is %d wide"
            .formatted(row + 1, isLong ? "long" : "short", Size.squares(tokens.size()), width));
  }
}
