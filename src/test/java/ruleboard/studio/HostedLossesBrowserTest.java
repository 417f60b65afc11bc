package ruleboard.studio;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.host.HostProcess;

/** A hosted page plays what it shows, and nothing that nobody meant. */
@Tag("browser")
class HostedLossesBrowserTest {
  private final Browser phone = new Browser();
  private Path save;

  @BeforeEach
  void prepare(@TempDir Path folder) {
    save = folder.resolve("game.yaml");
    phone.resize(390, 720);
  }

  @AfterEach
  void close() {
    phone.close();
  }

  private HostProcess join(String board, String seat, Object... options) throws IOException {
    HostProcess host =
        new HostProcess(
            Stream.concat(Stream.of(board, "--save", save), Stream.of(options)).toArray());
    phone.visit(host.seat(seat));
    phone.click("#dialog-submit");
    phone.awaitCount("dialog[open]", 0);
    return host;
  }

  private String placedAtHost() {
    return String.valueOf(
        phone.run(
            "return (await (await fetch(location.pathname + '/api/news?after=0')).json()).sections.match.placed.join(', ')"));
  }

  private String place(int... cards) {
    IntStream.of(cards).forEach(card -> phone.click("#pick-" + card));
    return phone.all("[id^=slot-]").stream()
        .map(
            slot ->
                slot.getDomAttribute("aria-label").replaceFirst(".*: ", "").replace("empty", "-"))
        .collect(joining(", "));
  }

  @Test
  void aScrollFromTheBoardPlaysNoStone() throws IOException {
    try (HostProcess host = join("go", "Black", "--players", "human,human")) {
      phone.find(".offered[data-square=e5]");

      phone.touch("e5", 120);
      phone.until("the scroll", () -> ((Number) phone.run("return scrollY")).intValue() > 0);
      phone.visit(host.seat("Black"));
      phone.run("scrollTo(0, 0)");
      phone.find(".offered[data-square=e5]");
      phone.touch("c3", 0);

      phone.awaitText("#question", "Waiting for");
      assertThat(save).content().contains("picks: [c3]").doesNotContain("e5");
    }
  }

  @Test
  void theCardsThatShowArePlayedAfterALostConnectionAndAKilledHost() throws IOException {
    String shown;
    try (HostProcess host =
        join("first-lap", "1", "--players", "human", "--set", "power-down=false", "--timer", 0)) {
      phone.find("#pick-0");
      phone.setOffline(true);
      shown = place(3, 1, 4, 0);
      phone.setOffline(false);

      phone.until("the draft at " + host.seat("1"), () -> placedAtHost().equals(shown));
    }
    phone.awaitText("#notices", "connection is lost");

    try (HostProcess host = new HostProcess("--resume", save, "--timer", 1)) {
      phone.until("the clock of " + host.seat("1"), () -> Workshop.read(save).contains("picks"));
      assertThat(Workshop.read(save).replace("\"", "")).contains("picks: [" + shown + "]");
    }
  }

  @Test
  void aPageShowsWhatAnotherOfItsSeatHasPlaced() throws IOException {
    try (HostProcess host =
            join(
                "first-lap", "1", "--players", "human", "--set", "power-down=false", "--timer", 0);
        Browser desk = new Browser()) {
      desk.visit(host.seat("1"));
      desk.click("#dialog-submit");
      String first = place(2).replaceFirst(",.*", "");

      assertThat(desk.find("#slot-1:not(.slot)").getDomAttribute("aria-label")).endsWith(first);
    }
  }

  @Test
  void aPageThatIsReloadedAgainAndAgainGoesOnListening() throws IOException {
    try (HostProcess host = join("tic-tac-toe", "O")) {
      for (int reload = 0; reload < 12; reload++) {
        phone.visit(host.seat("O"));
        phone.awaitText("#question", "Waiting for");
      }

      assertThat(phone.all("#notices .notice")).isEmpty();
      assertThat(phone.leave()).noneMatch(error -> error.contains("503"));
    }
  }
}
