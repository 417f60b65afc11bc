package ruleboard.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.cli.Cli;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Seat;
import ruleboard.pack.EngineChoice;

/** A designer's questions, on games whose answers are known. */
class QuestionsTest {
  private static final String LOTTERY = "src/test/resources/ruleboard/analysis/lottery";

  @TempDir Path folder;

  /** Each player picks a word in three turns. "plus" gives a point, and a tie goes by lot. */
  private Object[] words(String manifest, String end) {
    Games.write(
        folder.resolve("words/pack.yaml"),
        "model: pieces\nplayers: 2\nboard: {cells: none}\nbots: {moves: 300}\ncounters: {points: {of: player}}\n"
            + manifest);
    Games.write(
        folder.resolve("words/words.drl"),
        """
        rule "words" agenda-group "offer"
        when $turn : Turn( $p : player ) $word : String() from java.util.List.of( "plus", "wait", "=idle" )
        then modify( $turn ) { offer( Move.word( $p, $word ) ) } end
        rule "plus" agenda-group "move" no-loop when Move( word == "plus", $p : player ) $turn : Turn()
        then modify( $turn ) { setPosition( $turn.getPosition().plus( "points", $p, 1 ) ) } end
        rule "score" agenda-group "score" when Turn( $now : position ) $p : String() from board.players()
        then insert( new Score( $p, $now.counter( "points", $p ) ) ); end
        rule "end" agenda-group "judge" when Phase( round == 6 ) Turn( $now : position )
        then int lead = $now.counter( "points", "North" ) - $now.counter( "points", "South" );
          insert( Outcome.wonBy( %s ) ); end
        """
            .formatted(
                end.isEmpty()
                    ? "lead == 0 ? chance.oneOf( board.players() ) : lead > 0 ? \"North\" : \"South\""
                    : end));
    return new Object[] {
      Games.write(folder.resolve("words.yaml"), "game: words\n"), "--rules", folder.resolve("words")
    };
  }

  private Object[] lottery() {
    return new Object[] {
      Games.write(folder.resolve("l.yaml"), "{game: lottery, players: [Ann, Bob]}"),
      "--rules",
      LOTTERY,
      "--players",
      "random,random"
    };
  }

  private static Cli playtest(Object[] board, Object... more) {
    return Cli.run(Stream.of(new Object[] {"playtest"}, board, more).flatMap(Stream::of).toArray());
  }

  @Test
  void itGoesOnUntilItCanTellWhateverTheThreads() {
    JsonNode one = playtest(lottery(), "--json", "--threads", 1, "--tolerance", 2).json();
    JsonNode three = playtest(lottery(), "--json", "--threads", 3, "--tolerance", 2).json();
    assertThat(one.get("fairness").asText()).isEqualTo("even");
    assertThat(one.get("games").asInt()).isGreaterThan(1000);
    assertThat((Object) ((ObjectNode) one).without("seconds"))
        .isEqualTo(((ObjectNode) three).without("seconds"));
    assertThat(playtest(lottery(), "--json", "--games", 200).json().get("fairness").asText())
        .isEqualTo("undecided");
  }

  @Test
  void varyingASettingShowsWhereTheAdvantageTurns() {
    JsonNode json = playtest(lottery(), "--json", "--vary", "favour=-400..400:400").json();
    assertThat(json.get("variants").findValuesAsText("fairness"))
        .containsExactly("uneven", "even", "uneven");
    assertThat(json.at("/variants/0/settings/favour").intValue()).isEqualTo(-400);
    assertThat(json.get("conclusions").toString())
        .contains("turns between favour=-400, which favours Bob, and favour=400");
  }

  @Test
  void aVariantIsThePlaytestOfItsValues() {
    Object[] pig = {"pig", "--games", 30, "--json"};
    JsonNode variants =
        playtest(pig, "--players", "random,random", "--vary", "players=2,3", "--vary", "goal=10,20")
            .json()
            .get("variants");
    assertThat(variants).hasSize(4);
    JsonNode alone = playtest(pig, "--players", "random,random,random", "--set", "goal=10").json();
    assertThat(variants.get(2).get("settings").toString()).isEqualTo("{\"players\":3,\"goal\":10}");
    List.of("wins", "steps", "choices", "lead")
        .forEach(key -> assertThat(variants.get(2).get(key)).isEqualTo(alone.get(key)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--vary | gaol=1 | did you mean \"goal\"",
        "--vary | goal=0 | --vary: the setting \"goal\" takes 1 to 1000",
        "--vary | goal=9..1 | must go upwards",
        "--vary | goal=1..999 | more than 200",
        "--vary | goal=1,,2 | no value or range",
        "--vary | players=9 | 2 to 6 players",
        "--deny | hlod | did you mean \"hold\"",
        "--tolerance | 0 | above 0"
      })
  void aMistakeIsRefusedBeforeAnyGame(String option, String value, String cause) {
    Cli run = playtest(new Object[] {"pig", option, value});
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
  }

  @Test
  void denyingTellsADominantChoiceFromAUselessOne() {
    JsonNode plus = playtest(words("", ""), "--json", "--deny", "PLUS").json().get("denied");
    assertThat(plus.get("share").asDouble()).isLessThan(0.05);
    assertThat(plus.get("finding").asText()).isIn("dominant", "matters");
    assertThat(
            playtest(words("", ""), "--json", "--deny", "wait", "--tolerance", 10)
                .json()
                .at("/denied/finding")
                .asText())
        .isEqualTo("useless");
  }

  @ParameterizedTest
  @CsvSource({
    "pig, hold, hold",
    "tic-tac-toe, b2, b2",
    "first-steps, power-down, yes",
    "first-steps, power-down no, no"
  })
  void aDeniedChoiceIsNeverOnOfferToItsPlayerAlone(String board, String choice, String option) {
    for (EngineChoice engine : List.of(EngineChoice.DROOLS, EngineChoice.COMPILED)) {
      Game game = Game.load(board).withEngine(engine);
      List<String> players = game.start(2, 0).state().players();
      Playtest usual = new Playtest(game, List.of(Seat.RANDOM, Seat.RANDOM), 1);
      Playtest denied = usual.with(usual.conditions().denying(0, choice));
      Set<String> offeredTo = new HashSet<>();
      IntStream.range(0, 4)
          .forEach(
              index ->
                  denied.survey(
                      index,
                      question -> {
                        boolean isIt =
                            question.getKind().equals("move")
                                || choice.startsWith(question.getKind());
                        if (isIt
                            && question.getOptions().size() > 1
                            && question.optionNames().contains(option)) {
                          offeredTo.add(question.getPlayer());
                        }
                      }));
      assertThat(offeredTo).containsExactly(players.get(1));
    }
  }

  @Test
  void choicesAreCountedWithHowTheirTakersFare() {
    JsonNode choices =
        playtest(words("", ""), "--json", "--games", 900, "--players", "random,random")
            .json()
            .get("choices");
    assertThat(choices.findValuesAsText("offered")).containsExactly("5400", "5400", "5400");
    assertThat(choices.findValues("taken").stream().mapToInt(JsonNode::asInt).sum())
        .isEqualTo(5400);
    choices.forEach(
        row ->
            assertThat(row.get("wonTaking").asDouble() > 0.6)
                .isEqualTo(row.get("choice").asText().equals("plus")));
  }

  @Test
  void theLeadIsWhateverWinsTheGame() {
    Object[] more = {"--json", "--games", 300, "--players", "random,random"};
    for (String end :
        List.of(
            "", "lead == 0 ? chance.oneOf( board.players() ) : lead < 0 ? \"North\" : \"South\"")) {
      JsonNode lead = playtest(words("", end), more).json().get("lead");
      assertThat(lead.at("/winnerLeads/8/share").asDouble()).isBetween(0.6, 0.95);
      assertThat(lead.get("changes").asDouble()).isBetween(0.05, 0.6);
    }
  }

  @Test
  void aGameForStakesIsJudgedByItsScores() {
    Object[] more = {"--json", "--players", "random,random"};
    assertThat(playtest(words("", "\"North\""), more).json().get("fairness").asText())
        .isEqualTo("uneven");
    assertThat(
            playtest(words("played-for: stakes", "\"North\""), more)
                .json()
                .get("fairness")
                .asText())
        .isEqualTo("even");
  }

  @Test
  void skillMattersWhereChoicesDo() {
    JsonNode json = playtest(words("", ""), "--json", "--skill", "--games", 40).json();
    assertThat(json.get("skill").findValuesAsText("stronger"))
        .containsExactly("weak", "bot", "strong");
    assertThat(json.at("/skill/0/low").asDouble()).isGreaterThan(0.5);
    assertThat(json.at("/skill/2/share").asDouble()).isBetween(0.25, 0.75);
  }

  @Test
  void itSaysWhereADocksLeadArises() {
    Path board =
        Games.write(
            folder.resolve("c.yaml"),
            "{game: roborally, size: 7x9, flags: [b2, f2], docks: [b4, g9]}");
    assertThat(playtest(new Object[] {board, "--games", 150}).out().replaceAll("\\s+", " "))
        .containsPattern("Where dock 1 gains: it takes \\S+ registers to flag 1");
  }

  @Test
  void aNameStaysTextInATableAndAPage() throws IOException {
    playtest(
        words("", ""),
        "--games",
        20,
        "--deny",
        "=idle",
        "--csv",
        folder.resolve("r.csv"),
        "--html",
        folder.resolve("r.html"));
    assertThat(Files.readString(folder.resolve("r.csv")))
        .contains("choices,'=idle,on offer,", "denied,'=idle,share,")
        .doesNotContain(",=");
    assertThat(Files.readString(folder.resolve("r.html")))
        .contains("class=\"plot\"", "How early the winner is known");
    assertThat(playtest(words("", ""), "--csv", folder.resolve("words.yaml")).err())
        .contains("would be lost");
  }
}
