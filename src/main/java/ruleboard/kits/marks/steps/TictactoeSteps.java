package ruleboard.kits.marks.steps;

import ruleboard.scenario.World;

/** The steps that drive {@code Tictactoe}, in Chinese. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode") // It cannot be suppressed for an import, hence the full names.
public final class TictactoeSteps {
  private final World world;

  public TictactoeSteps(World world) {
    this.world = world;
  }

  @io.cucumber.java.zh_cn.假如("新开一局棋")
  public void newGame() {
    world.run(MarksWorld.of(world)::newStory);
  }

  @io.cucumber.java.zh_cn.假如("双方已依次落子于( ){string}")
  public void playAll(String pairs) {
    world.run(() -> MarksWorld.of(world).story().playAll(pairs));
  }

  @io.cucumber.java.zh_cn.当("在第( ){int}( )列第( ){int}( )行落子")
  public void play(int x, int y) {
    world.run(() -> MarksWorld.of(world).story().play(x, y));
  }

  @io.cucumber.java.zh_cn.那么("返回( ){string}")
  public void playAnswer(String answer) {
    world.run(() -> MarksWorld.of(world).story().expectAnswer(answer));
  }

  @io.cucumber.java.zh_cn.那么("落子被拒绝，提示( ){string}")
  public void playError(String message) {
    world.run(() -> MarksWorld.of(world).story().expectError(message));
  }

  @io.cucumber.java.zh_cn.那么("轮到 {word} 落子")
  public void playNext(String player) {
    world.run(() -> MarksWorld.of(world).story().expectNextPlayer(player));
  }
}
