package ruleboard.scenario.run;

import io.cucumber.core.gherkin.Pickle;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.formats.BoardFile;
import ruleboard.game.RuleText;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.pack.UnaskedPacksException;
import ruleboard.scenario.Language;
import ruleboard.text.NearWord;

/** Reads features for {@code check} and the editor. It runs no scenario, and no rule. */
public final class FeatureReader {
  private final RuleOptions options;

  /** While one file is half written, the others go on with the steps that it had. */
  private final Map<Path, OwnSteps> lastSound = new ConcurrentHashMap<>();

  public FeatureReader(RuleOptions options) {
    this.options = options;
  }

  /**
   * What would fail before any rule has fired: syntax, steps, boards, settings and the names of
   * rules.
   */
  public List<Problem> check(Path path) {
    Set<Problem> problems = new LinkedHashSet<>();
    FeatureFile file = FeatureFile.read(path, folder -> stepsIn(folder, problems));
    Map<Object, Optional<Set<String>>> rulesBySetup = new HashMap<>();
    for (Pickle pickle : file.feature().getPickles()) {
      if (!pickle.getTags().contains(OwnStep.TAG)) {
        DryRun run =
            new DryRun(
                path,
                file.language(),
                file.steps(),
                options,
                pickle.getSteps().stream().map(step -> WrittenStep.of(step, file)).toList());
        problems.addAll(run.problems());
        rulesBySetup
            .computeIfAbsent(run.setup(), unused -> rulesOf(run, problems))
            .ifPresent(
                known ->
                    run.named("rule").stream()
                        .filter(rule -> !known.contains(rule.text()))
                        .forEach(
                            rule ->
                                problems.add(
                                    Problem.error(
                                        rule.location(),
                                        "there is no rule \""
                                            + rule.text()
                                            + "\""
                                            + NearWord.hint(rule.text(), known)))));
      }
    }
    GherkinCheck.ownSteps(file.source()).stream()
        .flatMap(step -> step.lines().stream())
        .filter(
            line ->
                !line.hasPlaceholder()
                    && file.steps().calledBy(line.text()).isEmpty()
                    && Phrasings.matching(line.text()).isEmpty())
        .forEach(
            line ->
                problems.add(
                    Problem.error(
                        line.location(),
                        NotRun.why(line.text(), file.steps(), Language.Below.NOTHING, null))));
    return problems.stream().map(file.source()::quote).toList();
  }

  /** The rules that some steps ask for, if they can be read. */
  public Optional<Rulebook> rulesFor(Path feature, Language language, List<WrittenStep> steps) {
    try {
      return UnaskedPacksException.allowing(
              pack -> true,
              options,
              all ->
                  new DryRun(
                          feature,
                          language,
                          stepsIn(feature.resolveSibling(""), new HashSet<>()),
                          all,
                          steps)
                      .board())
          .map(BoardFile::rulebook);
    } catch (BadInputException halfWritten) {
      return Optional.empty();
    }
  }

  /** The testers' own steps that a feature can use. */
  public List<OwnStep> ownSteps(Path feature) {
    return stepsIn(feature.resolveSibling(""), new HashSet<>()).all();
  }

  private OwnSteps stepsIn(Path folder, Set<Problem> problems) {
    try {
      lastSound.put(folder, OwnSteps.visibleIn(folder));
    } catch (BadInputException bad) {
      problems.addAll(bad.problems());
    }
    return lastSound.getOrDefault(folder, OwnSteps.NONE);
  }

  private static Optional<Set<String>> rulesOf(DryRun run, Set<Problem> problems) {
    try {
      return run.board().map(board -> RuleText.ruleNames(board.rulebook()));
    } catch (UnaskedPacksException unasked) {
      // The board is right. It is this scenario that does not name the rules.
      problems.add(
          Problem.error(
              run.start(),
              "its board " + unasked.problems().get(0).message().replaceFirst("^this ", "")));
      return Optional.empty();
    } catch (BadInputException bad) {
      problems.addAll(bad.problems());
      return Optional.empty();
    }
  }
}
