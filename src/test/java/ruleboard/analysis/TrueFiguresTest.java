package ruleboard.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.cli.Cli;
import ruleboard.game.Games;

/** What the commands print of games whose figures are known. */
class TrueFiguresTest {
  private static final String NIM =
      """
      rule "take one or two" agenda-group "offer"
      when $turn : Turn( $p : player, $now : position ) $word : String( this == "one" || $now.counter( "heap" ) != 1 ) from List.of( "one", "two" )
      then modify( $turn ) { offer( Move.word( $p, $word ) ) } end
      rule "the heap shrinks" agenda-group "move" when Move( $w : word ) $turn : Turn()
      then modify( $turn ) { setPosition( $turn.getPosition().plus( "heap", $w.equals( "one" ) ? -1 : -2 ) ) } end
      rule "the last wins" agenda-group "judge" when Move( $p : player ) Turn( position.counter( "heap" ) == 0 )
      then insert( Outcome.wonBy( $p ) ); end
      """;
  private static final String THREEFOLD =
      """
      rule "the position is remembered" agenda-group "turn" salience ( LATE ) when $turn : Turn( $p : player )
      then modify( $turn ) { setPosition( $turn.getPosition().remembered( $p ) ) } end
      rule "three times is a draw" agenda-group "ban" when Turn( position.timesSeen( player ) >= 3 )
      then insert( Outcome.draw() ); end
      """;

  @TempDir Path folder;

  private Cli nim(String command, String heap, String moreRules) {
    Games.write(
        folder.resolve("nim/pack.yaml"),
        "{model: pieces, board: {size: 1x1}, counters: {heap: {of: game, %s}}}".formatted(heap));
    Games.write(folder.resolve("nim/nim.drl"), NIM + moreRules);
    return Cli.run(
        command,
        Games.write(folder.resolve("b.yaml"), "game: nim"),
        "--rules",
        folder.resolve("nim"));
  }

  @Test
  void aPositionThatComesAtSeveralDepthsIsCountedOnce() {
    assertThat(nim("count", "start: 20", "").out()).contains("10,946 games", "; 40 positions.");
  }

  /** OEIS A083276. */
  @Test
  void chessHasItsPublishedPositions() {
    JsonNode count = Cli.run("count", "chess", "--depth", 4, "--json").json();
    assertThat(count.get("positions")).hasToString("[1,20,400,5362,72078]");
  }

  @Test
  void luckInTheSetupIsNotTakenForTheGame() {
    String die =
        """
            rule "a die sets the heap" agenda-group "setup" when $turn : Turn()
            then modify( $turn ) { setPosition( $turn.getPosition().withCounter( "heap", chance.roll( 6 ) ) ) } end
            """;
    Cli count = nim("count", "start: 1", die);
    assertThat(count.status()).isEqualTo(2);
    assertThat(count.err()).contains("not decided: these rules use chance");
    assertThat(nim("solve", "start: 1", die).out()).contains("White 66.67%");
  }

  @ParameterizedTest
  @CsvSource({"count, '0 drawn, 16 unfinished'", "solve, the game is unfinished"})
  void anUnfinishedGameIsNoDraw(String command, String words) {
    String givenUp =
        "rule \"given up\" agenda-group \"judge\" when Phase( round >= 4 ) then insert( Outcome.unfinished() ); end";
    assertThat(nim(command, "start: 10", givenUp).out()).contains(words);
  }

  @Test
  void aGameThatNeverRepeatsAndNeverEndsIsRefused() {
    String onlyOne =
        """
        rule "no two" agenda-group "ban" when $turn : Turn( $p : player )
        then modify( $turn ) { ban( Move.word( $p, "two" ), "no" ) } end
        """;
    assertThat(nim("count", "start: -1", onlyOne).err())
        .contains("over 10,000 moves, and perhaps for ever");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      start: 10                               | White wins
      start: 10, shown: false, compared: true | White wins
      start: 10, compared: false              | it is a draw
      start: 10, shown: false                 | it is a draw
      """)
  void aRepeatedPositionHasTheSameCountersButForTallies(String heap, String result) {
    assertThat(nim("solve", heap, THREEFOLD).out()).contains(result);
  }

  @Test
  void checkDoubtsAChessPositionThatNoGameReaches() {
    Path board = Games.write(folder.resolve("b.yaml"), "game: chess\ngrid: P6k/8/8/8/8/8/8/7R");
    Cli check = Cli.run("check", board);
    assertThat(check.out() + check.err())
        .contains(
            "White has no king", "b.yaml:2:7: warning: the pawn on a8", "can take the king on h8");
  }

  @Test
  void aPackThatAddsThePhaseOfReviewItselfStillLoads() {
    Games.write(
        folder.resolve("p/pack.yaml"),
        "phases: [{name: review-board, after: judge, runs: on-request}]");
    assertThat(Cli.run("play", "chess", "--moves", "e4", "--rules", folder.resolve("p")).status())
        .isZero();
  }

  @Test
  void checkAnswersOfTheLargestBoardOfGo() {
    assertThat(
            Cli.run("check", Games.write(folder.resolve("b.yaml"), "{game: go, size: 64x64}"))
                .out())
        .contains("b.yaml: ok");
  }
}
