package ruleboard.scenario.run;

import static java.util.Objects.requireNonNull;

import io.cucumber.core.feature.FeatureWithLines;
import io.cucumber.core.feature.GluePath;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.options.RuntimeOptions;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ruleboard.analysis.check.CheckTargets;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.text.TextFile;

/** The scenarios that a command asks for, by file, folder, line and tag. */
public final class Selection {
  private static final Pattern WITH_LINES = Pattern.compile("(.+?)((?::[0-9]{1,9})+)");

  private final Map<URI, FeatureFile> files = new LinkedHashMap<>();
  private final Set<URI> whole = new HashSet<>();
  private final Map<URI, Set<Integer>> lines = new HashMap<>();
  private final Map<Path, OwnSteps> stepsByFolder = new HashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  // Built by hand, because Cucumber's own variables and properties can turn failures into passes.
  private final RuntimeOptionsBuilder options = new RuntimeOptionsBuilder();

  /** Reads every file, and refuses with the errors of all of them. */
  public Selection(List<String> paths, String tags) {
    StepFactory.stepClasses().stream()
        .map(Class::getPackageName)
        .distinct()
        .forEach(steps -> options.addGlue(GluePath.parse(steps)));
    options.addTagFilter(TagExpressionParser.parse("not " + OwnStep.TAG));
    try {
      options.addTagFilter(TagExpressionParser.parse(tags));
    } catch (TagExpressionException bad) {
      problems.add(Problem.error(Location.of("--tags"), String.valueOf(bad.getMessage())));
    }
    for (String typed : paths) {
      collecting(() -> add(typed));
    }
    lines.keySet().removeAll(whole);
    lines.forEach((uri, chosen) -> options.addFeature(FeatureWithLines.create(uri, chosen)));
    if (!problems.isEmpty()) {
      throw new BadInputException(problems.stream().distinct().toList());
    }
  }

  public Collection<FeatureFile> files() {
    return files.values();
  }

  FeatureFile file(URI uri) {
    return requireNonNull(files.get(uri));
  }

  RuntimeOptions options() {
    return options.build();
  }

  private void add(String typed) {
    Path path = TextFile.path(typed);
    Matcher withLines = WITH_LINES.matcher(typed);
    if (Files.isDirectory(path)) {
      featuresIn(path).forEach(file -> collecting(() -> whole.add(read(file).feature().getUri())));
    } else if (!Files.exists(path) && withLines.matches()) {
      FeatureFile file = read(TextFile.path(withLines.group(1)));
      for (String number : withLines.group(2).substring(1).split(":", -1)) {
        int line = Integer.parseInt(number);
        if (file.feature().getPickles().stream().noneMatch(pickle -> isUnder(pickle, line))) {
          throw new BadInputException(
              Location.of(typed),
              "no scenario begins on that line, and no feature, rule or examples");
        }
        lines.computeIfAbsent(file.feature().getUri(), unused -> new TreeSet<>()).add(line);
      }
    } else {
      whole.add(read(path).feature().getUri());
    }
  }

  private static boolean isUnder(Pickle pickle, int line) {
    return Stream.of(
            Optional.of(pickle.getLocation()),
            Optional.of(pickle.getScenarioLocation()),
            pickle.getExamplesLocation(),
            pickle.getRuleLocation(),
            pickle.getFeatureLocation())
        .flatMap(Optional::stream)
        .anyMatch(place -> place.getLine() == line);
  }

  private FeatureFile read(Path path) {
    FeatureFile file =
        FeatureFile.read(
            path, folder -> stepsByFolder.computeIfAbsent(folder, OwnSteps::visibleIn));
    files.putIfAbsent(file.feature().getUri(), file);
    return file;
  }

  private void collecting(Runnable reading) {
    try {
      reading.run();
    } catch (BadInputException bad) {
      problems.addAll(bad.problems());
    }
  }

  private static List<Path> featuresIn(Path folder) {
    Location place = Location.of(folder.toString());
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> found =
          all.filter(CheckTargets::isFeature)
              .filter(file -> !Files.isDirectory(file))
              .map(file -> folder.equals(Path.of(".")) ? file.normalize() : file)
              .sorted()
              .toList();
      if (found.isEmpty()) {
        throw new BadInputException(
            place, "no scenarios to run: this folder holds no .feature file");
      }
      return found;
    } catch (IOException | UncheckedIOException error) {
      throw new BadInputException(place, "this folder cannot be read: " + error.getMessage());
    }
  }
}
