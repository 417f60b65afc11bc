package ruleboard.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.facts.Outcome;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Player;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.pack.RuleOptions;

/** Without a rule file the game still runs, and just that mechanism is gone. */
class NoTwinInJavaTest {
  @TempDir Path rules;

  @ParameterizedTest
  @CsvSource({
    "lasers.drl,  lasers,  damage",
    "belts.drl,   belts,   at",
    "gears.drl,   gears,   facing",
    "pushers.drl, pushers, at",
    "locking.drl, locking, locked"
  })
  void aMechanismGoesWithItsFile(String file, String phase, String field) throws IOException {
    assertThat(changes(RuleOptions.NONE, phase, field)).isPositive();
    assertThat(changes(without("roborally", file), phase, field)).isZero();
  }

  @Test
  void withoutWinsNobodyWins() throws IOException {
    Game game = Game.load("tic-tac-toe", without("lines", "wins.drl"));
    assertThat(Games.after(game, "a1 a2 b1 b2 c1").isOver()).isFalse();
    assertThat(Games.after(game, "a1 a2 b1 b2 c1 c2 a3 b3 c3").outcome()).contains(Outcome.draw());
  }

  private static long changes(RuleOptions options, String phase, String field) {
    String course =
        """
        game: roborally
        grid: |
          > cw v
          cw . ccw
          ^ ccw <
        walls: [a1 north, b1 north, c1 north, a3 south, b3 south, c3 south, a1 west, a2 west, a3 west, c1 east, c2 east, c3 east]
        lasers: [{at: a2, fires: east}]
        pushers: [{at: b1, pushes: south, registers: [1, 2, 3, 4, 5]}]
        flags: [a1, c3, a3, c1, b2, a2, c2]
        docks: [a1, c3, b1]
        settings: {max-rounds: 8}
        """;
    Game game = Game.of(Games.file(course, options));
    State state = game.start(3, 1).state();
    Player random = Player.random(1);
    long changes = 0;
    while (!state.isOver()) {
      Step step = game.choose(state, Games.randomChoice(state, random));
      changes +=
          step.events().stream()
              .filter(event -> event.phase().equals(phase))
              .flatMap(event -> event.changes().stream())
              .filter(change -> change.field().equals(field))
              .count();
      state = step.state();
    }
    return changes;
  }

  private RuleOptions without(String game, String file) throws IOException {
    Files.createDirectory(rules.resolve(game));
    try (Stream<Path> files = Files.list(Path.of("rules", game))) {
      for (Path each : files.filter(Files::isRegularFile).toList()) {
        Files.copy(each, rules.resolve(game).resolve(each.getFileName()));
      }
    }
    Files.delete(rules.resolve(game).resolve(file));
    return RuleOptions.NONE.withRulesDir(rules);
  }
}
