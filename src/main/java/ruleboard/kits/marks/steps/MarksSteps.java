package ruleboard.kits.marks.steps;

import io.cucumber.java.en.Then;
import io.cucumber.java.no.Og;
import ruleboard.scenario.World;

/** The steps that only games of marks have. Public for Cucumber. */
public final class MarksSteps {
  private final World world;

  public MarksSteps(World world) {
    this.world = world;
  }

  @Then("{word} has {int} mark(s)")
  @Og("har {word} {int} brikke(r)")
  public void markCount(String player, int marks) {
    world.run(() -> MarksWorld.of(world).checks().expectCount(player, marks));
  }
}
