package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.game.Games;
import ruleboard.pack.RuleOptions;
import ruleboard.studio.http.Studio;

/** What tests of the studio's page share: one browser, and a studio that each test opens. */
@Tag("browser")
abstract class StudioPage {
  static Browser browser;

  @TempDir Path folder;
  Studio studio;

  @BeforeAll
  static void startBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void stopBrowser() {
    browser.close();
  }

  void open(Object board, RuleOptions options) {
    studio = Studio.start(board.toString(), options, 0);
    browser.visit(studio);
  }

  @AfterEach
  void close() {
    List<String> errors = browser.leave();
    studio.close();
    assertThat(errors).isEmpty();
  }

  Path write(String name, String text) {
    return Games.write(folder.resolve(name), text);
  }

  /** Starts a game with a seed, and with "Person", "Bot" or "Random" in each seat. */
  void start(int seed, String... seats) {
    browser.click("#tab-play");
    browser.all("#player-count").forEach(count -> count.sendKeys(String.valueOf(seats.length)));
    IntStream.range(0, seats.length)
        .forEach(seat -> browser.find("#seat-" + (seat + 1)).sendKeys(seats[seat]));
    browser.enter("#seed", String.valueOf(seed));
    browser.click("#start");
    browser.find("#players .standing");
    browser.find("#speed").sendKeys("6");
  }
}
