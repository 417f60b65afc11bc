package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.robots.Fixtures;
import ruleboard.formats.Boards;
import ruleboard.pack.RuleOptions;

/** The ways in which work or secrets could get lost on the studio's page. */
class LossesBrowserTest extends StudioPage {

  private Workshop shop;

  @BeforeEach
  void open(@TempDir Path folder) {
    shop = new Workshop(folder);
    browser.resize(1152, 720);
    studio = shop.open();
    browser.visit(studio);
    browser.click("#tool-pit");
  }

  private Board saved() {
    browser.click("#save");
    browser.awaitText("#toast", "Saved");
    return Boards.read(shop.board().toString(), RuleOptions.NONE).board();
  }

  private void paintPit() {
    browser.clickSquare("e1");
    browser.awaitText("#save-state", "Not saved");
  }

  @Test
  void undoAndRedoNeverOverwriteAnEditorsChanges() {
    paintPit();
    Workshop.edit(shop.board(), "Yard", "Theirs");
    browser.find("#load-file");
    browser.click("#undo");
    browser.click("#redo");
    browser.click("#save");
    browser.awaitText("#toast", "has changed on disk");
    assertThat(shop.board()).content().contains("Theirs");
  }

  @Test
  void paintingSurvivesARestart() {
    paintPit();

    browser.leave();
    studio.close();
    studio = shop.open();
    browser.visit(studio);
    browser.click("#restore-draft");
    browser.awaitText("#save-state", "Not saved");
    assertThat(saved().floor(Square.of("e1"))).isEqualTo(Floor.PIT);
    assertThat(shop.folder().resolve(".yard.yaml.unsaved")).doesNotExist();
  }

  @Test
  void aNarrowPageStaysPutUnderAStroke() {
    browser.resize(800, 700);
    browser.run("scrollTo(0, 0)");
    paintPit();
    browser.drag("a3", "c3");
    assertThat(browser.run("return scrollY")).isEqualTo(0L);
    assertThat(Stream.of("a3", "b3", "c3").map(Square::of).map(saved()::floor))
        .containsOnly(Floor.PIT);
  }

  @Test
  void shrinkingNamesWhatGoesAndTypingIsNotDisturbed() {
    browser.click("#outline summary");
    browser.find("#board-width").sendKeys(Keys.chord(Keys.CONTROL, "a"), "3", Keys.TAB);
    browser.awaitText("#dialog", "dock 2 on d4");
    browser.type(Keys.ESCAPE);
    browser.until(
        "the old width", () -> browser.find("#board-width").getDomProperty("value").equals("5"));
    browser.find("#board-width").sendKeys(Keys.chord(Keys.CONTROL, "a"), "12", Keys.TAB);
    browser.awaitText("#save-state", "Not saved");
    browser.type("16", Keys.TAB);
    browser.awaitText("#picture", "16");
    assertThat(browser.find("#board-height").getDomProperty("value")).isEqualTo("16");
  }

  @Test
  void aFlagThatIsDraggedOntoAPitStays() {
    browser.clickSquare("b1");
    browser.click("#tool-flag");
    browser.drag("a1", "b1");
    browser.awaitText("#toast", "pit");
    browser.run("document.getElementById('toast').textContent = ''");
    assertThat(Fixtures.flagsOn(saved())).containsExactly(Square.of("a1"));
  }

  @Test
  void aWallFromACornerFollowsTheDrag() {
    browser.click("#tool-wall");
    browser.dragCorners("b2", "e2");
    Board board = saved();
    assertThat(
            board.squares().stream()
                .filter(
                    square ->
                        board.hasWall(square, Direction.NORTH)
                            || board.hasWall(square, Direction.WEST))
                .map(Square::toString))
        .containsExactly("b2", "c2", "d2");
  }

  @Test
  void thereIsAWayOutOfAFileWithErrors() {
    Workshop.edit(shop.board(), "cw", "cx");
    browser.click("#revert");
    browser.awaitCount("#notices .notice", 0);
    assertThat(shop.folder().resolve("yard.yaml.broken")).content().contains("cx");
    assertThat(shop.board()).hasContent(Workshop.COURSE);
  }

  @Test
  void twoPeopleShareAScreenAndNoButtonEndsTheirGameUnasked() {
    browser.click("#tab-play");
    browser.find("#seat-2").sendKeys("Person");
    browser.enter("#name-2", "Bo");
    browser.click("#start");
    browser.click("#answer-no");
    browser.find("#question .player[data-robot='2']");
    browser.click("#answer-no");
    browser.click("#hand-over");
    String card = browser.find("#pick-0").getDomAttribute("aria-label");
    assertThat(
            browser.run(
                "return document.getElementById('pick-8').getBoundingClientRect().bottom <= innerHeight"))
        .isEqualTo(true);
    IntStream.range(0, 5).forEach(each -> browser.click("#pick-" + each));
    browser.photograph("hot-seat");
    browser.click("#confirm");
    browser.awaitText("#question", "Hand the screen to Bo");
    browser.click("#every-rule");
    assertThat((String) browser.run("return document.body.innerHTML")).doesNotContain(card);
    assertThat(browser.all(".hand")).isEmpty();

    browser.click("#start");
    browser.awaitText("#dialog", "End this game?");
    browser.type(Keys.ESCAPE);
    browser.click("#open");
    browser.awaitText("#dialog", "ends the game");
    browser.type(Keys.ESCAPE);
    browser.awaitText("#question", "Hand the screen to Bo");
  }
}
