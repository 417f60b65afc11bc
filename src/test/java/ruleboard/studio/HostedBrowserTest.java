package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import ruleboard.host.HostProcess;

/** Two people at a hosted game, one of them on a phone. */
@Tag("browser")
class HostedBrowserTest {
  @TempDir Path folder;

  private static void join(Browser browser, String link, String name) {
    browser.visit(link);
    browser.enter("#my-name", name);
    browser.photograph("host-welcome");
    browser.click("#dialog-submit");
  }

  private static void program(Browser browser) {
    IntStream.range(0, 5).forEach(card -> browser.click("#pick-" + card));
    browser.click("#confirm");
  }

  @Test
  void throughATimeoutAReloadAndAKilledHost() throws IOException {
    Path save = folder.resolve("game.yaml");
    try (Browser desk = new Browser();
        Browser phone = new Browser()) {
      phone.resize(390, 760);
      String placed;
      try (HostProcess host =
          new HostProcess(
              "first-lap",
              "--rules",
              "options",
              "--players",
              "human,human,bot",
              "--save",
              save,
              "--seed",
              4,
              "--timer",
              4)) {
        join(desk, host.seat("1"), "<b id=bold>Ada</b>");
        join(phone, host.seat("2"), "Bo");
        phone.awaitText("#players", "<b id=bold>Ada</b>");
        assertThat(phone.all("#bold")).isEmpty();
        desk.click("#answer-no");
        desk.awaitText("#question", "Waiting for");
        phone.awaitText("#own", "2 damage · 3 lives");
        phone.awaitText("#question", "repaired in full");
        phone.click("#answer-no");
        phone.click("#pick-6");
        placed = phone.find("#pick-6").getDomAttribute("aria-label");
        phone.until(
            "the draft",
            () ->
                phone
                    .run(
                        "return (await (await fetch(location.pathname + '/api/news?after=0')).json()).sections.match.placed[0]")
                    .equals(placed));
        phone.visit(host.seat("2"));
        phone.find("#slot-1[aria-label='Register 1: " + placed + "']");
        assertThat(
                phone.run(
                    "return document.documentElement.scrollWidth <= 390 && document.getElementById('confirm').getBoundingClientRect().bottom < innerHeight"))
            .isEqualTo(true);
        program(desk);
        phone.awaitText("#clock", " s");
        phone.photograph("host-phone");
        desk.awaitText("#story", placed);
        desk.photograph("host-desk");
      }
      assertThat(save).content().contains(placed + ", \"-\", \"-\"");
      phone.awaitText("#notices", "connection is lost");
      try (HostProcess host = new HostProcess("--resume", save, "--timer", 0)) {
        phone.awaitCount("#notices .notice", 0);

        phone.until(
            "round 2",
            () -> {
              Stream.of(desk, phone)
                  .forEach(
                      each ->
                          each.all("#skip, .option.primary:enabled").stream()
                              .findFirst()
                              .ifPresent(WebElement::click));
              return phone.find("#moment").getText().contains("Round 2")
                  && !phone.all(".hand").isEmpty();
            });
        assertThat(phone.run("return location.href")).isEqualTo(host.seat("2"));
      }
    }
  }

  @Test
  void aGameOfPiecesOnAPhone() throws IOException {
    try (Browser phone = new Browser();
        HostProcess host =
            new HostProcess(
                "draughts", "--players", "human,random", "--save", folder.resolve("game.yaml"))) {
      phone.resize(390, 760);
      join(phone, host.seat("Black"), "Ada");
      phone.until(
          "a mark on the man at c3, in the lower half of the board",
          () ->
              phone
                  .run(
                      "return document.querySelector('.offered[data-square=c3]')?.cy.baseVal.value > 300")
                  .equals(true));
      phone.clickSquare("c3");
      phone.clickSquare("d4");
      phone.awaitText("#story", "White's man moves");
      phone.find(".offered");
      phone.photograph("host-draughts");
    }
  }

  @Test
  void twoPeoplePlayHeartsWithTwoBots() throws IOException {
    try (Browser desk = new Browser();
        Browser phone = new Browser();
        HostProcess host =
            new HostProcess(
                "hearts",
                "--players",
                "human,bot,human,bot",
                "--seed",
                2,
                "--save",
                folder.resolve("game.yaml"))) {
      phone.resize(390, 760);
      join(desk, host.seat("North"), "Ada");
      join(phone, host.seat("South"), "Bo");
      phone.awaitCount("#piles [data-owner=South] [data-card]", 13);
      assertThat(phone.all("#piles [data-owner=North] [data-card]")).isEmpty();
      for (Browser each : List.of(desk, phone)) {
        IntStream.range(0, 3).forEach(card -> each.click("#pick-" + card));
        each.photograph("hearts-pass");
        each.click("#confirm");
      }
      for (int trick = 1; trick <= 13; trick++) {
        String left =
            "return document.querySelectorAll('#piles [data-owner=South] [data-pile=hand] [data-card]').length";
        long held = 13 - trick;
        phone.until(
            "trick " + trick,
            () -> {
              Stream.of(desk, phone)
                  .forEach(
                      each ->
                          each.run("document.querySelector('#skip, .option:enabled')?.click()"));
              return (Long) phone.run(left) <= held;
            });
        if (trick == 6) {
          phone.photograph("hearts-phone");
          desk.photograph("hearts-desk");
          assertThat(phone.run("return document.documentElement.scrollWidth <= 390"))
              .isEqualTo(true);
        }
      }
      phone.until(
          "the end",
          () -> {
            Stream.of(desk, phone)
                .forEach(
                    each -> each.run("document.querySelector('#skip, .option:enabled')?.click()"));
            return !phone.all(".result").isEmpty();
          });
      phone.awaitText("#piles", "score");
    }
  }
}
