package ruleboard.kits.robots.steps;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Then;
import io.cucumber.java.no.Og;
import ruleboard.kits.robots.RobotWords;
import ruleboard.scenario.StepText;
import ruleboard.scenario.World;

/** The steps that check robots, flags and cards, in English and Norwegian. Public for Cucumber. */
public final class RobotCheckSteps {
  private final World world;

  public RobotCheckSteps(World world) {
    this.world = world;
  }

  @Then("the robot(s) are(:)")
  @Then("the robot is(:)")
  @Og("er robotene/roboten slik(:)")
  @Og("er robotene/roboten(:)")
  public void robotsAre(DataTable table) {
    world.run(
        () ->
            RobotWorld.of(world)
                .checks()
                .robots(RobotRow.read(StepText.cells(table), world.language())));
  }

  @Then("it is round {int}, register {int}")
  @Og("er det runde {int}, fase {int}")
  public void moment(int round, int register) {
    world.run(() -> RobotWorld.of(world).checks().moment(round, register));
  }

  @Then("flag {int} is at {word}")
  @Og("står flagg {int} på {word}")
  public void flagAt(int flag, String square) {
    world.run(() -> RobotWorld.of(world).checks().flagAt(flag, square));
  }

  @Then("robot {int} was asked whether to power down")
  @Og("ble robot {int} spurt om powerdown")
  public void askedPowerDown(int robot) {
    world.run(() -> RobotWorld.of(world).checks().asked(robot, RobotWords.POWER_DOWN, true));
  }

  @Then("robot {int} was asked whether to stay down")
  @Og("ble robot {int} spurt om å fortsette i powerdown")
  public void askedStayDown(int robot) {
    world.run(() -> RobotWorld.of(world).checks().asked(robot, RobotWords.STAY_DOWN, true));
  }

  @Then("robot {int} was asked {string}")
  @Og("ble robot {int} spurt om {string}")
  public void asked(int robot, String kind) {
    world.run(() -> RobotWorld.of(world).checks().asked(robot, kind, true));
  }

  @Then("robot {int} could return at {word} facing {word}")
  @Og("kunne robot {int} komme tilbake på {word} vendt mot {word}")
  public void offeredReturn(int robot, String square, String facing) {
    world.run(() -> RobotWorld.of(world).checks().couldReturn(robot, square, facing, true));
  }

  @Then("the deck holds {string}")
  @Og("ligger {string} i kortstokken")
  public void inDeck(String cards) {
    world.run(() -> RobotWorld.of(world).checks().deckHolds(cards, true));
  }

  @Then("robot {int} was not asked whether to power down")
  @Og("ble robot {int} ikke spurt om powerdown")
  public void notAskedPowerDown(int robot) {
    world.run(() -> RobotWorld.of(world).checks().asked(robot, RobotWords.POWER_DOWN, false));
  }

  @Then("robot {int} was not asked whether to stay down")
  @Og("ble robot {int} ikke spurt om å fortsette i powerdown")
  public void notAskedStayDown(int robot) {
    world.run(() -> RobotWorld.of(world).checks().asked(robot, RobotWords.STAY_DOWN, false));
  }

  @Then("robot {int} was not asked {string}")
  @Og("ble robot {int} ikke spurt om {string}")
  public void notAsked(int robot, String kind) {
    world.run(() -> RobotWorld.of(world).checks().asked(robot, kind, false));
  }

  @Then("robot {int} could not return at {word} facing {word}")
  @Og("kunne robot {int} ikke komme tilbake på {word} vendt mot {word}")
  public void notOfferedReturn(int robot, String square, String facing) {
    world.run(() -> RobotWorld.of(world).checks().couldReturn(robot, square, facing, false));
  }

  @Then("the deck does not hold {string}")
  @Og("ligger {string} ikke i kortstokken")
  public void notInDeck(String cards) {
    world.run(() -> RobotWorld.of(world).checks().deckHolds(cards, false));
  }

  @Then("the program {string} is refused for robot {int}")
  @Og("avvises programmet {string} for robot {int}")
  public void programRefused(String cards, int robot) {
    world.run(
        () -> RobotWorld.of(world).robots().expectProgramRefused(robot, CardName.list(cards)));
  }

  @Then("the sorted hand of robot {int} is {string}")
  @Og("er den sorterte hånden til robot {int} {string}")
  public void sortedHand(int robot, String cards) {
    world.run(() -> RobotWorld.of(world).checks().sortedHand(robot, cards));
  }

  @Then("the cards were played in the order {string}")
  @Og("ble kortene spilt i rekkefølgen {string}")
  public void cardOrder(String cards) {
    world.run(() -> RobotWorld.of(world).checks().cardOrder(cards));
  }

  @Then("the card with priority {int} is {string}")
  @Og("har kortet med prioritet {int} handlingen {string}")
  public void cardPriority(int priority, String kind) {
    world.run(() -> RobotWorld.of(world).checks().cardWithPriority(priority, kind));
  }

  @Then("the deck has {int} card(s)")
  @Og("har kortstokken {int} kort")
  public void deckSize(int cards) {
    world.run(() -> RobotWorld.of(world).checks().deckSize(cards));
  }

  @Then("the deck has {int} {string} card(s)")
  @Og("har kortstokken {int} kort av typen {string}")
  public void deckCount(int cards, String kind) {
    world.run(() -> RobotWorld.of(world).checks().deckCount(cards, kind));
  }

  @Then("the game has {int} different card(s)")
  @Og("har spillet {int} ulike kort")
  public void cardsInGame(int cards) {
    world.run(() -> RobotWorld.of(world).checks().cardsInGame(cards));
  }

  @Then("robot {int} has lost")
  @Og("har robot {int} tapt")
  public void lost(int robot) {
    world.run(() -> RobotWorld.of(world).checks().lost(robot));
  }

  @Then("robot {int} has won")
  @Og("har robot {int} vunnet")
  public void robotWon(int robot) {
    world.run(() -> RobotWorld.of(world).robots().match().expectWinner(Integer.toString(robot)));
  }

  @Then("robot {int} has {int} option(s)")
  @Og("har robot {int} {int} opsjon(er)")
  public void optionCount(int robot, int count) {
    world.run(() -> RobotWorld.of(world).checks().optionCount(robot, count));
  }

  @Then("robot {int} makes for {string}")
  @Og("sikter robot {int} mot {string}")
  public void makesFor(int robot, String squares) {
    world.run(() -> RobotWorld.of(world).settled().expectGoal(String.valueOf(robot), squares));
  }
}
