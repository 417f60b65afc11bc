package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.formats.Boards;
import ruleboard.pack.RuleOptions;

/** What is painted is what was meant, and what is saved is what is shown. */
class PaintingBrowserTest extends StudioPage {
  private static Board saved(Path file) {
    browser.click("#save");
    browser.awaitText("#toast", "Saved");
    return Boards.read(file.toString(), RuleOptions.NONE).board();
  }

  private static void take(String label) {
    browser
        .until(
            label,
            () ->
                browser.all(".tool").stream()
                    .filter(tool -> tool.getText().contains(label))
                    .findFirst()
                    .orElse(null))
        .click();
  }

  @Test
  void openingTheSameFileKeepsTheOfferOfUnsavedPainting() {
    Path file = write("yard.yaml", Workshop.COURSE);
    open(file, RuleOptions.NONE);
    browser.click("#tool-pit");
    browser.clickSquare("e1");
    browser.awaitText("#save-state", "Not saved");
    close();
    open(file, RuleOptions.NONE);
    browser.find("#restore-draft");

    browser.click("#open");
    browser.click("#shelf option");
    browser.click("#dialog-submit");
    browser.awaitCount("dialog[open]", 0);
    browser.click("#restore-draft");

    browser.awaitText("#save-state", "Not saved");
    assertThat(saved(file).floor(Square.of("e1"))).isEqualTo(Floor.PIT);
  }

  @Test
  void aDragOverHexesPaintsOnlyThoseItCrosses() {
    Path file = write("hex.yaml", "game: hex\n");
    open(file, RuleOptions.NONE);
    browser.find(".tool");
    browser.all(".tool").get(0).click();
    browser.clickSquare("c5");
    browser.all(".tool").get(1).click();

    browser.drag("b5", "c4");
    browser.type(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    browser.typeHolding(Keys.SHIFT, Keys.ARROW_UP, Keys.ARROW_UP);

    Map<Square, String> marks = saved(file).marks();
    assertThat(marks.keySet())
        .map(Square::toString)
        .containsExactlyInAnyOrder("c5", "b5", "c4", "d5", "d4", "d3");
    assertThat(marks.get(Square.of("c5"))).isNotEqualTo(marks.get(Square.of("c4")));
  }

  @Test
  void theArrowsReachEveryRowOfHexes() {
    open("hex", RuleOptions.NONE);
    browser.type("b", Keys.ARROW_DOWN);
    browser.awaitText("#square", "a2");
  }

  @Test
  void undoInAFieldBringsTheColumnBack() {
    Path file = write("yard.yaml", Workshop.COURSE);
    Board before = Boards.read(file.toString(), RuleOptions.NONE).board();
    open(file, RuleOptions.NONE);
    browser.click("#outline summary");
    browser.find("#board-width").sendKeys(Keys.chord(Keys.CONTROL, "a"), "3", Keys.ENTER);
    browser.click("#dialog-submit");
    browser.awaitText("#save-state", "Not saved");

    browser.typeHolding(Keys.CONTROL, "z");
    browser.typeHolding(Keys.CONTROL, "s");

    browser.awaitText("#toast", "Saved");
    assertThat(Boards.read(file.toString(), RuleOptions.NONE).board()).isEqualTo(before);
    assertThat(browser.find("#board-width").getDomProperty("value")).isEqualTo("5");
  }

  @Test
  void aJoinedCourseNamesTheFilesThatChangeAndGivesEachOnlyItsOwnPacks() {
    String part = "game: roborally\nsize: 3x3\n";
    List<Path> parts =
        Stream.of("west", "middle", "east").map(name -> write(name + ".yaml", part)).toList();
    Path file =
        write(
            "joined.yaml",
            """
            game: roborally
            boards: [{file: west.yaml}, {file: middle.yaml, at: d1}, {file: east.yaml, at: g1}]
            flags: [i1]
            docks: [a3]
            """);
    open(file, RuleOptions.NONE);
    take("Oil");
    browser.clickSquare("b2");
    take("Crusher");
    browser.clickSquare("h2");

    assertThat(browser.awaitText("#source-title", "east.yaml"))
        .containsIgnoringCase("west.yaml, east.yaml, joined.yaml");
    String shown = browser.find("#source").getText();
    browser.photograph("joined");
    saved(file);

    browser.awaitText("#toast", "west.yaml, east.yaml, joined.yaml");
    assertThat(parts)
        .map(each -> Boards.read(each.toString(), RuleOptions.NONE).board().packs())
        .containsExactly(List.of("oil"), List.of(), List.of("crusher"));
    assertThat(parts.get(1)).hasContent(part);
    for (Path changed : List.of(parts.get(0), parts.get(2), file)) {
      assertThat(shown).containsIgnoringWhitespaces(Workshop.read(changed));
    }
  }

  @Test
  void aNarrowPagePrintsTheBoard() {
    open("hex", RuleOptions.NONE);
    browser.resize(390, 760);
    try {
      assertThat(browser.run("return document.documentElement.scrollWidth")).isEqualTo(390L);
      browser.photograph("studio-narrow");
      browser.run(
          "HTMLAnchorElement.prototype.click = function () { window.saved = this.download; }; URL.createObjectURL = (blob) => { window.pdf = blob; return ''; }");
      browser.click("#print");
      browser.click("#dialog-submit");
      browser.awaitText("#toast", "Made hex.pdf");
      assertThat(browser.run("return saved + ' ' + (await pdf.text()).slice(0, 5)"))
          .isEqualTo("hex.pdf %PDF-");
    } finally {
      browser.resize(1440, 860);
    }
  }
}
