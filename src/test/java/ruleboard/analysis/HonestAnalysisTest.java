package ruleboard.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.cli.Cli;
import ruleboard.game.Games;

class HonestAnalysisTest {
  @TempDir Path folder;

  @Test
  void aPositionIncludesItsOpenQuestion() {
    Games.write(folder.resolve("rules/g/pack.yaml"), "model: marks\nphases: [move]");
    Games.write(
        folder.resolve("rules/g/g.drl"),
        """
        rule "piece" agenda-group "move" when Phase( opening ) then insert( Question.pickOne( "X", "move", "?", List.of( "a", "b" ) ) ); end
        rule "goal" agenda-group "move" when $a : Answer( pick in ( "a", "b" ) ) then
          insert( Question.pickOne( "X", "move", "?", $a.getPick().equals( "a" ) ? List.of( "X", "O" ) : List.of( "O" ) ) ); delete( $a ); end
        rule "over" agenda-group "move" when $a : Answer( pick in ( "X", "O" ) ) then insert( Outcome.wonBy( (String) $a.getPick() ) ); end
        """);
    Path board = Games.write(folder.resolve("b.yaml"), "game: g\nsize: 3x1");
    assertThat(
            Cli.run("count", board, "--rules-dir", folder.resolve("rules"), "--json")
                .json()
                .get("games")
                .asInt())
        .isEqualTo(3);
    assertThat(
            Cli.run("solve", board, "--rules-dir", folder.resolve("rules"), "--json")
                .json()
                .get("winner")
                .asText())
        .isEqualTo("X");
  }

  @Test
  void checkGoesByTheLoadedRules() {
    Path board =
        Games.write(
            folder.resolve("tiny.yaml"), "game: roborally\nsize: 4x4\nflags: [a1]\ndocks: [d4]");
    Path late =
        Games.write(
            folder.resolve("late.drl"),
            """
        rule "a robot counts its next flag" agenda-group "flags"
        when Phase( round >= 2 ) $robot : Robot( $at : at, $flags : flags ) Flag( at == $at, number == $flags + 1 )
        then modify( $robot ) { setFlags( $flags + 1 ) } end
        """);
    assertThat(Cli.run("check", board, "--rules", late).status()).isZero();
    Cli noWin = Cli.run("check", board, "--without", "the first robot to count the last flag wins");
    assertThat(noWin.out() + noWin.err()).containsIgnoringCase("nobody can win");
  }

  @Test
  void solveDoesNotClaimPerfectPlayAgainstJavasLuck() {
    Path luck =
        Games.write(
            folder.resolve("luck.drl"),
            "rule \"luck\" when Move() eval( Math.random() < 0.2 ) then insert( Outcome.draw() ); end");
    assertThat(Cli.run("solve", "tic-tac-toe", "--rules", luck).err()).contains("not decided");
  }
}
