package ruleboard.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.analysis.check.PathTrial;
import ruleboard.cli.Cli;
import ruleboard.facts.Fact;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.pack.RuleOptions;

/** An author's own facts, through each tool. */
class DeclaredFactsTest {
  private static final String SCORE =
      """
      declare Score @lasting player : String points : int end
      rule "score" agenda-group "judge" when Move( $p : player ) then insert( new Score( $p, 99 ) ); end
      """;
  @TempDir Path folder;

  private Path drl(String text) {
    return Games.write(folder.resolve("house.drl"), text);
  }

  private Game marks(String drl) {
    return Game.load("tic-tac-toe", Games.withDrl(folder, drl));
  }

  @Test
  void theyAreShownAndAreInTheJson() {
    assertThat(Cli.run("play", "tic-tac-toe", "--rules", drl(SCORE), "--moves", "a1").out())
        .contains("Score (points 99)");
    assertThat(
            Cli.run("play", "tic-tac-toe", "--rules", drl(SCORE), "--moves", "a1", "--json")
                .json()
                .get("facts")
                .toString())
        .contains("{\"type\":\"Score\",\"player\":\"X\",\"points\":99}");
  }

  @Test
  void replayNoticesAChangedValue() {
    Path saved = folder.resolve("game.yaml");
    Cli.run("play", "tic-tac-toe", "--rules", drl(SCORE), "--moves", "a1 b1", "--save", saved);
    assertThat(Cli.run("replay", saved, "--rules", drl(SCORE)).status()).isZero();
    Cli changed = Cli.run("replay", saved, "--rules", drl(SCORE.replace("99", "1")));
    assertThat(changed.status()).isEqualTo(1);
    assertThat(changed.out() + changed.err()).contains("Score of X");
  }

  @Test
  void aSavedGameOfFormatTwoOpens() {
    Path samples = Path.of("src/test/resources/saved");
    Cli run =
        Cli.run(
            "replay",
            samples.resolve("format-2-facts.yaml"),
            "--rules",
            samples.resolve("format-2-facts.drl"),
            "--json");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json().get("winners").toString()).isEqualTo("[\"X\",\"O\"]");
  }

  @Test
  void theyHoldFactsAndCollectionsAndASubtypeLasts() {
    Game game =
        marks(
            """
        import java.util.LinkedList
        declare Token @lasting n : int end
        declare Gold extends Token end
        declare Purse @lasting best : Token rest : LinkedList end
        rule "fill" agenda-group "setup" when then
          Gold gold = new Gold( 7 ); insert( gold ); insert( new Purse( gold, new LinkedList() ) ); end
        rule "spend" agenda-group "judge" when Move( player == "O" ) $gold : Gold( n == 7 ) Purse( best == $gold, rest.size() == 0 )
        then insert( Outcome.wonBy( "O" ) ); end
        """);
    assertThat(Games.after(game, "a1 b1").winner()).contains("O");
  }

  @Test
  void anOptionThatIsAFactIsTheSameFactOnEveryPath() {
    RuleOptions options =
        Games.withDrl(
            folder,
            """
        declare Gift @lasting @label( "{name}" ) name : String player : String end
        rule "lay out" agenda-group "setup" when then insert( new Gift( "ram", null ) ); insert( new Gift( "brakes", null ) ); end
        rule "offer" agenda-group "move" salience 10 when Phase( opening, round == 1 ) $all : List() from collect( Gift() )
        then insert( Question.pickOne( "X", "draft", "Take one", $all ) ); end
        rule "take" agenda-group "move" when $a : Answer( kind == "draft", $pick : pick ) $gift : Gift( this == $pick )
        then modify( $gift ) { setPlayer( "X" ) } delete( $a ); end
        """);
    Game game = Game.load("tic-tac-toe", options);
    assertThat(Games.after(game, "ram").listedFacts())
        .filteredOn(fact -> "X".equals(fact.owner()))
        .extracting(Fact::label)
        .containsExactly("ram");
    assertThat(new PathTrial(game, options).difference(2, 1, 20)).isEmpty();
  }

  @Test
  void aHiddenFactAndItsEventsReachOnlyItsOwner() {
    Game game = marks(SCORE.replace("@lasting", "@lasting @seenBy( player )"));
    State start = game.start(2, 1).state();
    Step step = game.choose(start, Choice.of(start.questions().get(0), "a1"));
    assertThat(step.viewOf("X").toString()).contains("points=99", "points 99");
    assertThat(step.viewOf("O").toString()).doesNotContain("99");
  }

  @Test
  void aChangeSaysWhoseItIs() {
    Game game =
        marks(
            """
        declare Pit @lasting at : Square seeds : int end
        rule "dig" agenda-group "setup" when then insert( new Pit( Square.of( "a1" ), 4 ) ); insert( new Pit( Square.of( "b1" ), 4 ) ); end
        rule "sow" agenda-group "judge" when Move( $at : at ) $pit : Pit( at == $at ) then modify( $pit ) { setSeeds( 5 ) } end
        """);
    State start = game.start(2, 1).state();
    assertThat(game.choose(start, Choice.of(start.questions().get(0), "b1")).events().toString())
        .contains("Pit on b1: seeds 4 -> 5");
  }

  @Test
  void aMarkThatMovesIsToldAsOneMove() {
    Path slide =
        drl(
            """
        rule "slide" agenda-group "judge" salience 50 when Phase( opening ) Move( player == "O", $at : at ) $grid : Grid()
        then modify( $grid ) { setMarks( $grid.getMarks().without( Square.of( "a1" ) ).with( Square.of( "c3" ), "X" ) ) } end
        """);
    assertThat(Cli.run("play", "tic-tac-toe", "--rules", slide, "--moves", "a1 b1").out())
        .contains("X moves from a1 to c3");
  }

  @Test
  void aConditionSeesThroughAFactAsItIsNow() {
    RuleOptions options =
        Games.withDrl(
            folder,
            """
        declare Perk @lasting robot : Robot end
        rule "give" agenda-group "setup" when $robot : Robot() then insert( new Perk( $robot ) ); end
        rule "ask" agenda-group "program" when Phase( opening ) Perk( robot.hand.size() > 0, $robot : robot )
        then insert( Question.yesOrNo( $robot.getPlayer(), "redeal", "A new hand?" ) ); end
        """);
    Game game = Game.load("first-steps", options);
    assertThat(Games.after(game, "no").questions())
        .extracting(Question::getKind)
        .contains("redeal");
    assertThat(new PathTrial(game, options).difference(2, 1, 20)).isEmpty();
  }

  @Test
  void aDecimalSettingIsRead() {
    Games.write(folder.resolve("odds/pack.yaml"), "settings: {odds: {default: 0.5}}");
    Games.write(
        folder.resolve("odds/odds.drl"),
        "rule \"r\" when Move( settings.decimal( \"odds\" ) > 0.7 ) then insert( Outcome.draw() ); end");
    RuleOptions options = RuleOptions.NONE.withPack(folder.resolve("odds").toString());
    assertThat(Games.after(Game.load("tic-tac-toe", options), "a1").isOver()).isFalse();
    assertThat(
            Games.after(Game.load("tic-tac-toe", options.withSetting("odds", "0.75")), "a1")
                .isOver())
        .isTrue();
  }
}
