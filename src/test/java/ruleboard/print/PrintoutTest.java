package ruleboard.print;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.board.BadInputException;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.pack.RuleOptions;

class PrintoutTest {
  private static final float PIXELS_PER_MM = 10;

  @TempDir Path folder;

  private static PDDocument print(String board, Paper paper, double square) throws IOException {
    return Loader.loadPDF(
        Printout.of(Game.of(Boards.read(board, RuleOptions.NONE)), paper, square).pdf().array());
  }

  private String board(String yaml) throws IOException {
    return Files.writeString(folder.resolve("mine.yaml"), yaml).toString();
  }

  private static String text(PDDocument pdf) throws IOException {
    return new PDFTextStripper().getText(pdf).replaceAll("\\s+", " ");
  }

  /**
   * The lengths in mm of the runs of one colour, of at least 10 mm, along all rows of all pages.
   */
  private static Map<Long, Long> runsOf(PDDocument pdf) throws IOException {
    Map<Long, Long> runs = new HashMap<>();
    for (int page = 1; page < pdf.getNumberOfPages(); page++) {
      BufferedImage image = new PDFRenderer(pdf).renderImageWithDPI(page, PIXELS_PER_MM * 25.4f);
      for (int y = 0; y < image.getHeight(); y += 10) {
        int start = 0;
        for (int x = 1; x < image.getWidth(); x++) {
          if (image.getRGB(x, y) != image.getRGB(start, y)) {
            if (x - start > 10 * PIXELS_PER_MM && image.getRGB(start, y) != -1) {
              runs.merge(Math.round((x - start) / (double) PIXELS_PER_MM), 1L, Long::sum);
            }
            start = x;
          }
        }
      }
    }
    return runs;
  }

  @ParameterizedTest
  @CsvSource({"A4, 30", "LETTER, 22"})
  void aSquareMeasuresWhatWasAskedFor(Paper paper, long side) throws IOException {
    try (PDDocument pdf =
        print(
            board("game: draughts\ngrid: |\n  . w . .\n  . . . .\n  . . . .\n  b . . .\n"),
            paper,
            side)) {
      assertThat(Collections.max(runsOf(pdf).entrySet(), Map.Entry.comparingByValue()).getKey())
          .isEqualTo(side);
      assertThat(pdf.getPage(0).getMediaBox().getWidth())
          .isCloseTo(paper == Paper.A4 ? 595 : 612, Offset.offset(1f));
    }
  }

  @Test
  void theRuleSheetHasTheHouseRulesInTheDesignersOwnLetters() throws IOException {
    try (PDDocument pdf =
        print(
            board("game: hex\nname: Blåbærøya\nsize: 5x5\nsettings: {swap: true}\n"),
            Paper.A4,
            20)) {
      assertThat(text(pdf)).contains("Blåbærøya", "swap");
    }
  }

  @Test
  void theRuleSheetHasTheNumbersThatItTakesToPlay() throws IOException {
    try (PDDocument dice = print("liars-dice", Paper.A4, 30);
        PDDocument pig = print("pig", Paper.A4, 30);
        PDDocument lines = print(board("game: lines\nsize: 5x4\n"), Paper.A4, 30)) {
      assertThat(text(dice)).contains("How many dice each player has: 2");
      assertThat(text(pig)).contains("The points that win: 100");
      assertThat(text(lines)).contains("a line win: 3", "X × 10");
    }
  }

  @Test
  void chineseIsPrintedOrItsFontIsAskedFor() throws IOException {
    try (PDDocument pdf = print(board("game: hex\nname: 六贯棋\nsize: 5x5\n"), Paper.A4, 20)) {
      assertThat(text(pdf)).contains("六贯棋");
    } catch (BadInputException noFont) {
      assertThat(noFont).hasMessageContaining("六").hasMessageContaining("font");
    }
  }

  @Test
  void fiftyTwoCardsTakeSixSheetsAndTheirBacksSixMore() {
    Game hearts = Game.of(Boards.read("hearts", RuleOptions.NONE));
    assertThat(Printout.of(hearts, Paper.A4, 30).contents())
        .anyMatch(line -> line.startsWith("pages 2 to 13: cards and their backs"));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 4.9, 101, Double.NaN})
  void aSquareOfNoSensibleSizeIsRefused(double side) {
    assertThatThrownBy(() -> print("hex", Paper.A4, side)).hasMessageContaining("5 to 100 mm");
  }
}
