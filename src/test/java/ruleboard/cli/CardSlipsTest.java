package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.game.Games;

/** A slip that would give another game than was meant is refused. */
class CardSlipsTest {
  private static final String RULE =
      """
      rule "a card is played" agenda-group "offer"
      when $turn : Turn( $player : player ) Cards( $deck : pile( "deck" ) )
          $card : Card( %s ) from $deck.top( 2 )
          %s
      then modify( $turn ) { offer( Move.word( $player, $card.getName() ) ) }
      end
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [{name: a, value: 1}]    | rank > 0     |                   | no card has the attribute "rank"
          [{name: a, rank: 1}]     | suit == "H"  |                   | no card has the attribute "suit"
          [{name: a, quantity: 5}] | name != null |                   | goes under "count", not "quantity"
          {rank: 1-10}             | rank > 0     |                   | write each value
          {rank: 1 2}              | rank > 0     | ( eval( true ) )  | put "and" before the bracket
          """)
  void checkNamesTheCause(String cards, String test, String next, String cause) {
    Games.write(
        folder.resolve("mine/pack.yaml"),
        "model: pieces\nboard: {cells: none}\ncards: {all: %s}\npiles: {deck: {starts: all, seen-by: all}}\n"
            .formatted(cards));
    Games.write(folder.resolve("mine/mine.drl"), RULE.formatted(test, next == null ? "" : next));
    Path board = Games.write(folder.resolve("b.yaml"), "game: mine");

    Cli run = Cli.run("check", board, "--rules", folder.resolve("mine"));

    assertThat(run.status()).isNotZero();
    assertThat(run.err()).contains(cause);
  }

  @Test
  void aKnownCardUnderHiddenOnesIsShownWithItsPlace() {
    Cli run =
        Cli.typing("2\n", "play", "sleight-of-hand", "--players", "human,bot,bot", "--seed", 4);
    assertThat(run.out()).contains("[crab-legs #18] [ramming-gear #19] 21 face down");
  }
}
