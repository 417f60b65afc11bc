package ruleboard.kits.marks.steps;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.da.Og;
import ruleboard.scenario.StepText;
import ruleboard.scenario.World;

/** The steps that drive {@code Engine}, in Danish. Public for Cucumber. */
public final class EngineSteps {
  private final World world;

  public EngineSteps(World world) {
    this.world = world;
  }

  @Og("et nyt spil")
  public void newGame() {
    world.run(MarksWorld.of(world)::newStory);
  }

  @Og("(at )der er sat brikker på {string}")
  public void enginePlaceAll(String pairs) {
    world.run(() -> MarksWorld.of(world).story().placeMarks(pairs));
  }

  @Og("der sættes en brik i række {int}, kolonne {int}")
  public void enginePlace(int row, int column) {
    world.run(() -> MarksWorld.of(world).story().placeMark(row, column));
  }

  @Og("spillet nulstilles")
  public void engineReset() {
    world.run(() -> MarksWorld.of(world).story().reset());
  }

  @Og("er svaret sandt")
  public void engineTrue() {
    world.run(() -> MarksWorld.of(world).story().expectPlaced(true));
  }

  @Og("er svaret falsk")
  public void engineFalse() {
    world.run(() -> MarksWorld.of(world).story().expectPlaced(false));
  }

  @Og("ser brættet sådan ud(:)")
  public void engineBoard(DataTable table) {
    world.run(() -> MarksWorld.of(world).story().expectNumbers(StepText.cells(table)));
  }

  @Og("har spiller {int} turen")
  public void enginePlayer(int player) {
    world.run(() -> MarksWorld.of(world).story().expectCurrentPlayer(player));
  }

  @Og("er tilstanden {word}")
  public void engineState(String state) {
    world.run(() -> MarksWorld.of(world).story().expectState(state));
  }
}
