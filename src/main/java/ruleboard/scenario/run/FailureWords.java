package ruleboard.scenario.run;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import ruleboard.scenario.Language;
import ruleboard.text.Resources;

/**
 * Words a failure in its feature's language, line by line. What the rules say stays as their author
 * wrote it.
 */
final class FailureWords {
  private record Line(Pattern english, Map<String, String> others) {}

  private static final List<Line> LINES = read();

  private FailureWords() {}

  static String of(String message, Language language) {
    return message
        .lines()
        .map(
            line ->
                line.substring(0, line.length() - line.stripLeading().length())
                    + translate(line.strip(), language.code()))
        .collect(joining("\n"));
  }

  private static String translate(String text, String code) {
    for (Line line : LINES) {
      Matcher english = line.english().matcher(text);
      String other = line.others().get(code);
      if (other != null && english.matches()) {
        return other.formatted(
            IntStream.rangeClosed(1, english.groupCount())
                .mapToObj(group -> translate(english.group(group), code))
                .toArray());
      }
    }
    return text;
  }

  private static List<Line> read() {
    return Resources.read(FailureWords.class, "failures.txt")
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split(" \\| ", -1))
        .map(
            cells ->
                new Line(
                    Pattern.compile(Pattern.quote(cells[0]).replace("%s", "\\E *(.*?)\\Q")),
                    Map.of("no", cells[1], "da", cells[2], "zh-CN", cells[3])))
        .toList();
  }
}
