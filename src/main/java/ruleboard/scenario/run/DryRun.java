package ruleboard.scenario.run;

import io.cucumber.datatable.DataTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.formats.BoardFile;
import ruleboard.pack.RuleOptions;
import ruleboard.scenario.Language;
import ruleboard.scenario.SetupSteps;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.World;
import ruleboard.text.yaml.Mention;

/**
 * Goes through a scenario without playing. It reads the board and the packs, and compiles nothing.
 */
final class DryRun {
  private final World world;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<Location, List<Call>> calls = new LinkedHashMap<>();

  /** A built-in step that a step of the scenario is, or stands for. */
  record Call(Phrasings.Phrasing phrasing, List<Object> values) {}

  DryRun(
      Path feature, Language language, OwnSteps own, RuleOptions options, List<WrittenStep> steps) {
    world = new World(feature, language, options);
    StepFactory factory = new StepFactory(uri -> world, uri -> own);
    factory.beginScenario(feature.toUri());
    for (WrittenStep step : steps) {
      try {
        new OwnStepCalls(
                factory,
                (phrasing, values) -> {
                  calls
                      .computeIfAbsent(step.location(), unused -> new ArrayList<>())
                      .add(new Call(phrasing, values));
                  checkColumns(phrasing.step(), values, language);
                  return phrasing.method().getDeclaringClass() == SetupSteps.class
                      && !phrasing.step().equals("settingRefused");
                })
            .run(step);
      } catch (StepFailure failure) {
        problems.add(Problem.error(step.location(), failure.toString()));
      }
    }
  }

  /** Its board under its rules, if it has one. */
  Optional<BoardFile> board() {
    return world.setup().hasBoard() ? Optional.of(world.setup().read()) : Optional.empty();
  }

  /** The same for every scenario of one feature that has the same board and rules. */
  Object setup() {
    return calls.values().stream()
        .flatMap(List::stream)
        .filter(call -> call.phrasing.method().getDeclaringClass() == SetupSteps.class)
        .map(call -> List.of(call.phrasing.step(), call.values))
        .toList();
  }

  /** Where its first step stands. */
  Location start() {
    return calls.keySet().iterator().next();
  }

  private static void checkColumns(String step, List<Object> values, Language language) {
    List<String> known = Language.columnsOf(step);
    values.stream()
        .filter(value -> value instanceof DataTable && !known.isEmpty())
        .flatMap(table -> ((DataTable) table).row(0).stream())
        .filter(heading -> heading != null && !known.contains(Language.english(heading)))
        .findFirst()
        .ifPresent(
            heading -> {
              throw new StepFailure(
                  "there is no column \"" + heading + "\"" + language.hint(heading, known));
            });
  }

  /** The steps that are unknown, or have the wrong thing below them. */
  List<Problem> problems() {
    return problems;
  }

  /** What the steps name in some role, such as that of a rule, each with its step. */
  List<Mention> named(String role) {
    List<Mention> named = new ArrayList<>();
    calls.forEach(
        (place, made) ->
            made.forEach(
                call -> {
                  int at = Language.namedBy(call.phrasing.step()).indexOf(role);
                  if (at >= 0) {
                    named.add(
                        new Mention(
                            call.values.stream()
                                .filter(String.class::isInstance)
                                .toList()
                                .get(at)
                                .toString(),
                            place));
                  }
                }));
    return named;
  }
}
