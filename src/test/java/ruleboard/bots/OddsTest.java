package ruleboard.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.cli.Cli;

/** What {@code solve} says of luck and secrets, against figures that are known. */
class OddsTest {
  @TempDir Path folder;

  private static void assertGives(double first, Cli run) {
    assertThat(run.status()).as(run.err()).isZero();
    JsonNode json = run.json();
    assertThat(json.get("result").asText()).isEqualTo("odds");
    assertThat(json.get("within").asDouble()).isLessThan(1e-4);
    assertThat(json.get("values").elements().next().asDouble()).isCloseTo(first, within(1e-4));
  }

  private static Cli solve(String call) {
    return Cli.run((Object[]) ("solve --json " + call).split(" "));
  }

  private Cli solveOwn(String drl, String manifest) {
    return Cli.run(
        Stream.concat(Stream.of("solve", "--json"), Packs.write(folder, drl, manifest).stream())
            .toArray());
  }

  @ParameterizedTest
  @CsvSource({"kuhn, -0.05556", "pig --set goal=10, 0.7094", "goofspiel --set cards=3, 0.5"})
  void aShippedGameHasItsKnownValue(String call, double first) {
    assertGives(first, solve(call));
  }

  /** OpenSpiel's game of one die each, with sixes wild, is worth -7/258 to the first bidder. */
  @Test
  @Tag("deep")
  void liarsDiceHasItsKnownValue() {
    assertGives(0.5 - 7.0 / 516, solve("liars-dice --set dice=1"));
  }

  @Test
  void nobodySeesASealedAnswer() {
    assertGives(0.5, solveOwn(Packs.PENNIES, ""));
  }

  @Test
  void nobodySeesWhatIsDrawnByLotAndNeverShown() {
    assertGives(0.25, solveOwn(Packs.GUESS, ""));
    assertGives(1, solveOwn(Packs.GUESS.replace("@bookkeeping", ""), ""));
  }

  @Test
  void aPlayerSeesTheirOwnSecretAndNoOther() {
    assertGives(1.0 / 3, solveOwn(Packs.BET, "played-for: stakes"));
    assertGives(0.5, solveOwn(Packs.BET.replace("@seenBy( player )", ""), "played-for: stakes"));
  }

  @Test
  void whatWasShownForAMomentIsRemembered() {
    String glimpse =
        """
        declare Shown @lasting top : int end
        rule "a glimpse" agenda-group "setup" when Stock( $top : top, top < 2 ) then insert( new Shown( $top ) ); end
        rule "gone again" agenda-group "turn" when $shown : Shown() then delete( $shown ); end
        """;

    assertGives(0.75, solveOwn(Packs.GUESS + glimpse, ""));
  }

  @Test
  void luckBeforeAQuestionInMidPhaseStaysAsItFell() {
    String drl =
        """
        declare Toss side : int end
        rule "toss" agenda-group "bid" when Phase( opening ) then
          int side = chance.below( 3 );
          insert( new Toss( side ) );
          insert( Question.pickOne( "Ann", "call", "It is " + side, List.of( 0, 1 ) ).atOnce() );
        end
        rule "right wins" agenda-group "bid" when Toss( $side : side ) Answer( $call : number )
        then insert( Outcome.wonBy( $side == $call ? "Ann" : "Bob" ) ); end
        """;

    assertGives(2.0 / 3, solveOwn(drl, ""));
    assertGives(1.0 / 3, solveOwn(drl.replace("\"It is \" + side", "\"Which?\""), ""));
  }

  @ParameterizedTest
  @CsvSource({
    "goofspiel, too large",
    "liars-dice, too large",
    "hearts, only a game of two",
    "kuhn --moves bet, leave out --moves"
  })
  void whatCannotBeSolvedIsNotDecided(String call, String why) {
    Cli run = solve(call);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("not decided", why);
  }
}
