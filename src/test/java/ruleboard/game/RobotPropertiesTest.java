package ruleboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.facts.Change;
import ruleboard.facts.Question;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Place;
import ruleboard.facts.robots.Robot;
import ruleboard.kits.robots.Robots;

@PropertyDefaults(tries = 60, shrinking = ShrinkingMode.OFF)
class RobotPropertiesTest {
  @Property(seed = "1")
  void noTwoRobotsShareASquareAndNoCardIsLost(@ForAll long seed, @ForAll boolean withPacks) {
    Game game = CrowdedCourse.game(seed, withPacks).quiet();
    for (Step step : phaseByPhase(game, seed)) {
      List<Robot> robots = Robots.in(step.state());
      assertThat(robots.stream().filter(Robot::isOnBoard).map(Robot::getAt))
          .doesNotHaveDuplicates()
          .noneMatch(at -> at.isPit() || at.isOutside());
      List<Card> cards = new ArrayList<>(Robots.deckIn(step.state()));
      robots.forEach(robot -> cards.addAll(robot.getHand().plus(robot.getProgram().cards())));
      assertThat(cards).hasSize(84).doesNotHaveDuplicates();
    }
  }

  @Property(seed = "2")
  void aRobotGoesOneSquareAtATimeAndNeverThroughAWall(@ForAll long seed) {
    Game game = CrowdedCourse.game(seed, false);
    List<Change> moves =
        phaseByPhase(game, seed).stream()
            .flatMap(step -> step.events().stream())
            .filter(
                event ->
                    event.register() > 0
                        && event.changes().stream()
                            .noneMatch(change -> change.field().equals("onBoard")))
            .flatMap(event -> event.changes().stream())
            .filter(change -> change.field().equals("at"))
            .toList();
    assertThat(moves).isNotEmpty();
    for (Change move : moves) {
      Square from = Square.of(move.before());
      Stream<String> reachable =
          Arrays.stream(Direction.values())
              .filter(way -> !game.board().hasWall(from, way))
              .map(from::step)
              .map(to -> game.board().contains(to) ? to.toString() : "off the board");
      assertThat(reachable).contains(move.after());
    }
  }

  @Property(seed = "3")
  void aSeedGivesOneGameHoweverItIsPlayed(@ForAll long seed, @ForAll boolean withPacks) {
    Game game = CrowdedCourse.game(seed, withPacks);
    State byChoices = Games.played(game, game.maxPlayers(), seed).state();
    List<Step> phases = phaseByPhase(game, seed);
    assertThat(phases.get(phases.size() - 1).state()).isEqualTo(byChoices);
    Player random = Player.random(seed);
    try (Playout whole = game.playout(game.beforeSetup(game.maxPlayers(), seed))) {
      for (List<Question> open = whole.questions(); !open.isEmpty(); open = whole.questions()) {
        whole.answer(open.get(0), random.pick(open.get(0), whole::state));
      }
      assertThat(whole.state()).isEqualTo(byChoices);
    }
  }

  @Property(seed = "4")
  void turningTheBoardTurnsTheGame(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int quarters) {
    Board board = CrowdedCourse.board(seed, false);
    Game game = CrowdedCourse.game(board).quiet();
    Game turned = CrowdedCourse.game(board.turned(quarters)).quiet();
    State state = game.start(game.maxPlayers(), seed).state();
    State twin = turned.start(game.maxPlayers(), seed).state();
    Player random = Player.random(seed);
    while (!state.isOver()) {
      Question question = state.questions().get(0);
      List<?> picks = random.pick(question, () -> null);
      Choice choice = Choice.of(question, picks);
      Choice turnedChoice =
          picks.get(0) instanceof Place place
              ? Choice.of(
                  question,
                  board.afterTurning(place.getAt().getSquare(), quarters)
                      + " "
                      + place.getFacing().turned(quarters))
              : choice;
      state = game.choose(state, choice).state();
      twin = turned.choose(twin, turnedChoice).state();
      assertThat(figures(twin, turned.board(), 0)).isEqualTo(figures(state, board, quarters));
    }
    assertThat(twin.outcome()).isEqualTo(state.outcome());
  }

  @Property(seed = "5", tries = 20)
  void aRefusedChoiceChangesNothing(@ForAll long seed) {
    Game game = CrowdedCourse.game(seed, false);
    State state = game.start(game.maxPlayers(), seed).state();
    Player random = Player.random(seed);
    while (!state.isOver()) {
      String before = state.toString();
      Choice good = Games.randomChoice(state, random);
      List<String> twice =
          Collections.nCopies(Math.max(2, good.picks().size()), good.picks().get(0));
      for (Choice bad :
          List.of(
              new Choice(good.player(), good.kind(), twice),
              new Choice(good.player(), good.kind(), List.of("nonsense")),
              new Choice("9", good.kind(), good.picks()))) {
        Step step = game.choose(state, bad);
        assertThat(step.isRefused()).isTrue();
        assertThat(step.events()).isEmpty();
        assertThat(step.state()).hasToString(before);
      }
      State next = game.choose(state, good).state();
      assertThat(state).hasToString(before);
      state = next;
    }
  }

  private static List<String> figures(State state, Board board, int quarters) {
    return Robots.in(state).stream()
        .map(
            robot ->
                List.of(
                        robot.isOnBoard()
                            ? board.afterTurning(robot.getAt().getSquare(), quarters)
                            : "gone",
                        robot.getFacing().turned(quarters),
                        board.afterTurning(robot.getArchive().getSquare(), quarters),
                        robot.getDamage(),
                        robot.getLives(),
                        robot.getFlags(),
                        robot.getProgram())
                    .toString())
        .toList();
  }

  private static List<Step> phaseByPhase(Game game, long seed) {
    List<Step> steps = new ArrayList<>();
    Player random = Player.random(seed);
    State state = game.beforeSetup(game.maxPlayers(), seed);
    while (!state.isOver()) {
      Step step =
          state.questions().isEmpty()
              ? game.nextPhase(state)
              : game.answer(state, Games.randomChoice(state, random));
      assertThat(step.refusal()).isEmpty();
      steps.add(step);
      state = step.state();
    }
    return steps;
  }
}
