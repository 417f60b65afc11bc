package ruleboard.kits.robots;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.board.Board;
import ruleboard.bots.Bots;
import ruleboard.cli.Cli;
import ruleboard.facts.Chance;
import ruleboard.facts.Fact;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Player;
import ruleboard.game.Playout;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.RuleOptions;

class OptionsTest {
  private static final List<String> COURSES =
      List.of(
          "spare-parts",
          "sleight-of-hand",
          "the-hunt",
          "relay",
          "escort",
          "roadblock",
          "three-switches",
          "no-mans-land",
          "two-forts",
          "crossfire");
  private static final RuleOptions THREE_EACH =
      RuleOptions.NONE
          .withPackNamed("options")
          .withSetting("start-options", "3")
          .withSetting("max-rounds", "30");
  private static final Map<Board, LongFunction<Player>> BOTS = new HashMap<>();

  @TempDir Path folder;

  static List<String> courses() {
    return COURSES;
  }

  @ParameterizedTest
  @MethodSource("courses")
  @Tag("deep")
  void manyGamesKeepEveryCard(String course) {
    Game game = Game.load(course, THREE_EACH);
    LongStream.range(0, Long.getLong("games", 12))
        .forEach(
            seed ->
                playKeepingEveryCard(
                    game.withEngine(seed % 20 == 0 ? EngineChoice.BOTH : EngineChoice.COMPILED),
                    seed));
    assertThat(game.handovers()).isZero();
  }

  @Test
  void aGameOfEightKeepsEveryCardInBothEngines() {
    playKeepingEveryCard(Game.load("spare-parts", THREE_EACH).withEngine(EngineChoice.BOTH), 1);
  }

  /**
   * Programs come from the bot, and every other answer is as likely as the next, so that all cards
   * are used.
   */
  private static void playKeepingEveryCard(Game game, long seed) {
    Chance chance = new Chance(seed);
    Player bot =
        BOTS.computeIfAbsent(
                game.board(),
                board ->
                    game.kit()
                        .port(Bots.class)
                        .forGame(game.withEngine(EngineChoice.COMPILED))
                        .member(Seat.BOT, Assertions::fail))
            .apply(seed);
    try (Playout playout = game.playout(game.beforeSetup(8, seed))) {
      for (List<Question> open = playout.questions(); !open.isEmpty(); open = playout.questions()) {
        Question question = open.get(0);
        boolean programs = question.getKind().equals("program");
        if (programs) {
          assertEveryCardIsThere(playout.state());
        }
        playout.answer(
            question,
            programs || question.getKind().endsWith("down")
                ? bot.pick(question, () -> playout.state().viewOf(question.getPlayer()))
                : List.of(chance.oneOf(question.getOptions())));
      }
    }
  }

  private static void assertEveryCardIsThere(State state) {
    List<Object> cards = new ArrayList<>(Robots.deckIn(state));
    List<Object> options = new ArrayList<>();
    Robots.in(state)
        .forEach(
            robot -> {
              cards.addAll(robot.getHand());
              cards.addAll(robot.getProgram().cards());
            });
    for (Fact fact : state.facts()) {
      switch (fact.type()) {
        case "Spare" -> cards.add(fact.fields().get("card"));
        case "Option", "SecretOption" -> options.add(fact.fields().get("card"));
        case "Cards" -> options.addAll((List<?>) fact.fields().get("options"));
        default -> {}
      }
    }
    assertThat(cards.stream().map(String::valueOf)).hasSize(84).doesNotHaveDuplicates();
    assertThat(options).hasSizeLessThanOrEqualTo(26).doesNotHaveDuplicates();
  }

  @Test
  void aBotUsesACardThatAnAuthorAdds() {
    Games.write(folder.resolve("jets/pack.yaml"), "needs: [options]\n");
    Games.write(
        folder.resolve("jets/jets.drl"),
        """
        rule "jets" agenda-group "setup" when $robot : Robot( player == "1" ) then
            insert( new OptionCard( "jets", "may go three squares ahead as a round ends" ) );
            insert( new Option( $robot, "jets", "may go three squares ahead as a round ends", 0, 0 ) );
        end
        rule "jets may fire" agenda-group "repair" when Option( card == "jets", $robot : robot ) then
            insert( Question.yesOrNo( $robot.getPlayer(), "jets", "Fire the jets?" ) );
        end
        rule "jets fire" when $answer : Answer( kind == "jets", yes, $player : player )
            $robot : Robot( player == $player ) then
            insert( new Stride( $robot, $robot.getFacing(), 3, "jets" ) ); delete( $answer );
        end
        """);
    Path board =
        Games.write(
            folder.resolve("long.yaml"),
            "game: roborally\nsize: 5x40\nflags: [c1]\ndocks: [b40, d40]\n");
    JsonNode report =
        Cli.run(
                "playtest",
                board,
                "--rules",
                folder.resolve("jets"),
                "--players",
                "2",
                "--games",
                "3",
                "--seed",
                "1",
                "--json")
            .json();
    Cli played =
        Cli.run(
            "play",
            board,
            "--rules",
            folder.resolve("jets"),
            "--players",
            "bot",
            "--seed",
            "1",
            "--explain");
    assertThat(played.out()).contains("\"jets fire\"");
    assertThat(report.get("holdings"))
        .filteredOn(card -> card.get("name").asText().equals("Option jets"))
        .singleElement()
        .satisfies(card -> assertThat(card.get("used").asInt()).isPositive());
  }

  @Test
  void aPlaytestCountsWinsByTeamAndWhatEachCardIsWorth() {
    JsonNode report =
        Cli.run("playtest", "no-mans-land", "--games", "6", "--set", "max-rounds=12", "--json")
            .json();
    assertThat(report.get("teams").findValuesAsText("name")).containsExactly("team 1", "team 2");
    assertThat(report.get("holdings"))
        .isNotEmpty()
        .allSatisfy(
            card -> {
              assertThat(card.get("used").asInt()).isBetween(0, card.get("held").asInt());
              assertThat(card.get("worth").asDouble())
                  .isBetween(card.get("low").asDouble(), card.get("high").asDouble());
            });
  }

  @Test
  @Tag("deep")
  void theStrongPlayerWinsMoreThanHalfAgainstTheBot() {
    Game game = Game.load("crossfire").forLongWork();
    Map<String, Integer> first =
        new Playtest(game, List.of(Seat.STRONG, Seat.BOT, Seat.BOT, Seat.STRONG), 1)
            .run(500, 2, new Progress())
            .wins();
    Map<String, Integer> second =
        new Playtest(game, List.of(Seat.BOT, Seat.STRONG, Seat.STRONG, Seat.BOT), 1)
            .run(500, 2, new Progress())
            .wins();
    // 541 of 1,000 is where the 99% interval leaves one half.
    assertThat(first.get("1") + first.get("4") + second.get("2") + second.get("3"))
        .isGreaterThan(541);
  }

  @Test
  void aGameThatWasSavedWithASecondPiercingShotReplaysWithIt() {
    Cli replay =
        Cli.run(
            "replay",
            "src/test/resources/saved/pierced-twice.yaml",
            "--json",
            "--explain",
            "--round",
            "1",
            "--register",
            "1");

    assertThat(replay.json().get("difference").isNull()).isTrue();
    assertThat(replay.json().get("events").findValuesAsText("rule"))
        .containsSubsequence(
            "a scrambler swaps its target's next card, unless that is locked",
            "a high-power laser passes one wall or one robot");
  }
}
