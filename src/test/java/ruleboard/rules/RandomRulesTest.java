package ruleboard.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Player;
import ruleboard.game.Step;
import ruleboard.pack.EngineChoice;

/** Seeded random rules fire alike in both engines, in one session and step by step. */
class RandomRulesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5})
  void bothEnginesAgree(int seed) {
    assertThat(agree(seed, 10)).as("the rules were generated").isTrue();
  }

  @Test
  @Tag("deep")
  void bothEnginesAgreeOnManyPacks() {
    assertThat(IntStream.range(100, 300).filter(seed -> agree(seed, 7)).count()).isGreaterThan(160);
  }

  private boolean agree(int seed, int rules) {
    Game loaded = Game.load("tic-tac-toe", Games.withDrl(folder, RandomRules.pack(seed, rules)));
    if (loaded.obstacleToSpeed().isPresent()) {
      return false;
    }
    Game game = loaded.withEngine(EngineChoice.BOTH).quiet();
    for (long each = 0; each < 3; each++) {
      assertThat(Games.playedOut(game, 2, each))
          .as("pack %d", seed)
          .isEqualTo(Games.played(game, 2, each).state());
    }
    // Generated code takes another way through a rule when someone listens.
    assertThat(events(loaded.withEngine(EngineChoice.COMPILED)))
        .as("pack %d", seed)
        .isEqualTo(events(loaded.withEngine(EngineChoice.DROOLS)));
    assertThat(game.handovers()).isZero();
    return true;
  }

  private static List<String> events(Game game) {
    List<String> events = new ArrayList<>();
    Player random = Player.random(1);
    Step step = game.start(2, 1);
    while (true) {
      step.events().forEach(event -> events.add(event.rule().name() + event.changes()));
      if (step.state().isOver()) {
        assertThat(events).isNotEmpty();
        return events;
      }
      step = game.choose(step.state(), Games.randomChoice(step.state(), random));
    }
  }
}
