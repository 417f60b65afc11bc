package ruleboard.kits.marks.steps;

import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.no.Og;
import ruleboard.scenario.StepText;
import ruleboard.scenario.World;

/** The steps of games of marks. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode") // It cannot be suppressed for an import, hence the full names.
public final class MarksSteps {
  private final World world;

  public MarksSteps(World world) {
    this.world = world;
  }

  @When("the move(s) {string} are/is played")
  @Og("trekkene/trekket {string} spilles")
  @io.cucumber.java.da.Og("trækkene/trækket {string} spilles")
  @io.cucumber.java.zh_cn.而且("依次走( ){string}")
  public void moves(String moves) {
    world.run(() -> MarksWorld.of(world).marks().play(StepText.moves(moves)));
  }

  @When("{word} answers {string} with {string}")
  @Og("{word} besvarer {string} med {string}")
  public void playerAnswers(String player, String kind, String picks) {
    world.run(() -> MarksWorld.of(world).marks().answer(player, kind, StepText.list(picks)));
  }

  @Then("the move {string} is refused")
  @Og("avvises trekket {string}")
  public void moveRefused(String move) {
    world.run(() -> MarksWorld.of(world).marks().expectRefused(move, ""));
  }

  @Then("the move {string} is refused because {string}")
  @Og("avvises trekket {string} fordi {string}")
  public void moveRefusedBecause(String move, String reason) {
    world.run(() -> MarksWorld.of(world).marks().expectRefused(move, reason));
  }

  @Then("the legal move(s) are/is {string}")
  @Og("er de lovlige trekkene {string}")
  public void legalMoves(String moves) {
    world.run(() -> MarksWorld.of(world).marks().expectLegal(StepText.moves(moves)));
  }

  @Then("it is {word}'s turn")
  @Then("it is {word}’s turn")
  @Og("er det {word} sin tur")
  public void turn(String player) {
    world.run(() -> MarksWorld.of(world).marks().expectTurn(player));
  }

  @Then("{word} has {int} mark(s)")
  @Og("har {word} {int} brikke(r)")
  public void markCount(String player, int marks) {
    world.run(() -> MarksWorld.of(world).marks().expectCount(player, marks));
  }
}
