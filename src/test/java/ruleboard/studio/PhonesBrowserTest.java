package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.host.HostProcess;

/** Two people on small phones, who have nothing but their links and their fingers. */
@Tag("browser")
class PhonesBrowserTest {
  @TempDir Path folder;

  private final Browser ada = new Browser();
  private final Browser bo = new Browser();

  @AfterEach
  void close() {
    ada.close();
    bo.close();
  }

  private HostProcess host(Object... args) throws IOException {
    return new HostProcess(
        Stream.concat(Stream.of(args), Stream.of("--save", folder.resolve("game.yaml"))).toArray());
  }

  private static void join(Browser phone, String link, String name) {
    phone.becomePhone(360, 600);
    phone.visit(link);
    phone.enter("#my-name", name);
    phone.photograph("phone-welcome");
    phone.tap("#dialog-submit");
    phone.awaitCount("#dialog[open]", 0);
  }

  private static void move(Browser phone, String... squares) {
    for (String square : squares) {
      phone.find(".offered[data-square=" + square + "]");
      phone.touch(square, 0);
    }
  }

  private static void assertOnScreen(Browser phone, String selector) {
    assertThat(
            phone.run(
                "return [...document.querySelectorAll('%s')].map((one) => one.getBoundingClientRect()).map((box) => box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth && Math.min(box.width, box.height) >= 44)"
                    .formatted(selector)))
        .asInstanceOf(InstanceOfAssertFactories.LIST)
        .as(selector)
        .containsOnly(true);
  }

  @Test
  void chessToItsEndAndARematchBehindAProxy() throws IOException {
    int front = ReverseProxy.freePort();
    int behind = ReverseProxy.freePort();
    String url = "http://127.0.0.1:" + front;
    try (ReverseProxy proxy = new ReverseProxy(folder, front, behind)) {
      try (HostProcess host =
          host("chess", "--players", "human,human", "--port", behind, "--url", url)) {
        ada.becomePhone(360, 600);
        ada.visit(url + "/seat/old");
        ada.awaitText(".lost", "ask the host");
        ada.photograph("phone-lost");
        join(ada, host.seat("White"), "Ada");
        move(ada, "e2", "e4");
        ada.awaitText("#question", "Waiting for Black (has not joined yet)");
        join(bo, host.seat("Black"), "Bo");
        ada.awaitText("#status", "Waiting for Bo");
        ada.touch("e4", 0);
        ada.awaitText("#toast", "Ada's pawn");
        ada.setOffline(true);
        move(bo, "f7", "f6");
        ada.setOffline(false);
        ada.awaitText("#status", "Your turn");
        ada.awaitText("#latest", "Bo's pawn");
        move(ada, "d1", "h5");
        bo.awaitText("#own", "You: 16 pieces, in check");
        bo.photograph("phone-check");
        move(bo, "g7", "g6");
        ada.awaitText("#latest", "g6");
      }
      ada.awaitText("#notices", "connection is lost");
      try (HostProcess host = new HostProcess("--resume", folder.resolve("game.yaml"))) {
        ada.awaitCount("#notices .notice", 0);
        move(ada, "h5", "d1");
        move(bo, "g6", "g5");
        move(ada, "d1", "h5");
        ada.awaitText("#question", "You have won.");
        bo.awaitText("#question", "Ada has won.");
        bo.awaitText("#reason", "Checkmate");
        ada.tap("#wish-rematch");
        bo.awaitText("#wishes", "Ada would like another game");
        assertOnScreen(bo, "#wish-rematch");
        bo.photograph("phone-end");
        bo.tap("#wish-rematch");
        move(ada, "d2", "d4");
        bo.awaitText("#status", "Your turn");
        bo.resize(640, 360);
        bo.photograph("phone-chess-sideways");
        bo.tap("#leave");
        bo.photograph("phone-resign");
        bo.tap("#dialog-submit");
        ada.awaitText("#reason", "Bo resigns");
      }
    }
  }

  @Test
  void theHandLiesBesideACourseThatCanBeRead() throws IOException {
    try (HostProcess host =
        host(
            "crossfire",
            "--rules",
            "options",
            "--set",
            "start-options=2",
            "--seed",
            5,
            "--players",
            "human,human")) {
      join(ada, host.seat("1"), "Ada");
      join(bo, host.seat("2"), "Bo");
      ada.find("#question button");
      ada.photograph("phone-course-first");
      for (int[] size : new int[][] {{360, 600}, {640, 360}}) {
        ada.until("the hand", () -> answerAllButHands(ada) & answerAllButHands(bo));
        ada.resize(size[0], size[1]);
        ada.until(
            "squares of 22 px",
            () ->
                ada.run("return document.getElementById('overlay').getScreenCTM().a * 60 >= 22")
                    .equals(true));
        ada.photograph("phone-course-" + size[0]);
        assertOnScreen(ada, ".hand button, #confirm");
      }
      ada.resize(360, 500);
      ada.visit(host.seat("1"));
      ada.until(
          "the robot in view",
          () ->
              ada.run(
                      "return document.querySelector('#picture [data-robot=\"1\"]')?.getBoundingClientRect().bottom < document.getElementById('stage').getBoundingClientRect().bottom")
                  .equals(true));
      ada.resize(360, 600);
      for (Browser phone : List.of(ada, bo)) {
        IntStream.range(0, 5).forEach(card -> phone.tap("#pick-" + card));
        phone.tap("#confirm");
      }
      ada.until(
          "round 2",
          () ->
              answerAllButHands(ada) & answerAllButHands(bo)
                  && ada.find("#moment").getText().contains("Round 2"));
      ada.photograph("phone-course-second");
      assertThat(ada.all(".prompt p")).as("help that was read in round 1").isEmpty();
      assertThat(ada.find("#story").getText()).contains("Bo ").doesNotContain("robot 2 ");
    }
  }

  private static boolean answerAllButHands(Browser phone) {
    if (!phone.all(".own ~ .row .option").isEmpty()) {
      phone.photograph("phone-course-option");
    }
    phone.run(
        "(document.querySelector('#skip, #answer-no:enabled') ?? document.querySelector('.option:enabled'))?.click()");
    return !phone.all(".hand").isEmpty();
  }

  @Test
  void onesOwnDiceAreInViewBesideTheBids() throws IOException {
    try (HostProcess host = host("liars-dice", "--players", "human,human")) {
      join(ada, host.seat("North"), "Ada");
      join(bo, host.seat("South"), "Bo");
      ada.awaitText("#question", "at least two threes");
      ada.photograph("phone-dice");
      assertThat(
              ada.run(
                  "return document.querySelector('[data-owner=North] .faces').getBoundingClientRect().bottom <= document.getElementById('piles').getBoundingClientRect().bottom"))
          .isEqualTo(true);
      ada.tap("#answer-1-1");
      bo.until(
          "the call",
          () ->
              bo.run(
                      "const call = document.querySelector('#answer-liar'); call?.click(); return Boolean(call)")
                  .equals(true));
      assertThat(ada.awaitText("#question", "won")).doesNotContain("secret");
    }
  }

  @Test
  void whoeverRunsOutOfTimeIsToldSo() throws IOException {
    try (HostProcess host = host("first-lap", "--players", "human,human", "--timer", 1)) {
      join(ada, host.seat("1"), "Ada");
      join(bo, host.seat("2"), "Bo");
      ada.until("the hand", () -> answerAllButHands(ada) & answerAllButHands(bo));
      IntStream.range(0, 5).forEach(card -> ada.tap("#pick-" + card));
      ada.tap("#confirm");
      bo.awaitText("#notices", "Your time ran out in round 1");
      bo.photograph("phone-late");
      bo.tap("#notices button");
      bo.awaitCount("#notices .notice", 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"ur, White, rolls", "kalah, South, North plays", "go, Black, White puts"})
  void theBotsLastMoveIsTold(String game, String seat, String words) throws IOException {
    try (HostProcess host = host(game, "--players", "human,random", "--seed", 1)) {
      join(ada, host.seat(seat), "Ada");
      ada.until(
          "a move of the bot's",
          () -> {
            ada.all(".offered").stream()
                .findFirst()
                .ifPresent(dot -> ada.touch(dot.getDomAttribute("data-square"), 0));
            ada.run("document.querySelector('#skip')?.click()");
            if (ada.all(".offered").isEmpty()) {
              ada.run("document.querySelector('#answer-pass:enabled')?.click()");
            }
            return ada.find("#moment").getText().matches(".* ([4-9]|\\d\\d)")
                && ada.find("#status").getText().equals("Your turn");
          });
      ada.photograph("phone-" + game);
      ada.awaitText("#latest", words);
    }
  }
}
