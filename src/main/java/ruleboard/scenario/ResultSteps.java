package ruleboard.scenario;

import io.cucumber.docstring.DocString;
import io.cucumber.java.en.Then;
import io.cucumber.java.no.Og;

/** The steps that check a game of any kind, in English and Norwegian. Public for Cucumber. */
public final class ResultSteps {
  private final World world;

  public ResultSteps(World world) {
    this.world = world;
  }

  @Then("the board shows(:)")
  @Og("viser brettet(:)")
  public void boardShows(DocString picture) {
    world.run(() -> world.ownPart().expectBoard(picture.getContent()));
  }

  @Then("{word} has won")
  @Og("har {word} vunnet")
  public void won(String player) {
    world.run(() -> world.match().expectWinner(player));
  }

  @Then("the game is a draw")
  @Og("er spillet uavgjort")
  public void draw() {
    world.run(() -> world.match().expectResult(ScenarioGame.DRAW));
  }

  @Then("the game is running")
  @Og("pågår spillet")
  public void running() {
    world.run(() -> world.match().expectResult(ScenarioGame.RUNNING));
  }

  @Then("the game has ended unfinished")
  @Og("er spillet avbrutt")
  public void unfinished() {
    world.run(() -> world.match().expectResult(ScenarioGame.UNFINISHED));
  }

  @Then("the rule {string} has fired")
  @Og("har regelen {string} slått til")
  public void fired(String rule) {
    world.run(() -> world.expectFired(rule, true));
  }

  @Then("the rule {string} has not fired")
  @Og("har regelen {string} ikke slått til")
  public void notFired(String rule) {
    world.run(() -> world.expectFired(rule, false));
  }

  @Then("the number of legal moves is {int}")
  @Og("er antall lovlige trekk {int}")
  public void moveCount(int count) {
    world.run(
        () ->
            StepFailure.expect(
                "there is another number of legal moves",
                count,
                world.match().state().questions().stream()
                    .findFirst()
                    .map(question -> question.getOptions().size())
                    .orElse(0)));
  }
}
