package ruleboard.scenario;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import ruleboard.facts.Question;

/** What each step does, by its name. The languages only phrase these. */
final class StepLibrary {
  private static final Map<String, BiConsumer<World, StepCall>> STEPS = new HashMap<>();
  private static final List<String> YES = List.of(Question.YES);

  static {
    addSetup();
    addMarks();
    addRobotPlay();
    addRobotChoices();
    addRobotChecks();
    addResults();
    addStories();
  }

  private StepLibrary() {}

  static BiConsumer<World, StepCall> step(String name) {
    return requireNonNull(STEPS.get(name), name);
  }

  static Set<String> names() {
    return Collections.unmodifiableSet(STEPS.keySet());
  }

  private static void addSetup() {
    STEPS.put("board", (world, call) -> world.setup().board(call.text(0), world.step()));
    STEPS.put(
        "board-text",
        (world, call) -> world.setup().boardText(call.docString(), world.docString()));
    STEPS.put("rules", (world, call) -> world.setup().addRules(call.text(0), world.step()));
    STEPS.put("without", (world, call) -> world.setup().switchOff(call.text(0), world.step()));
    STEPS.put(
        "setting", (world, call) -> world.setup().set(call.text(0), call.text(1), world.step()));
    STEPS.put(
        "setting-refused",
        (world, call) -> world.setup().expectRefused(call.text(0), call.text(1)));
    STEPS.put("seed", (world, call) -> world.setup().seed(Long.parseLong(call.text(0))));
  }

  private static void addMarks() {
    marks("moves", (play, call) -> play.play(call.moves(0)));
    marks("player-answers", (play, call) -> play.answer(call.text(0), call.text(1), call.list(2)));
    marks("move-refused", (play, call) -> play.expectRefused(call.text(0), ""));
    marks("move-refused-because", (play, call) -> play.expectRefused(call.text(0), call.text(1)));
    marks("legal-moves", (play, call) -> play.expectLegal(call.moves(0)));
    marks("turn", (play, call) -> play.expectTurn(call.text(0)));
    marks("mark-count", (play, call) -> play.expectCount(call.text(0), call.number(1)));
    STEPS.put(
        "board-shows",
        (world, call) -> {
          if (world.isRobots()) {
            checks(world, call).picture(call.docString());
          } else {
            world.marks().expectBoard(call.docString());
          }
        });
  }

  private static void addRobotPlay() {
    STEPS.put("start", (world, call) -> world.startWithRobots(call.number(0)));
    STEPS.put("robots", (world, call) -> world.place(RobotRow.read(call.table(), call.language())));
    robots("deal", (play, call) -> play.deal());
    robots(
        "holds",
        (play, call) -> play.hold(call.number(0), CardName.list(call.text(1)), call.language()));
    robots("registers", (play, call) -> play.playRegisters(call.number(0)));
    robots("phase", (play, call) -> play.playThrough(call.text(0)));
    robots("finish-round", (play, call) -> play.finishRound());
    robots("next-round", (play, call) -> play.startNextRound());
  }

  private static void addRobotChoices() {
    robots("programs", (play, call) -> play.program(call.number(0), CardName.list(call.text(1))));
    robots(
        "program-refused",
        (play, call) -> play.expectProgramRefused(call.number(1), CardName.list(call.text(0))));
    robots("announce", (play, call) -> play.announcePowerDown(call.number(0)));
    robots("will-announce", (play, call) -> play.answer(call.number(0), RobotPlay.POWER_DOWN, YES));
    robots("stay-down", (play, call) -> play.answer(call.number(0), RobotPlay.STAY_DOWN, YES));
    robots(
        "wake",
        (play, call) -> play.answer(call.number(0), RobotPlay.STAY_DOWN, List.of(Question.NO)));
    robots("return-down", (play, call) -> play.answer(call.number(0), RobotPlay.RETURN_DOWN, YES));
    robots(
        "robot-answers", (play, call) -> play.answer(call.number(0), call.text(1), call.list(2)));
    STEPS.put(
        "return",
        (world, call) -> {
          String place = checks(world, call).place(call.text(1), call.text(2));
          world.robots().answer(call.number(0), RobotPlay.RETURN, List.of(place));
        });
  }

  private static void addRobotChecks() {
    check(
        "robots-are", (check, call) -> check.robots(RobotRow.read(call.table(), call.language())));
    check("moment", (check, call) -> check.moment(call.number(0), call.number(1)));
    check("lost", (check, call) -> check.lost(call.number(0)));
    check("flag-at", (check, call) -> check.flagAt(call.number(0), call.text(1)));
    check("deck-size", (check, call) -> check.deckSize(call.number(0)));
    check("deck-count", (check, call) -> check.deckCount(call.number(0), call.text(1)));
    check("cards-in-game", (check, call) -> check.cardsInGame(call.number(0)));
    check("card-priority", (check, call) -> check.cardWithPriority(call.number(0), call.text(1)));
    check("sorted-hand", (check, call) -> check.sortedHand(call.number(0), call.text(1)));
    check("card-order", (check, call) -> check.cardOrder(call.text(0)));
    for (boolean yes : List.of(true, false)) {
      String not = yes ? "" : "not-";
      check(not + "in-deck", (check, call) -> check.deckHolds(call.text(0), yes));
      check(not + "asked", (check, call) -> check.asked(call.number(0), call.text(1), yes));
      check(
          not + "asked-power-down",
          (check, call) -> check.asked(call.number(0), RobotPlay.POWER_DOWN, yes));
      check(
          not + "asked-stay-down",
          (check, call) -> check.asked(call.number(0), RobotPlay.STAY_DOWN, yes));
      check(
          not + "offered-return",
          (check, call) ->
              check.couldReturn(call.number(0), check.place(call.text(1), call.text(2)), yes));
    }
  }

  private static void addResults() {
    result("won", (match, call) -> match.name(match.player(call.text(0))) + " has won");
    result("robot-won", (match, call) -> "robot " + match.player(call.text(0)) + " has won");
    result("draw", (match, call) -> "the game is a draw");
    result("running", (match, call) -> "the game is running");
    result("unfinished", (match, call) -> "the game has ended unfinished");
    STEPS.put("fired", (world, call) -> world.expectFired(call.text(0), true));
    STEPS.put("not-fired", (world, call) -> world.expectFired(call.text(0), false));
  }

  private static void addStories() {
    STEPS.put("story-new", (world, call) -> world.newStory());
    story("engine-place", (story, call) -> story.placeMark(call.number(0), call.number(1)));
    story("engine-place-all", (story, call) -> story.placeMarks(call.text(0)));
    story("engine-reset", (story, call) -> story.engine().reset());
    story("engine-true", (story, call) -> story.expectPlaced(true));
    story("engine-false", (story, call) -> story.expectPlaced(false));
    story("engine-board", (story, call) -> story.expectNumbers(call.table()));
    story(
        "engine-player",
        (story, call) ->
            StepFailure.expect(
                "another player is current", call.number(0), story.engine().getCurrentPlayer()));
    story(
        "engine-state",
        (story, call) ->
            StepFailure.expect(
                "the game is in another state",
                call.text(0),
                story.engine().getGameState().name()));
    story("play", (story, call) -> story.play(call.number(0), call.number(1)));
    story("play-all", (story, call) -> story.playAll(call.text(0)));
    story("play-answer", (story, call) -> story.expectAnswer(call.text(0)));
    story("play-error", (story, call) -> story.expectError(call.text(0)));
    story("play-next", (story, call) -> story.expectNextPlayer(call.text(0)));
  }

  private static void marks(String name, BiConsumer<MarksPlay, StepCall> step) {
    STEPS.put(name, (world, call) -> step.accept(world.marks(), call));
  }

  private static void robots(String name, BiConsumer<RobotPlay, StepCall> step) {
    STEPS.put(name, (world, call) -> step.accept(world.robots(), call));
  }

  private static void check(String name, BiConsumer<RobotChecks, StepCall> step) {
    STEPS.put(name, (world, call) -> step.accept(checks(world, call), call));
  }

  private static void story(String name, BiConsumer<StoryPlay, StepCall> step) {
    STEPS.put(name, (world, call) -> step.accept(world.story(), call));
  }

  private static void result(String name, BiFunction<Match, StepCall, String> expected) {
    STEPS.put(
        name,
        (world, call) ->
            StepFailure.expect(
                "the result is another",
                expected.apply(world.match(), call),
                world.match().result()));
  }

  private static RobotChecks checks(World world, StepCall call) {
    return new RobotChecks(world.robots(), call.language());
  }
}
