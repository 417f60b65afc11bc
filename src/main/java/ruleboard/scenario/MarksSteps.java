package ruleboard.scenario;

import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.no.Og;

/** The steps of games of marks, in English and Norwegian. Public for Cucumber. */
public final class MarksSteps {
  private final World world;

  public MarksSteps(World world) {
    this.world = world;
  }

  @When("the move(s) {string} are/is played")
  @Og("trekkene/trekket {string} spilles")
  public void moves(String moves) {
    world.run(() -> world.marks().play(StepText.moves(moves)));
  }

  @When("{word} answers {string} with {string}")
  @Og("{word} besvarer {string} med {string}")
  public void playerAnswers(String player, String kind, String picks) {
    world.run(() -> world.marks().answer(player, kind, StepText.list(picks)));
  }

  @Then("the move {string} is refused")
  @Og("avvises trekket {string}")
  public void moveRefused(String move) {
    world.run(() -> world.marks().expectRefused(move, ""));
  }

  @Then("the move {string} is refused because {string}")
  @Og("avvises trekket {string} fordi {string}")
  public void moveRefusedBecause(String move, String reason) {
    world.run(() -> world.marks().expectRefused(move, reason));
  }

  @Then("the legal move(s) are/is {string}")
  @Og("er de lovlige trekkene {string}")
  public void legalMoves(String moves) {
    world.run(() -> world.marks().expectLegal(StepText.moves(moves)));
  }

  @Then("it is {word}'s turn")
  @Then("it is {word}’s turn")
  @Og("er det {word} sin tur")
  public void turn(String player) {
    world.run(() -> world.marks().expectTurn(player));
  }

  @Then("{word} has {int} mark(s)")
  @Og("har {word} {int} brikke(r)")
  public void markCount(String player, int marks) {
    world.run(() -> world.marks().expectCount(player, marks));
  }
}
