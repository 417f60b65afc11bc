package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.cli.Cli;
import ruleboard.pack.RuleOptions;
import ruleboard.pages.Asked;
import ruleboard.studio.http.Studio;
import ruleboard.studio.worker.PlaytestRunner;
import ruleboard.text.Editor;
import ruleboard.text.OutputFile;
import ruleboard.worker.Json;
import ruleboard.worker.Remark;

/** A whole studio, with its child process, as the page uses it. */
class StudioTest {
  private Workshop shop;
  private Studio studio;
  private Client page;

  @BeforeEach
  void open(@TempDir Path folder) {
    shop = new Workshop(folder);
    studio = shop.open();
    page = new Client(studio);
  }

  @AfterEach
  void close() {
    studio.close();
  }

  private void choose(List<String> picks) {
    page.change(
        "choose", Map.of("after", page.now("match").get("choices").asInt(), "picks", picks));
  }

  private void playARound() {
    page.change("start", Map.of("seats", List.of("HUMAN", "BOT"), "seed", 3));
    choose(List.of("no"));
    choose(Json.read(page.now("match").get("asked"), Asked.class).options().subList(0, 5));
  }

  private Remark awaitErrorIn(String section, String list) {
    JsonNode shown =
        page.await(
            section, now -> now.path(list).path(0).path("severity").asText().equals("error"));
    return Json.read(shown.get(list).get(0), Remark.class);
  }

  @Test
  void errorsShowWhileTheLastGoodBoardStays() {
    JsonNode good = page.now("board").get("drawn");
    Workshop.edit(shop.rule(), "at.belt", "at.bellt");
    assertThat(awaitErrorIn("checks", "remarks"))
        .extracting(Remark::file, Remark::line)
        .containsExactly(shop.rule().toString(), 5);
    Workshop.edit(shop.board(), "cw", "cx");
    assertThat(awaitErrorIn("board", "remarks"))
        .extracting(Remark::line, Remark::square)
        .containsExactly(7, "c2");
    assertThat(page.now("board").get("drawn")).isEqualTo(good);
  }

  @Test
  void aPackThatIsBrokenAndMendedBringsItsNewElement() {
    Path rules = shop.folder().resolve("rules");
    Path manifest = rules.resolve("own/pack.yaml");
    OutputFile.createFolder(manifest.getParent());
    Editor.save(manifest, "model: marks\nphases: [move]\n");
    Editor.save(rules.resolve("own/none.drl"), "// No rules yet.\n");
    Editor.save(shop.board(), "game: own\nsize: 3x3\n");
    studio.close();
    studio = Studio.start(shop.board().toString(), RuleOptions.NONE.withRulesDir(rules), 0);
    page = new Client(studio);
    assertThat(page.now("board").get("remarks")).isEmpty();

    Workshop.edit(manifest, "marks", "marx");
    assertThat(awaitErrorIn("board", "remarks").file()).isEqualTo(manifest.toString());
    Workshop.edit(manifest, "marx", "marks\nelements: {star: {look: {glyph: S}}}");
    page.await("palette", palette -> palette.findValuesAsText("id").contains("element:star"));
    assertThat(page.now("board").get("stale").asBoolean()).isFalse();
  }

  @Test
  void aGameIsReplayedAfterEachEditAndSavedAsAScenario() {
    playARound();
    assertThat(page.post("choose", Map.of("after", 0, "picks", List.of("no"))).refusal())
        .contains("moved on");
    String feature = page.change("scenario", Map.of("round", 1)).asText();
    assertThat(page.change("scenario", Map.of("round", 1)).asText())
        .endsWith("yard-round-1-2.feature");
    assertThat(Cli.run("test", feature).out()).contains("1 passed, 0 failed");

    Workshop.edit(shop.rule(), "getBelt()", "getBelt().opposite()");
    JsonNode detail =
        page.await("match", match -> match.get("replay").isObject())
            .at("/replay/difference/details/0");
    assertThat(List.of(detail.get("was").asText(), detail.get("now").asText()))
        .containsExactly("c4", "a4");
    assertThat(Cli.run("test", feature).out()).contains("0 passed, 1 failed");

    Workshop.edit(shop.rule(), ".opposite()", "");
    assertThat(
            page.await("match", match -> match.at("/replay/difference").isNull())
                .at("/replay/refusal")
                .isNull())
        .isTrue();
    page.change("take-back", Map.of());
    assertThat(page.now("match").at("/asked/kind").asText()).isEqualTo("program");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "while ( System.nanoTime() != 0 ) { Thread.sleep( 50 ); } | the rule \"a belt carries its robot\" made no progress for 10 s",
        "System.exit( 7 ); | tried to end Java"
      })
  @Tag("deep")
  void aRuleThatTakesItsProcessDownCostsNoEdit(String code, String message) {
    playARound();
    page.change("paint", Strokes.of("wrench", "e5"));
    Workshop.edit(shop.rule(), "then", "then " + code);
    assertThat(awaitErrorIn("match", "fault").message()).contains(message);

    Workshop.edit(shop.rule(), "then " + code, "then");
    JsonNode match = page.await("match", now -> now.get("replay").isObject());
    assertThat(match.get("fault")).isEmpty();
    assertThat(match.get("choices").asInt()).isGreaterThanOrEqualTo(4);
    page.change("save", Map.of());
    assertThat(Workshop.read(shop.board())).contains(".  R\nflags");
  }

  @Test
  void aCancelledCheckSaysSoAndTheNextEditIsChecked() {
    page.change("cancel-check", Map.of());
    assertThat(page.now("checks").at("/remarks/0/message").asText()).contains("not checked");
    page.change("paint", Strokes.of("pit", "e5"));
    assertThat(
            page.await("checks", checks -> checks.get("fewestRegisters").size() == 2)
                .at("/remarks/0/message")
                .asText())
        .contains("is carried off");
  }

  @Test
  void aCancelledPlaytestReportsTheGamesThatAreOver() {
    page.change("playtest", wish(PlaytestRunner.Ask.PLAYTEST, 1_000_000, ""));
    assertThat(page.post("playtest", wish(PlaytestRunner.Ask.PLAYTEST, 1, "")).refusal())
        .contains("running already");
    int played =
        page.await("playtest", test -> test.at("/headway/played").asInt() > 0)
            .at("/headway/played")
            .asInt();
    page.change("cancel", Map.of());
    JsonNode result =
        page.await("playtest", test -> !test.get("running").asBoolean()).get("result");
    assertThat(result.get("games").asInt()).isBetween(played, 999_999);
    assertThat(result.at("/findings/heat/visits a game").asText()).contains("data-square=\"a1\"");
    page.change("paint", Strokes.of("pit", "e5"));
    assertThat(page.now("playtest").get("outdated").asBoolean()).isTrue();
  }

  @Test
  void aSettingIsVariedAndAMistakeInItIsTold() {
    assertThat(
            run(wish(PlaytestRunner.Ask.VARY, 4, "lives=1,3"))
                .at("/result/sheets/0/rows")
                .toString())
        .contains("lives=1", "lives=3");
    assertThat(run(wish(PlaytestRunner.Ask.VARY, 4, "life=1,3")).get("fault").toString())
        .contains("lives");
  }

  private JsonNode run(PlaytestRunner.Wish wish) {
    page.change("playtest", wish);
    return page.await("playtest", test -> !test.get("running").asBoolean());
  }

  private static PlaytestRunner.Wish wish(PlaytestRunner.Ask ask, int games, String about) {
    return new PlaytestRunner.Wish(ask, games, 2, 1, 5, about, true, "");
  }
}
