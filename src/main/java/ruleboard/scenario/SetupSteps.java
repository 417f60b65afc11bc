package ruleboard.scenario;

import io.cucumber.docstring.DocString;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.no.Og;

/** The steps about the board and the rules. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode") // It cannot be suppressed for an import, hence the full names.
public final class SetupSteps {
  private final World world;

  public SetupSteps(World world) {
    this.world = world;
  }

  @Given("the board {string}")
  @Og("brettet {string}")
  @io.cucumber.java.da.Og("brættet {string}")
  @io.cucumber.java.zh_cn.而且("棋盘是( ){string}")
  public void board(String nameOrPath) {
    world.run(() -> world.setup().board(nameOrPath, world.step()));
  }

  @Given("the board(:)")
  @Og("brettet(:)")
  @io.cucumber.java.da.Og("brættet:")
  @io.cucumber.java.zh_cn.而且("棋盘如下(:)(：)")
  public void boardText(DocString yaml) {
    world.run(() -> world.setup().boardText(yaml.getContent(), world.docString()));
  }

  @Given("the rules {string}")
  @Og("reglene {string}")
  @io.cucumber.java.da.Og("reglerne {string}")
  @io.cucumber.java.zh_cn.而且("规则是( ){string}")
  public void rules(String nameOrPath) {
    world.run(() -> world.setup().addRules(nameOrPath, world.step()));
  }

  @Given("the rule {string} is switched off")
  @Og("(at )regelen {string} er slått av")
  public void without(String rule) {
    world.run(() -> world.setup().switchOff(rule, world.step()));
  }

  @Given("the setting {string} is {string}")
  @Og("(at )innstillingen {string} er {string}")
  public void setting(String name, String value) {
    world.run(() -> world.setup().set(name, value, world.step()));
  }

  @Then("the setting {string} cannot be {string}")
  @Og("kan innstillingen {string} ikke være {string}")
  public void settingRefused(String name, String value) {
    world.run(() -> world.setup().expectRefused(name, value));
  }

  @Given("there are {int} players")
  @Og("det er {int} spillere")
  @io.cucumber.java.da.Og("der er {int} spillere")
  @io.cucumber.java.zh_cn.而且("有( ){int}( )位玩家")
  public void playerCount(int players) {
    world.run(() -> world.setup().seat(players));
  }

  @Given("the seed {long}")
  @Og("frøet {long}")
  public void seed(long seed) {
    world.run(() -> world.setup().seed(seed));
  }
}
