package ruleboard.scenario.run;

import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.resource.Resource;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import ruleboard.board.Location;
import ruleboard.scenario.Language;
import ruleboard.text.SourceText;
import ruleboard.text.TextFile;

/**
 * A feature file that was read without errors.
 *
 * @param path as it was given, which is how messages show it
 */
public record FeatureFile(Path path, SourceText source, Feature feature, OwnSteps steps) {
  /** Reads a file in any encoding that people save text in, and refuses one that is unsound. */
  static FeatureFile read(Path path, Function<Path, OwnSteps> stepsOfFolder) {
    SourceText source = textOf(path);
    GherkinCheck.ownSteps(source);
    return of(path, source, stepsOfFolder.apply(path.resolveSibling("")));
  }

  /** Takes a text that is known to be sound. */
  static FeatureFile of(Path path, SourceText source, OwnSteps steps) {
    Feature plain = parse(path, source.text());
    List<String> lines = new ArrayList<>(source.text().lines().toList());
    plain.getPickles().stream()
        .flatMap(pickle -> pickle.getSteps().stream())
        .filter(step -> !steps.calledBy(step.getText()).isEmpty())
        .forEach(
            step ->
                lines.set(
                    step.getLine() - 1,
                    OwnStepCalls.marked(
                        source.line(step.getLine() - 1), step.getKeyword(), step.getArgument())));
    return new FeatureFile(
        path, source, steps.all().isEmpty() ? plain : parse(path, String.join("\n", lines)), steps);
  }

  static SourceText textOf(Path path) {
    return new SourceText(
        path.toString(),
        Normalizer.normalize(TextFile.read(path, path.toString()), Normalizer.Form.NFC));
  }

  private static Feature parse(Path path, String text) {
    Resource resource =
        new Resource() {
          @Override
          public URI getUri() {
            return path.toAbsolutePath().normalize().toUri();
          }

          @Override
          public InputStream getInputStream() {
            return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
          }
        };
    return new FeatureParser(UUID::randomUUID).parseResource(resource).orElseThrow();
  }

  Language language() {
    return Language.of(feature.getPickles().get(0).getLanguage());
  }

  /** A line, counted from 1. */
  String line(int number) {
    return source.line(number - 1);
  }

  /** Where the text of a line begins. */
  Location locate(int number) {
    String line = line(number);
    return new Location(source.file(), number, line.length() - line.stripLeading().length() + 1);
  }
}
