package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.facts.Question;
import ruleboard.facts.robots.Card;
import ruleboard.game.Games;
import ruleboard.game.TypedAnswer;

class PlayCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a1 a2 b1 b2 c1             | won        | X    | 5 | X won after 5 moves.
      A1, a2, B1                 | unfinished | null | 3 | it is O's turn
      a1 b1 c1 b2 a2 c2 b3 a3 c3 | draw       | null | 9 | The game is a draw
      """)
  void movesArePlayedAndNoMore(
      String moves, String result, String winner, int turns, String words) {
    JsonNode json = Cli.run("play", "tic-tac-toe", "--moves", moves, "--json").json();
    assertThat(json.get("result").asText()).isEqualTo(result);
    assertThat(json.get("winner").asText()).isEqualTo(winner);
    assertThat(json.get("turns").asInt()).isEqualTo(turns);
    assertThat(Cli.run("play", "tic-tac-toe", "--moves", moves).out()).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --moves   | a1 a1             | move 2, "a1", is refused: a1 cannot be played: it is taken
      --moves   | a1 a2 b1 b2 c1 c2 | move 6, "c2", is refused: the game is over
      --players | human,robot       | did you mean "bot"?
      --players | bot               | for 2 players (X, O), not 1
      --phase   | juge              | did you mean "judge"?
      --robot   | 7                 | has no player "7"
      --rules   | gravty            | did you mean "gravity"?
      --set     | lin=4             | did you mean "line"?
      --set     | line=0            | 1 to 256
      """)
  void aBadCallIsRefusedWithItsCause(String option, String value, String message) {
    Cli run = Cli.run("play", "tic-tac-toe", option, value);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).doesNotContain("\tat ");
  }

  @Test
  void aMistypedAnswerIsAskedAgain() {
    Cli run =
        Cli.typing(
            "z9\n\nhint\na\nb\nA5\nb5\na\nb\na\n",
            "play",
            "four-in-a-row",
            "--players",
            "human,human");
    assertThat(run.out())
        .containsSubsequence(
            "z9 is off the board",
            "Type one of the options",
            "A bot would pick",
            "1. X plays a6",
            "X won after 7 moves.");
  }

  @Test
  void theEndOfInputEndsTheGameCleanly() {
    Cli run = Cli.typing("b2\n", "play", "tic-tac-toe", "--players", "human,bot", "--json");
    assertThat(run.status()).isZero();
    assertThat(run.json().get("turns").asInt()).isEqualTo(2);
    assertThat(run.err()).contains("X: Your move");
  }

  @Test
  void aPersonSeesTheirHandTheirLocksAndWhatHappened() {
    String course =
        "{game: roborally, size: 21x21, flags: [a1], docks: [k11], settings: {start-damage: 5}}";
    Path board = Games.write(folder.resolve("open.yaml"), course);
    Cli run =
        Cli.typing(
            "maybe\nn\n1 1 2 3\n1 2 3\n1 2 3 4\n\n",
            "play",
            board,
            "--players",
            "human",
            "--seed",
            "2");
    assertThat(run.out())
        .containsSubsequence(
            "Power down next round? [y/N]",
            "not among the options",
            "The hand of robot 1:",
            "4) ",
            "is picked twice",
            "takes 4, not 3",
            "Round 1, register 1",
            "robot 1 plays ",
            "robot 1 has 1 register locked",
            "Register 5 is locked: ",
            "unfinished after 1 round");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 1 2",
        "312",
        "3,1, 2",
        "move2 700 left 70 move1 490",
        "MOVE2, left, move1 490",
        "move2 1 2"
      })
  void aProgramIsTypedByNumberOrByName(String typed) {
    List<Card> hand = List.of(new Card("left", 70), new Card("move1", 490), new Card("move2", 700));
    List<String> picks =
        TypedAnswer.read(Question.pickInOrder("1", "program", "", 3, hand), typed).picks();
    assertThat(picks)
        .extracting(pick -> pick.split(" ")[0].toLowerCase(Locale.ROOT))
        .containsExactly("move2", "left", "move1");
  }

  @Test
  void theSameSeedGivesTheSameGame() {
    Object[] args = {"play", "crossfire", "--players", "bot,random,random", "--seed", 5};
    String game = Cli.run(args).out();
    assertThat(game).isEqualTo(Cli.run(args).out()).contains("counts flag 1", "Robot 1 won");
  }

  @Test
  void anExplanationIsNarrowedToARobotARoundAndAPhase() {
    Cli run =
        Cli.run(
            "play",
            "first-steps",
            "--players",
            "random,random",
            "--seed",
            1,
            "--robot",
            2,
            "--round",
            1,
            "--phase",
            "cards");
    assertThat(run.out().lines().filter(line -> line.startsWith("Round")))
        .isNotEmpty()
        .allMatch(line -> line.matches("Round 1, register \\d, phase cards"));
    assertThat(run.out())
        .containsPattern(
            "\"a robot steps one square\" \\(.*movement.drl:\\d+\\)\\R +robot 2: \\w\\d+ -> ")
        .doesNotContain("robot 1's card");
  }

  @Test
  void flipsAreTold() {
    assertThat(Cli.run("play", "othello", "--moves", "d3").out())
        .containsSubsequence("1. X plays d3", "X takes d4");
  }

  @Test
  void aGameThatTheRulesNeverEndIsGivenUp() {
    String drl =
        "rule \"a move marks its square and closes it\" agenda-group \"move\" when $a : Answer() then delete( $a ); end";
    Path rule = Games.write(folder.resolve("idle.drl"), drl);
    Cli run =
        Cli.run("play", "tic-tac-toe", "--players", "random,random", "--rules", rule, "--json");
    assertThat(run.json().get("result").asText()).isEqualTo("unfinished");
  }

  @Test
  void aScenariosPackIsNeverAFolderInTheWorkingDirectory() throws Exception {
    Games.write(folder.resolve("misere/misere.drl"), "this is not DRL");
    Games.write(
        folder.resolve("stories/misere.feature"),
        """
        Feature: Misere
          Scenario: A line loses
            Given the board "tic-tac-toe"
            And the rules "misere"
            When the moves "a1 a2 b1 b2 c1" are played
            Then O has won
        """);
    assertThat(OwnProcess.start(folder, "test", "stories").finish().out())
        .contains("1 passed, 0 failed");
  }

  @Test
  void rulesAreNeverTakenFromTheWorkingDirectoryAndCannotSpoilTheJson() throws Exception {
    String drl =
        "rule \"r\" when Move() then System.out.println( \"noise\" ); insert( Outcome.draw() ); end";
    Games.write(folder.resolve("rules/lines/gravity/gravity.drl"), drl);
    Games.write(folder.resolve("gravity/gravity.drl"), drl);
    Cli plain =
        OwnProcess.start(folder, "play", "four-in-a-row", "--moves", "a6", "--json").finish();
    assertThat(plain.json().get("result").asText()).isEqualTo("unfinished");
    Cli asked =
        OwnProcess.start(
                folder, "play", "four-in-a-row", "--moves", "a6", "--json", "--rules-dir", "rules")
            .finish();
    assertThat(asked.json().get("result").asText()).isEqualTo("draw");
    assertThat(asked.err()).contains("noise");
  }
}
