package ruleboard.kits.marks.steps;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.kits.marks.MarksKit;
import ruleboard.scenario.KitWorld;
import ruleboard.scenario.ScenarioGame;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.TurnPlay;
import ruleboard.scenario.World;

/** The game of marks of one scenario, played by moves or through the story classes. */
final class MarksWorld implements KitWorld {
  private final World world;
  private @Nullable TurnPlay marks;
  private @Nullable StoryPlay story;

  /** What steps have said of facts before the first choice. */
  private final List<Consumer<Arrangement>> atStart = new ArrayList<>();

  private MarksWorld(World world) {
    this.world = world;
  }

  static MarksWorld of(World world) {
    return world.part(MarksWorld.class, MarksWorld::new);
  }

  @Override
  public Optional<ScenarioGame> started() {
    return Optional.ofNullable(marks)
        .map(TurnPlay::match)
        .or(() -> Optional.ofNullable(story).map(StoryPlay::match));
  }

  @Override
  public ScenarioGame settled() {
    if (story != null) {
      return story.match();
    }
    turns().settle();
    return turns().match();
  }

  @Override
  public void expectBoard(String picture) {
    checks().expectBoard(picture);
  }

  /**
   * Before the first choice the game is set up anew, so that its first question follows from the
   * facts.
   */
  @Override
  public void arrange(Consumer<Arrangement> change) {
    if (story != null) {
      throw new StepFailure(
          "the story classes keep a game of their own; after giving facts, play with: the moves \"a1\" are played");
    }
    if (marks != null && marks.match().hasChoices()) {
      marks.match().arrange(change);
    } else {
      atStart.add(change);
      marks = new TurnPlay(game(), world.setup().players(), world.setup().seed(), atStart);
    }
  }

  @Override
  public void finish() {
    if (story != null) {
      story.checkErrorWasExpected();
    }
    if (marks != null) {
      marks.checkRollsWereMade();
    }
  }

  MarksChecks checks() {
    turns().settle();
    return new MarksChecks(game(), turns().match());
  }

  @Override
  public TurnPlay turns() {
    if (marks == null) {
      marks = new TurnPlay(game(), world.setup().players(), world.setup().seed(), List.of());
    }
    return marks;
  }

  void newStory() {
    if (!atStart.isEmpty()) {
      throw new StepFailure(
          "the story classes keep a game of their own, which would lack the facts that were given");
    }
    if (!world.setup().hasBoard()) {
      world.setup().board("tic-tac-toe", world.step());
    }
    story = new StoryPlay(game());
  }

  StoryPlay story() {
    if (story == null) {
      newStory();
    }
    return requireNonNull(story);
  }

  private Game game() {
    return world.game(MarksKit.NAME);
  }
}
