package ruleboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import ruleboard.facts.pieces.Position;
import ruleboard.facts.pieces.Turn;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.pack.EngineChoice;

/** A rule that changes the position fires once, or as often as it says, and never by accident. */
class RepeatedMatchTest {
  private static final String RULE =
      """
      rule "the heap shrinks" agenda-group "move" %s
      when
          Move( $player : player )
          $turn : Turn( $now : position %s
      then
          modify( $turn ) { setPosition( $now.plus( "hand", $player, -1 ) ) }
      end
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              | )                                                                  | 7
      no-loop | , position.counter( "hand", $player ) > 0 )                        | 7
              | , position.counter( "hand", $player ) > 7 )                        | 7
              | , position.counter( "hand", $player ) > 2 ) @watch( position )     | 2
      """)
  void itFiresAsOftenAsItSays(String attribute, String rest, int left) {
    Game game = load(attribute == null ? "" : attribute, rest).withEngine(EngineChoice.BOTH);

    Position position =
        Games.after(game, "a1").builtIn(Turn.class).findFirst().orElseThrow().getPosition();

    assertThat(position.counter("hand", "White")).isEqualTo(left);
  }

  @ParameterizedTest
  @EnumSource(names = {"DROOLS", "COMPILED"})
  void whereItDoesNotSayItIsAnErrorAtTheRule(EngineChoice engine) {
    Game game =
        load("", ", position.counter( \"hand\", $player ) > 0 )").withEngine(engine).quiet();

    assertThatThrownBy(() -> Games.after(game, "a1"))
        .hasMessageContainingAll("house.drl:1:", "add no-loop", "@watch( position )");
  }

  private Game load(String attribute, String rest) {
    return Game.load(
        "morris",
        Games.withDrl(folder, RULE.formatted(attribute, rest).replace("\"move\"", "\"judge\"")));
  }
}
