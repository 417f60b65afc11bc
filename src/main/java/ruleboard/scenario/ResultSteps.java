package ruleboard.scenario;

import io.cucumber.docstring.DocString;
import io.cucumber.java.en.Then;
import io.cucumber.java.no.Og;
import ruleboard.facts.Score;

/** The steps that check a game of any kind. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode") // It cannot be suppressed for an import, hence the full names.
public final class ResultSteps {
  private final World world;

  public ResultSteps(World world) {
    this.world = world;
  }

  @Then("the board shows(:)")
  @Og("viser brettet(:)")
  @io.cucumber.java.da.Og("viser brættet(:)")
  @io.cucumber.java.zh_cn.而且("棋盘显示(:)(：)")
  public void boardShows(DocString picture) {
    world.run(() -> world.ownPart().expectBoard(picture.getContent()));
  }

  @Then("{word} has won")
  @Og("har {word} vunnet")
  @io.cucumber.java.da.Og("har {word} vundet spillet")
  @io.cucumber.java.zh_cn.而且("{word} 赢了")
  public void won(String player) {
    world.run(() -> world.match().expectWinner(player));
  }

  @Then("the game is a draw")
  @Og("er spillet uavgjort")
  @io.cucumber.java.da.Og("ender spillet uafgjort")
  @io.cucumber.java.zh_cn.而且("对局是和棋")
  public void draw() {
    world.run(() -> world.match().expectResult(ScenarioGame.DRAW));
  }

  @Then("the game is running")
  @Og("pågår spillet")
  @io.cucumber.java.da.Og("er spillet i gang")
  @io.cucumber.java.zh_cn.而且("对局还在进行")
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
  @io.cucumber.java.da.Og("er reglen {string} blevet udløst")
  @io.cucumber.java.zh_cn.而且("规则( ){string}( )已触发")
  public void fired(String rule) {
    world.run(() -> world.expectFired(rule, true));
  }

  @Then("the rule {string} has not fired")
  @Og("har regelen {string} ikke slått til")
  @io.cucumber.java.da.Og("er reglen {string} ikke blevet udløst")
  @io.cucumber.java.zh_cn.而且("规则( ){string}( )未触发")
  public void notFired(String rule) {
    world.run(() -> world.expectFired(rule, false));
  }

  @Then("the number of legal moves is {int}")
  @Og("er antall lovlige trekk {int}")
  @io.cucumber.java.da.Og("er antallet af lovlige træk {int}")
  @io.cucumber.java.zh_cn.而且("合法走法有( ){int}( )种")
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

  @Then("the rules remark {string}")
  @Og("bemerker reglene {string}")
  public void remarks(String words) {
    world.run(() -> world.match().expectWords(Score.REMARKS, words));
  }

  @Then("the rules warn the designer {string}")
  @Og("advarer reglene designeren {string}")
  public void doubts(String words) {
    world.run(() -> world.match().expectWords(Score.REVIEW, words));
  }
}
