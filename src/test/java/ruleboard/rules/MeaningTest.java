package ruleboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.board.BadInputException;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.MoveReader;
import ruleboard.game.State;
import ruleboard.pack.EngineChoice;

/** A rule does what it says, in both engines, or is refused at its line. */
class MeaningTest {
  private static final String BOX =
      """
      import static java.lang.Math.*
      declare Lid n : int end
      declare Tin extends Lid shiny : boolean end
      declare Box n : int ratio : double word : String none : String thing : Object items : List
        lid : Lid lost : Lid way : Direction map : java.util.Map round : int
      end
      declare Nothing n : int end
      function boolean isNamed( String one, String other ) { return one == other; }
      rule "a box" agenda-group "judge" salience 100 when then
        insert( new Box( 4, 1.5, new String( "hold" ), null, 1000, new java.util.ArrayList( List.of( 1, 2 ) ),
          new Tin( 7, true ), null, Direction.EAST, java.util.Map.of( "a", 3 ), 9 ) );
        insert( new Lid( 1 ) );
        insert( new Lid( 2 ) );
      end
      """;
  private static final int FIRST_LINE = (int) BOX.lines().count() + 1;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      true  @ Box( word == ( n >= 20 ? "roll" : "hold" ) )
      false @ Box( word == ( n >= 20 ? "hold" : "roll" ) )
      true  @ Box( n > 3 ? word == "hold" : false, $x : n > 3 ? 10 : 20 ) eval( $x == 10 )
      true  @ Box( $x : n + 1, $y : $x * 2 > 9, $z : n & 1 ) eval( $x == 5 && $y == 10 && $z == 0 )
      true  @ Lid( n == 2, $two : n ) Box( $sum : n + $two ) Lid( n == $sum - 5 )
      false @ accumulate( Lid( $n : n ); $mean : average( $n ) ) Lid( n == $mean )
      true  @ accumulate( Lid( $n : n ); $sum : sum( $n ), $all : count(); (double) $sum / $all == 1.5 )
      true  @ accumulate( Box( $r : ratio ); $most : max( $r ) ) eval( $most * 2 == 3 )
      true  @ Box( n / 8 == 0, (double) n / 8 == 0.5, 7 / 2 == 3, ratio != 1, 1.50B == ratio )
      false @ Box( 9007199254740993L == 9007199254740992L + n - 4 )
      true  @ Box( round == 9, round( ratio ) == 2, PI > 3 )
      true  @ Box( $w : word, $t : thing ) eval( $w == "hold" && $t == 1000 && isNamed( $w, "hold" ) )
      true  @ Box( $l : items ) eval( $l.stream().anyMatch( each -> each == Integer.valueOf( 2 ) ) )
      true  @ Box( thing > 999, thing + 1 == 1001, thing != "1000", items[ 1 ] == 2L, map[ "a" ] == 3, map.a == 3 )
      true  @ Box( n > 1 && < 5, n ( < 0 || > 3 && < 5 ), n == 1 || == 4, $n : n > 3 && != 5 )
      false @ Box( n > 9 && word == "a" || == "hold" )
      true  @ Box( n in ( 3, 2 + 2 ), n not in ( 1, 2 ), 2 memberOf items, items not contains 3, items contains 1.0 )
      true  @ Box( word matches "h.*", none not matches "h.*", word str[startsWith] "ho", word contains 'ol', word str[length] 4 )
      true  @ Box( word.charAt( 0 ) == 'h', word.indexOf( 'o' ) == 1, word != 'h', word == 'hold', way == "east" )
      true  @ Box( lid!.n == 7, lid#Tin.shiny, lid.( n > 6, n < 8 ), lid instanceof Tin, lid.shiny )
      false @ Box( ( !true || !true ) && null == -7 )
      false @ Box( lost!.n != 7 )
      false @ Box( $n : lost!.n )
      true  @ Box( lost!.n == 1 || n == 4, eval( n == 4 ), new Lid( 3 ).n == 3 )
      false @ Box( $w : word ) Box( none == $w, none.length() > 0 )
      false @ Nothing() Box( none.length() > 0 )
      true  @ Box( $n := n ) Box( $n := round - 5 ) Lid( 2; )
      true  @ forall( $it : Nothing() Nothing( this == $it, n > 0 ) ) forall( Nothing( n > 0 ) )
      true  @ forall( Lid( n > 0, n < 3 ) ) not ( forall( Lid( n > 0, n < 2 ) ) )
      true  @ Box( $l : items ) $all : List() from collect( Integer( this > 1 ) from $l ) eval( $all.equals( List.of( 2 ) ) )
      true  @ ( Lid( n == 2, $v : n ) or Box( n > 9, $v : n ) ) accumulate( Lid( $a : n ) and Lid( n > $a ); $s : sum( $a + $v ); $s == 3 )
      true  @ Integer( this == 3 ) from accumulate( Lid( $n : n ), init( int s = 0; ), action( s += $n; ), result( s ) )
      true  @ Box( $i : /items[ this > 1 ] ) eval( $i == 2 )
      """)
  void aConditionMeansWhatItSays(boolean holds, String condition) {
    assertThat(isWon(rule(condition, "insert( Outcome.wonBy( \"X\" ) );"))).isEqualTo(holds);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      Box( n == "4" )                                    @ a number is never equal to a text
      Move( at == "a1" )                                 @ a Square is never equal to a text
      Box( way == "eats" )                               @ did you mean "EAST"?
      Box( word > 3 )                                    @ > cannot stand between a text and a number
      Box( 0 < n && < 5 )                                @ this goes on to compare 0
      Box( n = 4 )                                       @ == compares
      Box( n + 1 )                                       @ a test must be true or false
      Box( $both : lid#Tin.shiny && n > 1 )              @ write $both : ( … ) for all of it
      Box( thing.n > 1 )                                 @ say what type the value is
      Box( word.substring( "a" ) == "" )                 @ substring takes ( int )
      Box( $n : n ) Lid( $n : n )                        @ $n has a value already
      ( Box( $v : n ) or Box( $v : ratio ) ) eval( $v > 1 ) @ give both one type
      Box( $n : n ) Lid( $n / 3; )                       @ cannot hold arithmetic
      Box( items.stream().anyMatch( each -> true ) )     @ cannot hold a lambda
      Box( $n : n ) Lid() from $n                        @ so it is never Lid
      """)
  void whatHasNoClearMeaningIsRefusedAtItsLine(String condition, String message) {
    assertThatThrownBy(() -> load(rule(condition, "")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("house.drl:" + (FIRST_LINE + 1) + ":", message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if ( $n == 1 ) insert( new Lid( 0 ) ); else if ( $w.isEmpty() ) insert( new Lid( 0 ) ); else modify( $b ) { setRound( 0 ) }",
        "List.of( 1 ).forEach( each -> { int twice = each * 2; } ); modify( $b ) { setRound( 0 ) }",
        "List.of( $b ).forEach( each -> modify( each ) { setRound( 0 ) } );",
        "var left = switch ( $n ) { case 4 -> 0; default -> 1; }; modify( $b ) { setN( 4 ), setRound( left ) }",
        "if ( $w == \"hold\" && $b.getThing() == Integer.valueOf( 1000 ) ) modify( $b ) { setRound( 0 ) }; else delete( $b );",
        "if ( $b.getThing() == 1000 && -1.5 != $b.getThing() && 'a' == 97 ) modify( $b ) { setRound( 0 ) }",
        "Box same = $b; same.setRound( 0 ); update( same );",
        "$b.setRound( 0 ); modify( $b ) { setRatio( 2 ) }",
        "int chance = 0; /* modify( $b ) */ modify( $b ) { setRound( chance ) } // the end",
        "modify( $b ) { getItems().add( 3 ) }",
        "modify( $b.getItems() ) { add( 3 ) }",
        "$b.getItems().add( 3 ); modify( $b ) { setRatio( 2 ) }",
      })
  void aConsequenceMayHoldAnyJavaAndItsChangesAreSeen(String consequence) {
    String seeing =
        "rule \"sees\" agenda-group \"judge\" salience 9 when Box( round == 0 || items.size() == 3 ) then insert( Outcome.wonBy( \"X\" ) ); end\n";

    assertThat(isWon(rule("$b : Box( $n : n, $w : word ) not Outcome()", consequence) + seeing))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "eval( $b.getN() == 5 )",
        "Integer( this == 5 ) from $b.getN()",
        "eval( isNamed( $b.getWord(), \"go\" ) )"
      })
  void theEndOfAConditionIsUpToDate(String end) {
    String later =
        "rule \"later\" agenda-group \"judge\" salience -1 when $b : Box() then modify( $b ) { setN( 5 ), setWord( \"go\" ) } end\n";

    assertThat(isWon(rule("$b : Box() " + end, "insert( Outcome.wonBy( \"X\" ) );") + later))
        .isTrue();
  }

  @Test
  void saliencesBranchesQueriesAndMvelUseTheSameConditions() {
    String drl =
        """
        query halves( int of, int half ) Lid( half := n, n == of / 2 ) end
        rule "in order" agenda-group "judge" salience ( $n / 2 * 10 ) when Lid( $n : n ) not Nothing() then insert( new Nothing( $n ) ); end
        rule "branch" agenda-group "judge" enabled ( $n == 2.0 ) when Nothing( $n : n ) then insert( new Tin( $n, false ) ); end
        rule "named" agenda-group "judge" when Tin( !shiny ) if ( n / 4 == 0 ) do[ small ] Box( n > 9 ) then then[ small ] insert( "small" ); end
        rule "mvel" dialect "mvel" agenda-group "judge" when String() halves( 5, $half; ) Box( $x : n + 1 ) not Outcome() then
          if ( $x == 5 && $half == 2 ) { insert( Outcome.wonBy( "X" ) ); }
        end
        """;

    assertThat(isWon(drl)).isTrue();
  }

  @Test
  void theAdviceForAChangeToAListWorks() {
    String reader =
        "rule \"sees\" agenda-group \"judge\" when Box( items.size() == 3 ) then insert( Outcome.wonBy( \"X\" ) ); end\n";

    assertThatThrownBy(() -> load(rule("$b : Box()", "$b.getItems().add( 3 );") + reader))
        .hasMessageContaining("write modify( $b ) { getItems().add( ... ) }");
    assertThatThrownBy(() -> load(rule("Box( $all : items )", "$all.remove( 0 );") + reader))
        .hasMessageContaining("write modify( $fact ) { getItems().remove( ... ) }");
    assertThat(isWon(rule("$b : Box()", "modify( $b ) { getItems().add( 3 ) }") + reader)).isTrue();
  }

  @Test
  void aTextInAConsequenceIsNeverANumber() {
    assertThatThrownBy(
            () -> load(rule("Box( $w : word )", "if ( $w == 3 ) insert( new Lid( 0 ) );")))
        .hasMessageContainingAll("house.drl:" + (FIRST_LINE + 3), "String");
  }

  @Test
  void twoFieldsThatShareAListGoOnSharingIt() {
    Game game =
        load(
            """
        declare Twins @lasting one : List other : List end
        rule "shares" agenda-group "setup" when then List both = new java.util.ArrayList(); insert( new Twins( both, both ) ); end
        rule "adds" agenda-group "move" no-loop when Move() $twins : Twins() then modify( $twins ) { getOne().add( 1 ) } end
        rule "sees" agenda-group "judge" when Twins( other.size() == 2 ) then insert( Outcome.draw() ); end
        """);

    assertThat(Games.after(game, "a1").isOver()).isFalse();
    assertThat(Games.after(game, "a1 b1").isOver()).isTrue();
  }

  @Test
  void anAnnotationThatWouldHideNothingIsTold() {
    assertThatThrownBy(
            () -> load("declare Card @lasting player : String\n n : int @seenBy( player ) end"))
        .hasMessageContainingAll("house.drl:" + (FIRST_LINE + 1), "@seenBy is about a whole fact");
    assertThat(
            Game.warningsOn(
                    load("declare Card @lasting @secret( player ) player : String end").rulebook())
                .toString())
        .contains("@secret means nothing here");
  }

  @Test
  void aFractionIsNoMoveNumberWhereItIsAnOption() {
    Game game =
        load(
            """
        rule "asks" agenda-group "setup" when then insert( Question.pickOne( "X", "stake", "Stake?", List.of( 1.5, 5 ) ) ); end
        rule "hears" agenda-group "setup" when Answer( pick == 1.5 ) then insert( Outcome.draw() ); end
        """);

    assertThat(played(game, "1.5").isOver()).isTrue();
    assertThat(played(game, "1. 5").isOver()).isFalse();
  }

  private static State played(Game game, String typed) {
    State start = game.start(2, 1).state();
    return game.choose(
            start, MoveReader.of(game, typed).next(start.questions().stream().findFirst()).choice())
        .state();
  }

  private static String rule(String condition, String consequence) {
    return "rule \"mine\" agenda-group \"judge\" when\n%s\nthen\n%s\nend\n"
        .formatted(condition, consequence);
  }

  private Game load(String drl) {
    return Game.load("tic-tac-toe", Games.withDrl(folder, BOX + drl));
  }

  private boolean isWon(String drl) {
    Game game = load(drl);
    EngineChoice engine =
        game.obstacleToSpeed().isPresent() ? EngineChoice.DROOLS : EngineChoice.BOTH;
    return Games.after(game.withEngine(engine), "a1").isOver();
  }
}
