package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.cli.Cli;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Laser;
import ruleboard.formats.Boards;
import ruleboard.game.Games;
import ruleboard.kits.robots.Docking;
import ruleboard.pack.RuleOptions;
import ruleboard.studio.http.Studio;
import ruleboard.text.Editor;

/** The five things that the page is for, done as a person does them. */
class BrowserTest extends StudioPage {

  private Workshop shop;

  @BeforeEach
  void furnish(@TempDir Path folder) {
    shop = new Workshop(folder);
  }

  private void open() {
    studio = shop.open();
    browser.visit(studio);
  }

  private Board saved() {
    browser.awaitText("#toast", "Saved");
    return Boards.read(shop.board().toString(), RuleOptions.NONE).board();
  }

  private static void startGame() {
    browser.click("#tab-play");
    browser.enter("#seed", "3");
    browser.click("#start");
    browser.click("#answer-no");
  }

  private static void program(int... cards) {
    Arrays.stream(cards).forEach(card -> browser.click("#pick-" + card));
    browser.click("#confirm");
  }

  @Test
  void liveView() {
    open();
    browser.awaitCount("#picture [data-flag]", 1);
    Workshop.edit(shop.board(), "[a1]", "[a1, e1]");
    browser.awaitCount("#picture [data-flag]", 2);

    Workshop.edit(shop.board(), "cw", "cx");
    browser.awaitText("#source .line.error[data-line='7']", "cx");
    assertThat(browser.find("rect.trouble.error").getDomAttribute("data-square")).isEqualTo("c2");
    assertThat(browser.all("#picture [data-flag]")).hasSize(2);

    Workshop.edit(shop.board(), "cx", "cw");
    Workshop.edit(shop.rule(), "at.belt", "at.bellt");
    assertThat(browser.awaitText("#problems .remark", "house.drl:5")).contains("at.bellt");
    browser.awaitCount("rect.trouble", 0);
  }

  @Test
  void painting() {
    open();
    browser.drag("b1", "d1", "d2");
    browser.click("#tool-wall");
    browser.clickEastEdge("a5");
    browser.click("#tool-laser");
    browser.click("#pointing-west");
    browser.click("#beams-2");
    browser.clickSquare("e3");
    browser.click("[id='tool-element:oil']");
    browser.drag("c5", "d5");
    browser.click("#tool-pit");
    browser.drag("e1", "e2");
    browser.click("#undo");
    browser.click("#undo");
    browser.click("#redo");
    browser.click("#outline summary");
    browser.click("#pack-double-lasers");
    browser.click("#save");

    Board board = saved();
    assertThat(Workshop.read(shop.board()))
        .containsSubsequence(
            "# Do not lose this.", "name:", "docks:", "# two is enough", "game:", "grid:");
    assertThat(
            Stream.of("b1", "c1", "d1", "d2", "e1", "e2")
                .map(Square::of)
                .map(board::floor)
                .map(Floor::token))
        .containsExactly(">", ">", "v", "v", ".", ".");
    assertThat(board.packs()).containsExactly("oil", "double-lasers");
    assertThat(board.hasWall(Square.of("a5"), Direction.EAST)).isTrue();
    assertThat(Fixtures.lasersOn(board))
        .containsExactly(new Laser(Square.of("e3"), Direction.WEST, 2));
    assertThat(board.elements())
        .extracting(Element::at)
        .containsExactly(Square.of("c5"), Square.of("d5"));

    browser.clickSquare("e1");
    browser.awaitText("#save-state", "Not saved");
    Workshop.edit(shop.board(), "Yard", "Theirs");
    browser.click("#save");
    browser.awaitText("#toast", "has changed on disk");
    browser.click("#keep-painting");
    browser.click("#dialog-submit");
    browser.awaitText("#file-name", "yard-2.yaml");
    assertThat(Workshop.read(shop.board())).contains("Theirs");
  }

  @Test
  void playing() {
    // Robot 1 is walled in with a laser: five hits lock a register, and five more destroy it.
    // The last flag is walled off too, so that the bot cannot end the game.
    Workshop.edit(
        shop.board(),
        "flags: [a1]",
        "flags: [a1, e5]\nwalls: [b4 north, b4 east, b4 west, e5 north, e5 west]\nlasers: [{at: b4, fires: north}]");
    open();
    browser.run(
        """
        window.moved = new Set();
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
          window.moved.add(this.closest('[data-robot]').dataset.robot);
          return animate.apply(this, how);
        };""");
    startGame();
    browser.awaitCount(".hand .playing", 9);
    String fifth = browser.find("#pick-4").getText().split("\n")[0];
    program(0, 1, 2, 3, 4);
    browser.awaitText("#moment", "register 2");
    browser.click("#skip");
    assertThat(browser.run("return [...window.moved].sort().join()")).isEqualTo("1,2");

    browser.awaitText("#question", "Power down");
    browser.click("#answer-no");
    assertThat(browser.find(".playing.locked").getDomAttribute("title")).contains(fifth);
    assertThat(browser.all(".playing.slot")).hasSize(4);
    browser.type("1234", Keys.ENTER);
    browser.click("#skip");

    browser.awaitText("#question", "Where do you return?");
    browser.clickSquare("b4");
    browser.clickEastEdge("b4");
    browser.awaitText("#question", "Return powered down?");
    browser.click("#answer-yes");
    browser.awaitText(".standing[data-player='1']", "down");
    browser.find("#picture [data-robot='1'] [data-facing='east']");
  }

  @Test
  void understanding() {
    Workshop.edit(shop.board(), "[a1]", "[a1, e5, a5, e1]");
    open();
    startGame();
    program(0, 1, 2, 3, 4);
    browser.click("#skip");
    browser.awaitText("#question", "Power down");

    browser.click("#round-back");
    browser.click("#round-back");
    browser.awaitText("#moment", "Setup");
    browser.click("#step-on");
    browser.awaitText("#moment", "register 1 · cards");
    browser.click("#step-on");
    browser.awaitText("#moment", "register 1 · belts");
    browser.clickSquare("c4");
    assertThat(browser.awaitText(".why", "house.drl:1"))
        .contains("a belt carries its robot", "Robot( at.belt != null )");

    browser.click("#save-scenario");
    browser.awaitText("#toast", "yard-round-1.feature");
    assertThat(Cli.run("test", shop.folder().resolve("yard-round-1.feature")).out())
        .contains("1 passed, 0 failed");

    browser.click("#to-now");
    Workshop.edit(shop.rule(), "getBelt()", "getBelt().opposite()");
    assertThat(browser.awaitText("#replay", "first differs"))
        .contains("round 1 · register 1 · belts", "robot 1's square was c4 and is now a4");
    browser.awaitText("#moment", "register 1 · belts");
    browser.find("#picture [data-robot='1'][transform='translate(60 240)']");
  }

  @Test
  void playtesting() {
    open();
    browser.click("#tab-playtest");
    browser.enter("#games", "1000000");
    browser.click("#run-playtest");
    browser.until("progress", () -> !browser.find("#progress").getDomProperty("value").equals("0"));
    browser.click("#run-playtest");
    browser.awaitText("#games-played", "then cancelled");

    browser.enter("#games", "30");
    browser.click("#run-playtest");
    browser.awaitText("#games-played", "30 games");
    browser.awaitText("#report", "Dock 2");
    browser.click("#heat-visits");
    assertThat(
            browser.find("#overlay [data-heat='visits a game'] [data-square='a1']").isDisplayed())
        .isTrue();
  }

  @Test
  void aGameOfMarksByKeyboard() {
    Editor.save(shop.board(), "game: lines\nsize: 3x3\n");
    studio = Studio.start(shop.board().toString(), RuleOptions.NONE, 0);
    browser.visit(studio);
    browser.type("b");
    browser.typeHolding(Keys.SHIFT, Keys.ARROW_RIGHT);
    browser.type("]", Keys.ARROW_DOWN, Keys.ENTER, Keys.ARROW_DOWN, Keys.ENTER, Keys.DELETE);
    browser.typeHolding(Keys.CONTROL, "s");
    assertThat(saved().marks())
        .isEqualTo(Map.of(Square.of("a1"), "X", Square.of("b1"), "X", Square.of("b2"), "O"));

    browser.typeHolding(Keys.ALT, "2");
    browser.find("#start").sendKeys(Keys.ENTER);
    browser.awaitCount(".offered", 6);
    browser.type(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ARROW_RIGHT, Keys.ENTER);
    browser.awaitText("#question", "X has won");
  }

  @Test
  void aBotAnswersAClickedSquare() {
    studio = Studio.start("tic-tac-toe", RuleOptions.NONE, 0);
    browser.visit(studio);
    browser.click("#tab-play");
    browser.click("#start");
    browser.awaitCount(".offered", 9);
    browser.clickSquare("a1");
    browser.awaitCount(".offered", 7);
    browser.awaitText("#story", "O marks b2");
    browser.clickSquare("b2");
    browser.find(".why");
    browser.click("#take-back");
    browser.awaitCount(".offered", 9);
  }

  @Test
  void boardTextStaysText() {
    String markup = "<b id=bold>Yard</b>";
    Workshop.edit(shop.board(), "name: Yard", "name: " + markup);
    open();
    browser.awaitText("#board-name", markup);
    Workshop.edit(shop.board(), "lives", "<i id=bold>");
    browser.awaitText("#problems", "<i id=bold>");
    assertThat(browser.all("#bold")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "breakthrough, e2 e3, e2 to e3",
    "draughts, c3 d4, c3 to d4",
    "hex, f6, on f6",
    "go, j5, on j5",
    "morris, d2, on d2",
    "kalah, c1, moves again",
    "chess, g1 f3, g1 to f3"
  })
  void aMoveIsMadeByPointingAtItsPlaces(String game, String places, String told) {
    studio = Studio.start(game, RuleOptions.NONE, 0);
    browser.visit(studio);
    browser.photograph("paint-" + game);
    browser.click("#tab-play");
    browser.click("#start");
    for (String place : places.split(" ")) {
      browser.find(".offered[data-square=" + place + "]");
      browser.photograph("play-" + game);
      browser.clickSquare(place);
    }
    browser.awaitText("#story", told);
  }

  @Test
  void aJumpOfSeveralStepsIsPlayedOnAPaintedPosition(@TempDir Path folder) {
    studio =
        Studio.start(
            Games.write(
                    folder.resolve("jump.yaml"), "game: draughts\ngrid: 1w6/8/8/8/3w4/2b5/8/8\n")
                .toString(),
            RuleOptions.NONE,
            0);
    browser.visit(studio);
    browser.click("[id='tool-piece:w']");
    browser.clickSquare("f6");
    browser.awaitText("#source", "6  . . . . . w . .");
    browser.click("#tab-play");
    browser.click("#start");
    for (String place : List.of("c3", "e5", "g7")) {
      browser.find(".offered[data-square=" + place + "]");
      browser.clickSquare(place);
    }
    browser.awaitText("#story", "takes White's man on d4 and f6");
  }

  @Test
  void aRollIsToldBeforeItsMove() {
    studio = Studio.start("ur", RuleOptions.NONE, 0);
    browser.visit(studio);
    browser.click("#tab-play");
    browser.click("#start");
    browser.awaitText("#story", "White rolls");
    browser.photograph("play-ur");
  }

  @Test
  void tuningMarksItsChangesToTakeOrLeave() {
    Editor.save(shop.board(), "game: roborally\nsize: 7x7\nflags: [c2]\ndocks: [c6, g7]\n");
    studio = Studio.start(shop.board().toString(), RuleOptions.NONE, 0);
    browser.visit(studio);
    browser.click("#tab-playtest");
    browser.enter("#tolerance", "12");
    browser.click("#tune");
    browser.awaitText("#report", "The goals are met");
    assertThat(browser.find("#overlay [data-change='0']").isDisplayed()).isTrue();
    browser.photograph("studio-tune");
    browser.click("#change-0");
    browser.awaitCount("#overlay [data-change='0']", 0);
    browser.click("#change-0");
    browser.click("#take-changes");
    browser.awaitCount("#take-changes", 0);
    browser.click("#save");
    browser.until(
        "saved",
        () ->
            !Fixtures.docksOn(saved()).stream()
                .map(Docking::nameOf)
                .toList()
                .equals(List.of("c6 north", "g7 north")));
  }
}
