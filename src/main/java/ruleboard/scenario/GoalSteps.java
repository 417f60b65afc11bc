package ruleboard.scenario;

import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.no.Og;

/** The steps that play many games, and check a design's goals. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode") // It cannot be suppressed for an import, hence the full names.
public final class GoalSteps {
  private final World world;

  public GoalSteps(World world) {
    this.world = world;
  }

  @When("{int} game(s) of {string} are/is played")
  @Og("{int} parti(er) spilles av {string}")
  @io.cucumber.java.da.Og("{int} parti(er) spilles af {string}")
  @io.cucumber.java.zh_cn.而且("下( ){int}( )局，玩家是( ){string}")
  public void manyGames(int games, String players) {
    world.run(() -> world.playMany(games, players));
  }

  @Then("no game is unfinished")
  @Og("er ingen partier avbrutt")
  @io.cucumber.java.da.Og("er ingen partier afbrudt")
  @io.cucumber.java.zh_cn.而且("没有未完成的对局")
  public void allFinished() {
    world.run(() -> world.many().expectAllFinished());
  }

  @Then("the median length is between {int} and {int}")
  @Og("er medianlengden mellom {int} og {int}")
  @io.cucumber.java.da.Og("er medianlængden mellem {int} og {int}")
  @io.cucumber.java.zh_cn.而且("对局长度的中位数在( ){int}( )到( ){int}( )之间")
  public void medianLength(int least, int most) {
    world.run(() -> world.many().expectMedian(least, most));
  }

  @Then("no player wins more than {double}( )% of the games")
  @Og("vinner ingen spiller mer enn {double}( )% av partiene")
  @io.cucumber.java.da.Og("vinder ingen spiller mere end {double}( )% af partierne")
  @io.cucumber.java.zh_cn.而且("没有玩家的胜率超过( ){double}%")
  public void mostWins(double percent) {
    world.run(() -> world.many().expectWinsAtMost(percent));
  }

  @Then("at most {double}( )% of the games are drawn")
  @Og("ender høyst {double}( )% av partiene uavgjort")
  @io.cucumber.java.da.Og("ender højst {double}( )% af partierne uafgjort")
  @io.cucumber.java.zh_cn.而且("和棋最多占( ){double}%")
  public void mostDraws(double percent) {
    world.run(() -> world.many().expectDrawsAtMost(percent));
  }

  @Then("the game is even within {double} point(s)")
  @Og("er spillet jevnt innenfor {double} prosentpoeng")
  @io.cucumber.java.da.Og("er spillet lige inden for {double} procentpoint")
  @io.cucumber.java.zh_cn.而且("游戏在( ){double}( )个百分点内是公平的")
  public void even(double points) {
    world.run(() -> world.many().expectEven(points));
  }
}
