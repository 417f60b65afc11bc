package ruleboard.lsp.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import ruleboard.board.Problem;
import ruleboard.lsp.gherkin.FeatureAssistant;
import ruleboard.lsp.project.Document;
import ruleboard.text.SourceText;

/**
 * The part of its line that a problem is about, from one offset to another.
 *
 * @param fixes what may stand there instead
 */
public record Underline(int from, int to, List<String> fixes) {
  private static final Pattern QUOTED = Pattern.compile("\"([^\"\\n]+)\"");
  private static final Pattern NEAR_WORDS =
      Pattern.compile("did you mean((?: (?:or )?\"[^\"\\n]+\")+)\\?|write (\"# language: \\S+\")");
  private static final Pattern NEAR_STEP = Pattern.compile("did you mean:\\n\\s*(.+)");
  private static final Pattern TOKEN =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\p{L}\\p{N}_$]++(?:-\\p{L}++)*+|[^\\s\\p{L}\\p{N}_$|,]{1,3}|\\S");

  /**
   * A problem has only its start, so its end is that of the word that it names, or of the one
   * there.
   */
  public static Underline of(Problem problem, Document document) {
    SourceText source = document.source();
    int number = Math.min(Math.max(0, problem.location().line() - 1), source.lineCount() - 1);
    String line = source.line(number);
    int column =
        Math.min(
            line.length(),
            Math.max(
                problem.location().column() - 1, line.length() - line.stripLeading().length()));
    String message = problem.message();
    Matcher near = NEAR_WORDS.matcher(message);
    List<String> fixes =
        near.find()
            ? QUOTED
                .matcher(near.group())
                .results()
                .map(word -> Strings.CS.removeEnd(word.group(1), "()"))
                .toList()
            : List.of();
    int start = source.lineStart(number);
    Optional<Integer> words = FeatureAssistant.startOfStep(document, number);
    boolean isStep = words.isPresent();
    Matcher step = NEAR_STEP.matcher(message);
    if (isStep && message.startsWith("this step is undefined")) {
      return new Underline(
          words.orElseThrow(),
          start + line.stripTrailing().length(),
          step.find() ? List.of(step.group(1)) : List.of());
    }
    String complaint =
        message.lines().findFirst().orElse("").replaceFirst("; (did you mean|known:).*", "");
    Optional<MatchResult> named =
        QUOTED
            .matcher(complaint)
            .results()
            .flatMap(word -> occurrence(line, word.group(1), column, isStep))
            .min(Comparator.comparingInt(MatchResult::start));
    Matcher token = TOKEN.matcher(line);
    if (named.isPresent()
        || (!isStep
            && problem.location().line() > 0
            && !message.startsWith("the language code")
            && token.find(column))) {
      MatchResult found = named.orElse(token);
      int quotes = named.isEmpty() && found.group().matches("\".+\"") && !fixes.isEmpty() ? 1 : 0;
      return new Underline(start + found.start() + quotes, start + found.end() - quotes, fixes);
    }
    return new Underline(
        start + column,
        start + Math.max(column, line.stripTrailing().length()),
        isStep ? List.of() : fixes);
  }

  /** A word that stands at the column, or further on in quotes. */
  private static Stream<MatchResult> occurrence(
      String line, String word, int column, boolean isStep) {
    return Pattern.compile(Pattern.quote(word))
        .matcher(line)
        .results()
        .filter(
            found ->
                (found.start() == column && !isStep)
                    || (found.start() > column
                        && line.startsWith("\"", found.start() - 1)
                        && line.startsWith("\"", found.end()))
                    || (found.start() > column && line.startsWith("<", found.start() - 1)))
        .limit(1);
  }
}
