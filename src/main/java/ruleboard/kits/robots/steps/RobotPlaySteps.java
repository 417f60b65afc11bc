package ruleboard.kits.robots.steps;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.When;
import io.cucumber.java.no.Og;
import ruleboard.facts.Question;
import ruleboard.kits.robots.RobotWords;
import ruleboard.scenario.StepText;
import ruleboard.scenario.World;

/**
 * The steps that set robots up, move the game on and make choices, in English and Norwegian. Public
 * for Cucumber.
 */
public final class RobotPlaySteps {
  private final World world;

  public RobotPlaySteps(World world) {
    this.world = world;
  }

  @Given("these/this robot(s)(:)")
  @Og("disse robotene(:)")
  @Og("denne roboten(:)")
  public void robots(DataTable table) {
    world.run(
        () -> RobotWorld.of(world).place(RobotRow.read(StepText.cells(table), world.language())));
  }

  @When("a game starts with {int} robot(s)")
  @Og("(at )et spill starter med {int} robot(er)")
  public void start(int robots) {
    world.run(() -> RobotWorld.of(world).startWithRobots(robots));
  }

  @Given("robot {int} holds {string}")
  @Og("(at )robot {int} har kortene/kortet {string}")
  public void holds(int robot, String cards) {
    world.run(
        () -> RobotWorld.of(world).robots().hold(robot, CardName.list(cards), world.language()));
  }

  @When("the cards are dealt")
  @Og("kortene deles ut")
  public void deal() {
    world.run(() -> RobotWorld.of(world).robots().deal());
  }

  @When("{int} register(s) are/is played")
  @Og("{int} fase(r) spilles")
  public void registers(int count) {
    world.run(() -> RobotWorld.of(world).robots().playRegisters(count));
  }

  @When("the game is played through the phase {string}")
  @Og("det spilles til og med trinnet {string}")
  public void phase(String phase) {
    world.run(() -> RobotWorld.of(world).robots().playThrough(phase));
  }

  @When("the round is finished")
  @Og("runden spilles ferdig")
  public void finishRound() {
    world.run(() -> RobotWorld.of(world).robots().finishRound());
  }

  @When("the next round starts")
  @Og("neste runde starter")
  public void nextRound() {
    world.run(() -> RobotWorld.of(world).robots().startNextRound());
  }

  @When("robot {int} programs {string}")
  @Og("robot {int} programmerer {string}")
  public void programs(int robot, String cards) {
    world.run(() -> RobotWorld.of(world).robots().program(robot, CardName.list(cards)));
  }

  @When("robot {int} announces a power down")
  @Og("robot {int} varsler/annonserer powerdown")
  public void announce(int robot) {
    world.run(() -> RobotWorld.of(world).robots().announcePowerDown(robot));
  }

  @When("robot {int} will announce a power down when asked")
  @Og("robot {int} vil varsle powerdown når den blir spurt")
  public void willAnnounce(int robot) {
    world.run(
        () -> RobotWorld.of(world).robots().answer(robot, RobotWords.POWER_DOWN, Question.YES));
  }

  @When("robot {int} chooses to stay down")
  @Og("robot {int} velger å fortsette i powerdown")
  public void stayDown(int robot) {
    world.run(
        () -> RobotWorld.of(world).robots().answer(robot, RobotWords.STAY_DOWN, Question.YES));
  }

  @When("robot {int} chooses to wake up")
  @Og("robot {int} velger å våkne")
  public void wake(int robot) {
    world.run(() -> RobotWorld.of(world).robots().answer(robot, RobotWords.STAY_DOWN, Question.NO));
  }

  @When("robot {int} chooses to return at {word} facing {word}")
  @Og("robot {int} velger å komme tilbake på {word} vendt mot {word}")
  public void returnAt(int robot, String square, String facing) {
    world.run(
        () ->
            RobotWorld.of(world)
                .robots()
                .answer(
                    robot, RobotWords.RETURN, RobotWorld.of(world).checks().place(square, facing)));
  }

  @When("robot {int} chooses to return powered down")
  @Og("robot {int} velger å komme tilbake i powerdown")
  public void returnDown(int robot) {
    world.run(
        () -> RobotWorld.of(world).robots().answer(robot, RobotWords.RETURN_DOWN, Question.YES));
  }

  @When("robot {int} answers {string} with {string}")
  @Og("robot {int} besvarer {string} med {string}")
  public void robotAnswers(int robot, String kind, String picks) {
    world.run(() -> RobotWorld.of(world).robots().answer(robot, kind, picks));
  }
}
