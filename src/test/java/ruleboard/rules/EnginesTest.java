package ruleboard.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.cli.Cli;
import ruleboard.facts.Outcome;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.save.Recording;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.RuleOptions;

class EnginesTest {
  private static final String COUNTER =
      """
      declare Tally @lasting n : int end
      rule "tally" agenda-group "setup" when then insert( new Tally( 0 ) ); end
      """;

  @TempDir Path folder;

  private Game with(String drl) {
    return Game.load("tic-tac-toe", Games.withDrl(folder, drl));
  }

  private String pack(String drl) {
    return Games.write(folder.resolve("house.drl"), drl).toString();
  }

  private static List<String> fired(Game game, String rule) {
    Recording recording = new Recording(game, List.of(Seat.RANDOM, Seat.RANDOM), 1);
    return Stream.of("a1", "b1", "a2")
        .flatMap(
            move ->
                recording
                    .choose(Choice.of(recording.state().questions().get(0), move))
                    .events()
                    .stream())
        .filter(event -> event.rule().name().equals(rule))
        .map(event -> event.phase() + event.round())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Move() then insertLogical( new Line( "X" ) ); | insertLogical
      Integer() from accumulate( Move(), init( int n = 0; ), action( n++; ), result( n ) ) then | init, action and result
      Move( chance.below( 1 ) > 0 ) then           | chance in its condition
      """)
  void whatCannotBeGeneratedStillPlaysAndIsNamed(String body, String construct) {
    String rules = pack("rule \"odd\" agenda-group \"judge\" when\n" + body + "\nend\n");
    assertThat(
            Cli.run(
                    "playtest",
                    "tic-tac-toe",
                    "--rules",
                    rules,
                    "--games",
                    "2",
                    "--players",
                    "random,random",
                    "--json")
                .json()
                .get("engine")
                .asText())
        .isEqualTo("drools");
    Cli refused = Cli.run("count", "tic-tac-toe", "--rules", rules, "--engine", "compiled");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("house.drl:2:", "\"odd\"", construct);
    assertThat(Cli.run("check", "tic-tac-toe", "--rules", rules).err())
        .contains("house.drl:2:", "slower");
  }

  @ParameterizedTest
  @CsvSource({"auto, compiled", "drools, drools", "compiled, compiled", "both, both"})
  void jsonNamesTheEngineThatDidTheWork(String asked, String used) {
    JsonNode json =
        Cli.run("count", "tic-tac-toe", "--depth", "3", "--engine", asked, "--json").json();
    assertThat(json.get("engine").asText()).isEqualTo(used);
    assertThat(json.get("paths").get(3).asInt()).isEqualTo(504);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Move( $at : at ) then int n = 1 / ($at.row() - $at.row());",
        "$tally : Tally( n >= 0 ) then modify( $tally ) { setN( $tally.getN() + 1 ) }",
        "Move( player.substring( 9 ) == \"x\" ) then"
      })
  void aFaultIsNamedAlikeInBothEngines(String body) {
    Game game = with(COUNTER + "rule \"bad\" agenda-group \"judge\" when\n" + body + "\nend");
    List<String> messages =
        Stream.of(EngineChoice.DROOLS, EngineChoice.COMPILED)
            .map(
                engine ->
                    catchThrowableOfType(
                            RuleFaultException.class,
                            () -> Games.playedOut(game.withEngine(engine), 2, 1))
                        .getMessage())
            .toList();
    assertThat(messages.get(1)).isEqualTo(messages.get(0)).contains("\"bad\"", "house.drl:");
  }

  @Test
  void whereOnlyGeneratedCodeFailsTheEnginesDiffer() {
    Game game =
        with(
            """
        function void inDroolsAlone() {
            for ( StackTraceElement frame : new Throwable().getStackTrace() ) {
                if ( frame.getClassName().endsWith( "GeneratedRules" ) ) throw new IllegalStateException( "not here" );
            }
        }
        rule "choosy" agenda-group "judge" when Phase( round == 2 ) then inDroolsAlone(); end
        """);

    assertThatThrownBy(() -> Games.playedOut(game.withEngine(EngineChoice.BOTH), 2, 1))
        .hasMessageContainingAll(
            "the engines differ in the phase judge of move 2", "generated code fails", "not here");
    assertThat(game.handovers()).isZero();
    assertThat(Games.playedOut(game.withEngine(EngineChoice.COMPILED), 2, 1))
        .isEqualTo(Games.playedOut(game.withEngine(EngineChoice.DROOLS), 2, 1));
    assertThat(game.handovers()).isOne();
  }

  @Test
  void aDifferenceNamesItsStepAndRule() {
    String rules =
        pack(
            COUNTER
                + """
        rule "clock" agenda-group "judge" when Phase( round == 2 ) $tally : Tally() then
            modify( $tally ) { setN( (int) System.nanoTime() ) }
        end
        """);
    Cli run =
        Cli.run("play", "tic-tac-toe", "--rules", rules, "--moves", "a1 b1", "--engine", "both");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains("the engines differ in the phase judge of move 2", "\"clock\"", "house.drl:3");
  }

  @ParameterizedTest
  @EnumSource(names = {"DROOLS", "COMPILED"})
  void aBlockerThatComesAndGoesUnseenDoesNotFireARuleAgain(EngineChoice engine) {
    Game game =
        with(
            """
        declare Blocker end
        rule "free" agenda-group "judge" when not Blocker() then end
        rule "both" agenda-group "judge" salience -1 when then Blocker it = new Blocker(); insert( it ); delete( it ); end
        """);
    assertThat(fired(game.withEngine(engine), "free"))
        .containsExactly("judge1", "judge2", "judge3");
  }

  @ParameterizedTest
  @EnumSource(names = {"DROOLS", "COMPILED"})
  void anAccumulateFiresAgainWhenItsFactsChangeAndItsResultDoesNot(EngineChoice engine) {
    Game game =
        with(
            COUNTER
                + """
        rule "sum" agenda-group "judge" when Phase( round == 1 ) accumulate( Tally( $n : n ); $sum : sum( $n ) ) then end
        rule "zero" agenda-group "judge" salience -1 when then insert( new Tally( 0 ) ); end
        """);
    assertThat(fired(game.withEngine(engine), "sum")).containsExactly("judge1", "judge1");
  }

  @Test
  void aGatheredFactThatIsSortedToAnotherPlaceDoesNotFireARuleAgain() {
    Game game =
        with("""
        declare Coin @lasting n : int end
        declare Purse @lasting paid : int end
        rule "coins" agenda-group "setup" when then insert( new Coin( 2 ) ); insert( new Coin( 1 ) ); insert( new Purse( 0 ) ); end
        rule "pay" when $purse : Purse() $all : List() from collect( Coin() ) Coin( n == 1 ) from $all.subList( 0, $all.size() ) not Line( player == "nobody" )
        then modify( $purse ) { setPaid( $purse.getPaid() + 1 ) } end
        """)
            .withEngine(EngineChoice.BOTH);
    assertThat(Games.playedOut(game.quiet(), 2, 1).isOver()).isTrue();
  }

  @Test
  void aGatheredListIsInTheOrderThatItsFactsHaveNow() {
    Game game =
        with("""
        declare Coin @lasting n : int end
        rule "coins" agenda-group "setup" when then insert( new Coin( 2 ) ); insert( new Coin( 1 ) ); end
        rule "low first" when $all : List() from collect( Coin() ) Turn( $player : player )
        then if ( $player == "O" && ((Coin) $all.get( 0 )).getN() == 1 ) insert( Outcome.unfinished() ); end
        """)
            .withEngine(EngineChoice.BOTH);
    assertThat(Games.playedOut(game.quiet(), 2, 1).outcome()).contains(Outcome.unfinished());
  }

  @Test
  void aFunctionMayHaveTheNameOfOneOfTheEnginesMethods() {
    Game game =
        with(COUNTER
                + """
        function int scan( int n ) { return n + 7; }
        rule "sum" agenda-group "judge" when
            accumulate( Tally( $n : n ); $sum : sum( scan( $n ) + board.width() ); $sum == 10 )
        then end
        """)
            .withEngine(EngineChoice.COMPILED);
    assertThat(fired(game, "sum")).hasSize(3);
    assertThat(game.handovers()).isZero();
  }

  @Test
  void gamesThatShareTheirRulesEachGoByTheirOwnSettings() {
    RuleOptions house =
        Games.withDrl(
            folder,
            """
        rule "short" agenda-group "judge" when Phase( settings.number( "line" ) == 2, round > 1 ) then end
        """);
    for (String line : List.of("3", "2", "3", "2")) {
      Game game =
          Game.load("tic-tac-toe", house.withSetting("line", line))
              .withEngine(EngineChoice.COMPILED);
      assertThat(fired(game, "short")).hasSize(line.equals("2") ? 2 : 0);
      assertThat(game.handovers()).isZero();
    }
  }

  @Test
  void aPhaseThatAFunctionMakesIsLeftToDrools() {
    Game game =
        with(
            """
        function Object other() { return new Phase( "other", 0, 0 ); }
        rule "feigns" agenda-group "judge" when Phase( round == 2 ) then insert( other() ); end
        rule "sees" agenda-group "judge" when Phase() Phase( name == "other" ) then insert( Outcome.unfinished() ); end
        """);
    State end = Games.playedOut(game.withEngine(EngineChoice.COMPILED), 2, 1);
    assertThat(end.outcome()).contains(Outcome.unfinished());
    assertThat(game.handovers()).isOne();
  }

  @Test
  void thereIsNoLimitOnTypesOrRules() {
    String drl =
        IntStream.range(0, 70)
            .mapToObj(
                step ->
                    "declare Step%d end rule \"step %1$d\" agenda-group \"judge\" when %s then insert( new Step%1$d() ); end%n"
                        .formatted(step, step == 69 ? "" : "Step" + (step + 1) + "()"))
            .collect(joining());
    Game game = with(drl).withEngine(EngineChoice.BOTH);
    assertThat(fired(game, "step 0")).hasSize(3);
    assertThat(game.handovers()).isZero();
  }

  @Test
  @Tag("deep")
  void checkSaysWhenTheRulesOverflowTheGeneratedClass() {
    String drl =
        IntStream.range(0, 4000)
            .mapToObj(
                "rule \"r%d\" agenda-group \"judge\" when Phase( round == 99 ) Move() then end%n"
                    ::formatted)
            .collect(joining());

    Cli check = Cli.run("check", "tic-tac-toe", "--rules", pack(drl));

    assertThat(check.status()).isZero();
    assertThat(check.err()).contains("more than one generated class can hold", "slower");
  }
}
