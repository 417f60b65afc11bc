package ruleboard.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.cli.Cli;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.pack.RuleOptions;
import ruleboard.scenario.export.FeatureExport;

class FeatureExportTest {
  private static final String SPIN =
      """
      rule "a robot may spin"
        agenda-group "%s"
      when
        Phase( opening )
        Robot( onBoard, $player : player )
      then
        insert( Question.pickOne( $player, "spin", "Spin?", List.of( "no", "yes, \\"left\\"" ) ) );
      end
      rule "a robot spins"
      when
        $answer : Answer( kind == "spin", pick != "no", $player : player )
        $robot : Robot( player == $player )
      then
        modify( $robot ) { setFacing( $robot.getFacing().turned( chance.roll( 3 ) ) ) }
        delete( $answer );
      end
      """;
  private static final String EXTRA_MARK =
      """
      rule "a player may take a corner"
        agenda-group "judge"
        salience 10
      when
        Phase( opening )
        Turn( $player : player )
      then
        insert( Question.yesOrNo( $player, "corner", "Take a1?" ) );
      end
      rule "a player takes a corner"
      when
        $answer : Answer( kind == "corner", yes, $player : player )
        $grid : Grid()
      then
        modify( $grid ) { setMarks( $grid.getMarks().with( Square.of( "a1" ), $player ) ) }
        delete( $answer );
      end
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "tic-tac-toe, 2",
    "four-in-a-row, 2",
    "othello, 2",
    "first-steps, 1",
    "first-steps, 4",
    "hazard-hall, 4",
    "long-haul, 8"
  })
  void randomGamesPassAsTheyAreWritten(String board, int players) {
    assertThat(assertExports(Game.load(board), players, 2)).contains("the board \"" + board + "\"");
  }

  @Test
  void aGameMayStopAfterAnyChoice() {
    Game game = Game.load("first-steps");
    List<Choice> choices = play(game, 2, 5, 16);
    for (int count = 0; count <= choices.size(); count++) {
      Scenarios.write(
          folder,
          count + ".feature",
          FeatureExport.whole(game, 2, 5, choices.subList(0, count), folder));
    }
    Scenarios.assertPasses(Cli.run("test", folder));
  }

  @ParameterizedTest
  @ValueSource(strings = {"setup", "power-down", "deal", "program", "gears", "respawn"})
  void aPacksOwnQuestionsAreAnswered(String phase) {
    Path pack = Scenarios.write(folder, "house/spin.drl", SPIN.formatted(phase));
    String text =
        assertExports(Game.load("first-steps", RuleOptions.NONE.withPack(pack.toString())), 3, 1);
    assertThat(text).contains("the rules \"./house/spin.drl\"", "answers \"spin\" with");
  }

  @Test
  void aPackMayAskInAGameOfMarks() {
    Path pack = Scenarios.write(folder, "corner.drl", EXTRA_MARK);
    Game game = Game.load("four-in-a-row", RuleOptions.NONE.withPack(pack.toString()));
    assertThat(assertExports(game, 2, 1)).contains("answers \"corner\" with \"yes\"");
    String anywhere = FeatureExport.whole(game, 2, 1, play(game, 2, 1, 3), null);
    Scenarios.assertPasses(Scenarios.runFeature(folder.resolve("elsewhere"), anywhere));
  }

  @Test
  void optionsAreNamedAndAShippedBoardIsNotCopied() {
    RuleOptions options =
        RuleOptions.NONE
            .withPack("moving-flags")
            .withoutRule("a gear turns its robot")
            .withSetting("lives", "9");
    assertThat(assertExports(Game.load("roundabout", options), 2, 1))
        .contains(
            "the board \"roundabout\"",
            "the rules \"moving-flags\"",
            "the rule \"a gear turns its robot\" is switched off",
            "the setting \"lives\" is \"9\"");
  }

  @Test
  void anOwnBoardIsCopiedAndPassesAreMoves() {
    Path board =
        Scenarios.write(
            folder, "mine.yaml", "game: othello\ngrid: |\n  X O . .\n  . . . #\n  X O . .\n");
    Game game = Game.load(board.toString());
    assertThat(board.toFile().delete()).isTrue();
    assertThat(assertExports(game, 2, 1)).contains("game: othello", " pass ", "X has won");
  }

  @Test
  void aRoundBeginsFromATableAndNoticesAChangedRule() {
    Game game = Game.load("first-steps");
    String text = FeatureExport.round(game, 4, 1, play(game, 4, 1, 40), 2, folder);
    assertThat(text).contains("these robots:").doesNotContain("a game starts");
    assertThat(Scenarios.runFeature(folder, text, "--without", "a robot steps one square").status())
        .isNotZero();
    assertThat(Scenarios.runFeature(folder, text, "--without", "a robot takes its damage").status())
        .isEqualTo(1);
  }

  /** Exports a game whole and round by round, runs it all, and gives the whole. */
  private String assertExports(Game game, int players, long seed) {
    List<Choice> choices = play(game, players, seed, 70);
    String whole = FeatureExport.whole(game, players, seed, choices, folder);
    Scenarios.write(folder, "whole.feature", whole);
    for (int round = 1; round <= 3; round++) {
      Scenarios.write(
          folder,
          round + ".feature",
          FeatureExport.round(game, players, seed, choices, round, folder));
    }
    Scenarios.assertPasses(Cli.run("test", folder));
    return whole;
  }

  /** Picks at random even where there is a default, and answers open questions in any order. */
  private static List<Choice> play(Game game, int players, long seed, int most) {
    Random random = new Random(seed);
    List<Choice> choices = new ArrayList<>();
    State state = game.start(players, seed).state();
    while (!state.isOver() && choices.size() < most) {
      Question question = state.questions().get(random.nextInt(state.questions().size()));
      List<String> options = new ArrayList<>(question.optionNames());
      Collections.shuffle(options, random);
      boolean byDefault = question.getDefaults() != null && random.nextInt(5) == 0;
      Choice choice = Choice.of(question, options.subList(0, byDefault ? 0 : question.getCount()));
      choices.add(choice);
      state = game.choose(state, choice).state();
    }
    return choices;
  }
}
