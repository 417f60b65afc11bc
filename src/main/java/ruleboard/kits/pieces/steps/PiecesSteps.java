package ruleboard.kits.pieces.steps;

import io.cucumber.java.en.Then;
import io.cucumber.java.no.Og;
import ruleboard.scenario.World;

/** The steps that only games of pieces have. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode") // It cannot be suppressed for an import, hence the full names.
public final class PiecesSteps {
  private final World world;

  public PiecesSteps(World world) {
    this.world = world;
  }

  @Then("{word} has {int} piece(s)")
  @Og("har {word} {int} brikke(r) på brettet")
  @io.cucumber.java.da.Og("har {word} {int} brik(ker) på brættet")
  @io.cucumber.java.zh_cn.而且("{word} 有( ){int}( )个棋子")
  public void pieceCount(String player, int pieces) {
    world.run(() -> PiecesWorld.of(world).expectCount(player, pieces));
  }

  @Then("{word} holds {string}")
  @Og("står {word} med {string}")
  @io.cucumber.java.da.Og("rummer {word} {string}")
  @io.cucumber.java.zh_cn.而且("{word} 上是( ){string}")
  public void placeHolds(String place, String piece) {
    world.run(() -> PiecesWorld.of(world).expectPiece(place, piece));
  }

  @Then("the counter {string} is {int}")
  @Og("er telleren {string} {int}")
  @io.cucumber.java.da.Og("er tælleren {string} {int}")
  @io.cucumber.java.zh_cn.而且("计数( ){string}( )是( ){int}")
  public void counter(String name, int value) {
    world.run(() -> PiecesWorld.of(world).expectCounter(name, value));
  }
}
