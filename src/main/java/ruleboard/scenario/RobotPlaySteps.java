package ruleboard.scenario;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.When;
import io.cucumber.java.no.Gitt;
import io.cucumber.java.no.Når;
import ruleboard.facts.Question;

/**
 * The steps that set robots up, move the game on and make choices, in English and Norwegian. Public
 * for Cucumber.
 */
@SuppressWarnings("UnicodeInCode")
public final class RobotPlaySteps {
  private final World world;

  RobotPlaySteps(World world) {
    this.world = world;
  }

  @Given("these/this robot(s)(:)")
  @Gitt("disse robotene(:)")
  @Gitt("denne roboten(:)")
  public void robots(DataTable table) {
    world.run(() -> world.place(RobotRow.read(StepText.cells(table), world.language())));
  }

  @When("a game starts with {int} robot(s)")
  @Når("(at )et spill starter med {int} robot(er)")
  public void start(int robots) {
    world.run(() -> world.startWithRobots(robots));
  }

  @Given("robot {int} holds {string}")
  @Gitt("(at )robot {int} har kortene/kortet {string}")
  public void holds(int robot, String cards) {
    world.run(() -> world.robots().hold(robot, CardName.list(cards), world.language()));
  }

  @When("the cards are dealt")
  @Når("kortene deles ut")
  public void deal() {
    world.run(() -> world.robots().deal());
  }

  @When("{int} register(s) are/is played")
  @Når("{int} fase(r) spilles")
  public void registers(int count) {
    world.run(() -> world.robots().playRegisters(count));
  }

  @When("the game is played through the phase {string}")
  @Når("det spilles til og med trinnet {string}")
  public void phase(String phase) {
    world.run(() -> world.robots().playThrough(phase));
  }

  @When("the round is finished")
  @Når("runden spilles ferdig")
  public void finishRound() {
    world.run(() -> world.robots().finishRound());
  }

  @When("the next round starts")
  @Når("neste runde starter")
  public void nextRound() {
    world.run(() -> world.robots().startNextRound());
  }

  @When("robot {int} programs {string}")
  @Når("robot {int} programmerer {string}")
  public void programs(int robot, String cards) {
    world.run(() -> world.robots().program(robot, CardName.list(cards)));
  }

  @When("robot {int} announces a power down")
  @Når("robot {int} varsler/annonserer powerdown")
  public void announce(int robot) {
    world.run(() -> world.robots().announcePowerDown(robot));
  }

  @When("robot {int} will announce a power down when asked")
  @Når("robot {int} vil varsle powerdown når den blir spurt")
  public void willAnnounce(int robot) {
    world.run(() -> world.robots().answer(robot, RobotPlay.POWER_DOWN, Question.YES));
  }

  @When("robot {int} chooses to stay down")
  @Når("robot {int} velger å fortsette i powerdown")
  public void stayDown(int robot) {
    world.run(() -> world.robots().answer(robot, RobotPlay.STAY_DOWN, Question.YES));
  }

  @When("robot {int} chooses to wake up")
  @Når("robot {int} velger å våkne")
  public void wake(int robot) {
    world.run(() -> world.robots().answer(robot, RobotPlay.STAY_DOWN, Question.NO));
  }

  @When("robot {int} chooses to return at {word} facing {word}")
  @Når("robot {int} velger å komme tilbake på {word} vendt mot {word}")
  public void returnAt(int robot, String square, String facing) {
    world.run(
        () -> world.robots().answer(robot, RobotPlay.RETURN, world.checks().place(square, facing)));
  }

  @When("robot {int} chooses to return powered down")
  @Når("robot {int} velger å komme tilbake i powerdown")
  public void returnDown(int robot) {
    world.run(() -> world.robots().answer(robot, RobotPlay.RETURN_DOWN, Question.YES));
  }

  @When("robot {int} answers {string} with {string}")
  @Når("robot {int} besvarer {string} med {string}")
  public void robotAnswers(int robot, String kind, String picks) {
    world.run(() -> world.robots().answer(robot, kind, picks));
  }
}
