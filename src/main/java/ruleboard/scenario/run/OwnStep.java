package ruleboard.scenario.run;

import static java.util.stream.Collectors.joining;

import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableCell;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;

/**
 * A step that a tester has written as a scenario with the tag {@code @step}.
 *
 * @param name its words, with {@code <placeholders>}
 */
public record OwnStep(String name, Location location, List<Line> lines) {
  static final String TAG = "@step";
  public static final Pattern PLACEHOLDER = Pattern.compile("<(\\p{L}[^<>]*)>");

  /** What stands below a step: a table, a doc string or nothing. */
  public record Below(
      @Nullable List<List<String>> table, @Nullable String text, Location location) {
    boolean isNothing() {
      return table == null && text == null;
    }

    Below filled(UnaryOperator<String> fill) {
      return new Below(
          table == null
              ? null
              : table.stream().map(row -> row.stream().map(fill).toList()).toList(),
          text == null ? null : fill.apply(text),
          location);
    }
  }

  /** One of the steps that it stands for. */
  public record Line(String keyword, String text, Below below, Location location) {
    boolean hasPlaceholder() {
      return PLACEHOLDER.matcher(text).find();
    }
  }

  static OwnStep of(Scenario scenario, String file) {
    return new OwnStep(
        scenario.getName().strip(),
        locate(file, scenario.getLocation()),
        scenario.getSteps().stream().map(step -> lineOf(step, file)).toList());
  }

  static List<String> placeholdersIn(String text) {
    return PLACEHOLDER.matcher(text).results().map(found -> found.group(1)).toList();
  }

  /** What puts the values of a call in place of the placeholders, if a text calls this step. */
  public Optional<UnaryOperator<String>> calledBy(String text) {
    Matcher call =
        Pattern.compile(
                Stream.of(PLACEHOLDER.split(name, -1))
                    .map(Pattern::quote)
                    .collect(joining("(.+?)")))
            .matcher(text);
    if (!call.matches()) {
      return Optional.empty();
    }
    List<String> names = placeholdersIn(name);
    return Optional.of(
        words ->
            PLACEHOLDER
                .matcher(words)
                .replaceAll(
                    found ->
                        Matcher.quoteReplacement(
                            names.contains(found.group(1))
                                ? call.group(names.indexOf(found.group(1)) + 1)
                                : found.group())));
  }

  private static Line lineOf(Step step, String file) {
    Location place = locate(file, step.getLocation());
    Location below =
        step.getDocString()
            .map(text -> locate(file, text.getLocation()))
            .map(quotes -> new Location(file, quotes.line() + 1, quotes.column()))
            .orElse(place);
    return new Line(
        step.getKeyword(),
        step.getText(),
        new Below(
            step.getDataTable()
                .map(
                    table ->
                        table.getRows().stream()
                            .map(row -> row.getCells().stream().map(TableCell::getValue).toList())
                            .toList())
                .orElse(null),
            step.getDocString().map(text -> text.getContent()).orElse(null),
            below),
        place);
  }

  private static Location locate(String file, io.cucumber.messages.types.Location place) {
    return new Location(
        file, place.getLine().intValue(), place.getColumn().map(Number::intValue).orElse(1));
  }
}
