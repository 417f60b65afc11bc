package ruleboard.scenario;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.Event;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.pack.Model;
import ruleboard.pack.RuleOptions;
import ruleboard.text.NearWord;

/** All that one scenario has set up and played. */
public final class World {
  private final String file;
  private final Language language;
  private final Setup setup;
  private Location step;
  private Location docString;
  private @Nullable MarksPlay marks;
  private @Nullable RobotPlay robots;
  private @Nullable StoryPlay story;

  /** The rows of the tables that made the robots, and the state that they gave. */
  private final Map<Integer, RobotRow> placed = new LinkedHashMap<>();

  private @Nullable State asPlaced;

  public World(Path feature, Language language, RuleOptions options) {
    this.language = language;
    file = feature.toString();
    setup = new Setup(feature.resolveSibling(""), options);
    step = Location.of(file);
    docString = step;
  }

  /** Says where the next step is written, and where the text below it begins. */
  public void locate(Location nextStep, Location itsDocString) {
    step = nextStep;
    docString = itsDocString;
  }

  Location step() {
    return step;
  }

  Location docString() {
    return docString;
  }

  /** The language in which failures quote columns, directions and cards. */
  Language language() {
    return language;
  }

  public Setup setup() {
    return setup;
  }

  /** Runs a step, and gives any failure the board and the rules that led to it. */
  public void run(Runnable action) {
    try {
      action.run();
    } catch (StepFailure failure) {
      String evidence =
          started().map(match -> "\n" + Evidence.of(match, failure.players())).orElse("");
      throw new StepFailure(failure.getMessage() + evidence);
    } catch (BadInputException bad) {
      throw new StepFailure(
          bad.problems().stream().map(Problem::withExcerpt).collect(joining("\n")),
          Set.of(),
          bad.problems().stream()
              .filter(problem -> !problem.location().file().equals(file))
              .toList());
    }
  }

  /** After the last step: nothing that the scenario said may have gone unused. */
  public void finish() {
    if (setup.hasBoard() || setup.changesRules()) {
      setup.game();
    }
    started().ifPresent(ScenarioGame::checkChoicesWereUsed);
    if (story != null) {
      story.checkErrorWasExpected();
    }
  }

  public Optional<ScenarioGame> started() {
    return Optional.ofNullable(robots)
        .map(RobotPlay::match)
        .or(() -> Optional.ofNullable(marks).map(MarksPlay::match))
        .or(() -> Optional.ofNullable(story).map(StoryPlay::match));
  }

  /** The game of either kind, for a step that checks it. */
  ScenarioGame match() {
    if (isRobots()) {
      return robots().match();
    }
    if (story != null) {
      return story.match();
    }
    marks().settle();
    return marks().match();
  }

  RobotChecks checks() {
    return new RobotChecks(robots(), language);
  }

  void expectBoard(String picture) {
    if (isRobots()) {
      checks().picture(picture);
    } else {
      marks().expectBoard(picture);
    }
  }

  private boolean isRobots() {
    return setup.game().model() == Model.ROBOTS;
  }

  MarksPlay marks() {
    if (marks == null) {
      marks = new MarksPlay(game(Model.MARKS), setup.seed());
    }
    return marks;
  }

  RobotPlay robots() {
    game(Model.ROBOTS);
    if (robots == null) {
      throw new StepFailure(
          "there are no robots yet; first say \"these robots:\" or \"a game starts with 2 robots\"");
    }
    return robots;
  }

  void startWithRobots(int count) {
    if (robots != null) {
      throw new StepFailure("this scenario has its robots already");
    }
    try {
      robots = RobotPlay.fromDocks(game(Model.ROBOTS), count, setup.seed());
    } catch (BadInputException bad) {
      boolean aboutTheCount = setup.loaded().isPresent() && !(bad instanceof RuleFaultException);
      throw aboutTheCount ? new StepFailure(bad.problems().get(0).message()) : bad;
    }
  }

  /** A further table changes the cells that it gives, and before play it may add robots. */
  void place(List<RobotRow> rows) {
    Game game = game(Model.ROBOTS);
    if (robots != null && !robots.state().equals(asPlaced)) {
      robots.change(rows);
      return;
    }
    Set<Integer> seen = new HashSet<>();
    for (RobotRow row : rows) {
      if (!seen.add(row.number(Column.ROBOT))) {
        throw new StepFailure("the table has robot " + row.number(Column.ROBOT) + " twice");
      }
      placed.merge(row.number(Column.ROBOT), row, RobotRow::updatedBy);
    }
    robots = RobotPlay.fromTable(game, List.copyOf(placed.values()), setup.seed());
    asPlaced = robots.state();
  }

  void newStory() {
    if (!setup.hasBoard()) {
      setup.board("tic-tac-toe", step);
    }
    story = new StoryPlay(game(Model.MARKS));
  }

  StoryPlay story() {
    if (story == null) {
      newStory();
    }
    return requireNonNull(story);
  }

  void expectFired(String rule, boolean expected) {
    Game game = setup.game();
    List<String> known = new ArrayList<>(game.rulebook().without().keySet());
    game.rules().forEach(each -> known.add(each.name()));
    if (!known.contains(rule)) {
      throw new StepFailure("there is no rule \"" + rule + "\"" + NearWord.hint(rule, known));
    }
    Optional<Event> firing =
        match().events().stream().filter(event -> event.rule().name().equals(rule)).findFirst();
    if (firing.isPresent() != expected) {
      throw new StepFailure(
          firing
              .map(
                  event ->
                      "the rule %s fired in the phase %s".formatted(event.rule(), event.phase()))
              .orElse("the rule \"" + rule + "\" has not fired"));
    }
  }

  private Game game(Model wanted) {
    Game game = setup.game();
    if (game.model() != wanted) {
      throw new StepFailure(
          "this step is for a game of %s, and the board is for %s"
              .formatted(wanted == Model.MARKS ? "marks" : "robots", game.board().game()));
    }
    return game;
  }
}
