package ruleboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.pack.RuleOptions;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.rules.load.RuleLoader;
import ruleboard.seam.Kit;
import ruleboard.seam.Kits;

class AuthorsRulesTest {
  private static final String COUNTER =
      """
      declare Tally
          @lasting
          player : String
          squares : List
      end
      rule "start" agenda-group "setup" when then
          insert( new Tally( "X", new java.util.ArrayList() ) );
      end
      rule "note" agenda-group "judge"
      when Move( player == "X", $at : at ) $tally : Tally( squares not contains $at )
      then
          List more = new java.util.ArrayList( $tally.getSquares() );
          more.add( $at );
          modify( $tally ) { setSquares( more ) }
      end
      rule "two marks win" when Tally( squares.size() == 2 ) not Outcome() then
          insert( Outcome.wonBy( "X" ) );
      end
      """;

  @TempDir Path folder;

  @Test
  void aLastingFactIsPartOfEachStateAndOfNoOther() {
    Game game = Game.load("tic-tac-toe", Games.withDrl(folder, COUNTER));
    State state = Games.after(game, "a1 b2");
    for (String move : List.of("c3", "c1")) {
      Step step = game.choose(state, Choice.of(state.questions().get(0), move));
      assertThat(step.state().winner()).contains("X");
      assertThat(step.events().toString())
          .contains("Tally of X: squares [a1] -> [a1, " + move + "]");
    }
    assertThat(Games.after(game, "a1 b2")).isEqualTo(state);
  }

  @Test
  void aFactThatIsNotLastingEndsWithItsPhase() {
    Game game = Game.load("tic-tac-toe", Games.withDrl(folder, COUNTER.replace("@lasting", "")));
    assertThat(Games.after(game, "a1 b2 c3").isOver()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "agenda-group \"judge\""})
  void aQuestionThatRestsOnALogicalFactIsAskedOnceHoweverTheGameIsPlayed(String group) {
    String drl =
        """
        declare Central player : String end
        rule "central" %s when Move( at.row() == 1, $player : player )
        then insertLogical( new Central( $player ) ); end
        rule "offer" agenda-group "judge" when Central( $player : player )
        then insert( Question.yesOrNo( $player, "resign", "Resign?" ) ); end
        """;
    RuleOptions options =
        Games.withDrl(folder, drl.formatted(group))
            .withoutRule("the turn passes to the next player");
    Game game = Game.load("tic-tac-toe", options);
    assertThat(Games.after(game, "b2").questions())
        .extracting(Question::getKind)
        .containsExactly("resign");
    assertThat(Games.after(game, "b2 no").questions())
        .extracting(Question::getKind)
        .containsExactly("move");
  }

  @Test
  void aRuleReplacesTheOneOfItsNameWhateverItsPackage() {
    String drl =
        "package my.own;\nrule \"a line ends the game\" when Line() then insert( Outcome.draw() ); end";
    Game game = Game.load("tic-tac-toe", Games.withDrl(folder, drl));
    assertThat(Games.after(game, "a1 a2 b1 b2 c1").outcome()).contains(Outcome.draw());
    assertThat(game.rules())
        .filteredOn(rule -> rule.replaces() != null)
        .singleElement()
        .satisfies(rule -> assertThat(rule.replaces().file()).endsWith("wins.drl"));
  }

  @Test
  void anEditTakesEffectOnTheNextLoad() {
    String drl = "rule \"r\" when Move() then insert( Outcome.wonBy( \"%s\" ) ); end";
    for (String winner : List.of("X", "O")) {
      Game game = Game.load("tic-tac-toe", Games.withDrl(folder, drl.formatted(winner)));
      assertThat(Games.after(game, "a1").winner()).contains(winner);
    }
  }

  @Test
  void theSameRulesAreCompiledOnce() {
    Rules first = RuleLoader.load(Game.load("tic-tac-toe").rulebook());
    assertThat(RuleLoader.load(Game.load("gomoku").rulebook())).isSameAs(first);
  }

  @Test
  void anUnknownRuleToSwitchOffSuggestsTheNearest() {
    assertThatThrownBy(
            () -> Game.load("tic-tac-toe", RuleOptions.NONE.withoutRule("a line ends the gme")))
        .hasMessageContaining("did you mean \"a line ends the game\"?");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, false"})
  void aFileIsReadAsPeopleSaveIt(String charset, boolean windows) throws IOException {
    String drl =
        "\ufeff// Første træk\nrule \"første\"\nwhen Move() then insert( Outcome.draw() ); end // slut";
    Path file =
        Files.write(
            folder.resolve("saved.drl"),
            drl.replace("\n", windows ? "\r\n" : "\r").getBytes(charset));
    Game game = Game.load("tic-tac-toe", RuleOptions.NONE.withPack(file.toString()));
    assertThat(Games.after(game, "a1").isOver()).isTrue();
    assertThat(game.rules().toString()).contains("\"første\" (" + file + ":2)");
  }

  @Test
  void thePageForAuthorsHasARowForEveryFact() throws IOException {
    String page =
        Files.readString(Path.of("docs/rule-authors.md"))
            + Files.readString(Path.of("docs/pieces.md"));
    for (Kit kit : Kits.all()) {
      assertThat(Vocabulary.of(kit).types())
          .filteredOn(type -> type != List.class)
          .allSatisfy(
              type ->
                  assertThat(page).containsPattern("(?m)^\\| `" + type.getSimpleName() + "[`.]"));
    }
  }
}
