package ruleboard.scenario.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ruleboard.analysis.check.CheckTargets;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.UnsavedText;

/** The testers' own steps that the features of one folder can use: its own, and those above it. */
record OwnSteps(List<OwnStep> all) {
  static final OwnSteps NONE = new OwnSteps(List.of());

  /** Reads those of a folder, as it was given, and refuses any that clash or call themselves. */
  static OwnSteps visibleIn(Path folder) {
    List<OwnStep> all = new ArrayList<>();
    Path shown = folder;
    for (Path real = folder.toAbsolutePath().normalize(); real != null; real = real.getParent()) {
      // A step can load rules, which are code, so none is taken from above where anybody may write.
      if (shown.equals(folder) || !isOpenToAll(real)) {
        all.addAll(0, definedIn(shown));
      }
      shown = shown.resolve("..").normalize();
    }
    OwnSteps steps = new OwnSteps(all);
    List<Problem> problems = all.stream().flatMap(step -> steps.faultOf(step).stream()).toList();
    if (!problems.isEmpty()) {
      throw new BadInputException(problems);
    }
    return steps;
  }

  /** The steps whose names a text fits. */
  List<OwnStep> calledBy(String text) {
    return all.stream().filter(step -> step.calledBy(text).isPresent()).toList();
  }

  private Optional<Problem> faultOf(OwnStep step) {
    Optional<Problem> clash =
        all.subList(0, all.indexOf(step)).stream()
            .filter(
                other ->
                    other.calledBy(step.name()).isPresent()
                        || step.calledBy(other.name()).isPresent())
            .findFirst()
            .map(
                other ->
                    Problem.error(
                        step.location(),
                        "this step clashes with %s at %s"
                            .formatted(
                                Findings.quoted(other.name()), other.location().fileAndLine())));
    return clash.or(
        () ->
            step.lines().stream()
                .filter(line -> leadsTo(step, line, new HashSet<>()))
                .findFirst()
                .map(
                    line ->
                        Problem.error(
                            line.location(),
                            "the step " + Findings.quoted(step.name()) + " calls itself here")));
  }

  private boolean leadsTo(OwnStep goal, OwnStep.Line line, Set<OwnStep> passed) {
    return calledBy(line.text()).stream()
        .anyMatch(
            next ->
                next.equals(goal)
                    || (passed.add(next)
                        && next.lines().stream().anyMatch(inner -> leadsTo(goal, inner, passed))));
  }

  private static List<OwnStep> definedIn(Path folder) {
    try {
      return UnsavedText.entriesOf(folder).stream()
          .filter(CheckTargets::isFeature)
          .filter(file -> Files.isRegularFile(file) || !Files.exists(file))
          .flatMap(OwnSteps::definedBy)
          .toList();
    } catch (IOException closedFolder) {
      return List.of();
    }
  }

  private static Stream<OwnStep> definedBy(Path file) {
    SourceText source;
    try {
      source = FeatureFile.textOf(file);
    } catch (BadInputException toldIfItIsRun) {
      return Stream.empty();
    }
    return source.text().contains(OwnStep.TAG)
        ? GherkinCheck.ownSteps(source).stream()
        : Stream.empty();
  }

  private static boolean isOpenToAll(Path folder) {
    try {
      return Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_WRITE);
    } catch (IOException | UnsupportedOperationException noSuchRights) {
      return false;
    }
  }
}
