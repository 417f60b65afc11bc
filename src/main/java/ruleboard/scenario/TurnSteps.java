package ruleboard.scenario;

import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.no.Og;
import ruleboard.text.yaml.Scalars;

/** The steps of games in which players take turns. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode") // It cannot be suppressed for an import, hence the full names.
public final class TurnSteps {
  private final World world;

  public TurnSteps(World world) {
    this.world = world;
  }

  @When("the move(s) {string} are/is played")
  @Og("trekkene/trekket {string} spilles")
  @io.cucumber.java.da.Og("trækkene/trækket {string} spilles")
  @io.cucumber.java.zh_cn.而且("依次走( ){string}")
  public void moves(String moves) {
    world.run(() -> world.ownPart().turns().play(moves));
  }

  @When("{word} answers {string} with {string}")
  @Og("{word} besvarer {string} med {string}")
  public void playerAnswers(String player, String kind, String picks) {
    world.run(() -> world.ownPart().turns().answer(player, kind, StepText.list(picks)));
  }

  @Then("the move {string} is refused")
  @Og("avvises trekket {string}")
  @io.cucumber.java.da.Og("afvises trækket {string}")
  @io.cucumber.java.zh_cn.而且("走法( ){string}( )被拒绝")
  public void moveRefused(String move) {
    world.run(() -> world.ownPart().turns().expectRefused(move, ""));
  }

  @Then("the move {string} is refused because {string}")
  @Og("avvises trekket {string} fordi {string}")
  @io.cucumber.java.da.Og("afvises trækket {string} fordi {string}")
  @io.cucumber.java.zh_cn.而且("走法( ){string}( )因为( ){string}( )被拒绝")
  public void moveRefusedBecause(String move, String reason) {
    world.run(() -> world.ownPart().turns().expectRefused(move, reason));
  }

  @Then("the legal move(s) are/is {string}")
  @Og("er de lovlige trekkene {string}")
  @io.cucumber.java.da.Og("er de lovlige træk {string}")
  @io.cucumber.java.zh_cn.而且("合法走法是( ){string}")
  public void legalMoves(String moves) {
    world.run(() -> world.ownPart().turns().expectLegal(StepText.moves(moves)));
  }

  @Then("it is {word}'s turn")
  @Then("it is {word}’s turn")
  @Og("er det {word} sin tur")
  @io.cucumber.java.da.Og("er {word} i trækket")
  @io.cucumber.java.zh_cn.而且("现在该 {word} 走")
  public void turn(String player) {
    world.run(() -> world.ownPart().turns().expectTurn(player));
  }

  @When("the next roll(s) is/are {string}")
  @Og("de neste kastene er {string}")
  @io.cucumber.java.da.Og("de næste slag er {string}")
  @io.cucumber.java.zh_cn.而且("接下来掷出( ){string}")
  public void nextRolls(String rolls) {
    world.run(() -> world.ownPart().turns().fixRolls(StepText.moves(rolls)));
  }

  @Then("{word} has a score of {word}")
  @Og("har {word} poengsummen {word}")
  @io.cucumber.java.da.Og("har {word} pointtallet {word}")
  @io.cucumber.java.zh_cn.而且("{word} 的得分是 {word}")
  public void score(String player, String points) {
    world.run(
        () ->
            world
                .match()
                .expectScore(
                    player,
                    Scalars.decimal(points.replace(',', '.'))
                        .orElseThrow(() -> new StepFailure("a score is a number, not " + points))
                        .doubleValue()));
  }

  @Then("{word} stands best")
  @Og("står {word} best")
  @io.cucumber.java.da.Og("står {word} bedst")
  @io.cucumber.java.zh_cn.而且("{word} 占优")
  public void standsBest(String player) {
    world.run(() -> world.match().expectAhead(player));
  }

  @Then("the move {string} is rated {int}")
  @Og("er trekket {string} vurdert til {int}")
  @io.cucumber.java.da.Og("er trækket {string} vurderet til {int}")
  @io.cucumber.java.zh_cn.而且("走法 {string} 的评分是 {int}")
  public void rating(String move, int points) {
    world.run(() -> world.match().expectRating(move, points));
  }
}
