package ruleboard.scenario;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.da.Givet;
import io.cucumber.java.da.Når;
import io.cucumber.java.da.Så;

/** The steps that drive {@code Engine}, in Danish. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode")
public final class EngineSteps {
  private final World world;

  EngineSteps(World world) {
    this.world = world;
  }

  @Givet("et nyt spil")
  public void newGame() {
    world.run(world::newStory);
  }

  @Givet("(at )der er sat brikker på {string}")
  public void enginePlaceAll(String pairs) {
    world.run(() -> world.story().placeMarks(pairs));
  }

  @Når("der sættes en brik i række {int}, kolonne {int}")
  public void enginePlace(int row, int column) {
    world.run(() -> world.story().placeMark(row, column));
  }

  @Når("spillet nulstilles")
  public void engineReset() {
    world.run(() -> world.story().reset());
  }

  @Så("er svaret sandt")
  public void engineTrue() {
    world.run(() -> world.story().expectPlaced(true));
  }

  @Så("er svaret falsk")
  public void engineFalse() {
    world.run(() -> world.story().expectPlaced(false));
  }

  @Så("ser brættet sådan ud(:)")
  public void engineBoard(DataTable table) {
    world.run(() -> world.story().expectNumbers(StepText.cells(table)));
  }

  @Så("har spiller {int} turen")
  public void enginePlayer(int player) {
    world.run(() -> world.story().expectCurrentPlayer(player));
  }

  @Så("er tilstanden {word}")
  public void engineState(String state) {
    world.run(() -> world.story().expectState(state));
  }
}
