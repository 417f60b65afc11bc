package ruleboard.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.cli.Cli;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Robot;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Seat;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SaveFile;
import ruleboard.game.save.SavedGame;
import ruleboard.game.save.Transcript;
import ruleboard.kits.robots.Robots;
import ruleboard.pack.RuleOptions;

class HostTest {
  @TempDir Path folder;

  private Path save() {
    return folder.resolve("game.yaml");
  }

  private Host host(String board, RuleOptions options, int timer, Seat... seats) {
    BoardFile file = Boards.read(board, options);
    Recording recording = new Recording(Game.of(file), List.of(seats), 987654321987L);
    return Host.start(
        new Table(
            file,
            recording,
            SaveFile.open(save()),
            Links.fresh(recording, "127.0.0.1", 0, "", timer)));
  }

  private List<Choice> saved() {
    return SavedGame.read(save(), RuleOptions.NONE).transcript().entries().stream()
        .map(Transcript.Entry::choice)
        .toList();
  }

  @Test
  void theServerJudgesEveryChoice() {
    try (Host host = host("tic-tac-toe", RuleOptions.NONE, -1, Seat.HUMAN, Seat.HUMAN)) {
      Guest x = new Guest(host.seats().get("X"));
      Guest o = new Guest(host.seats().get("O"));
      JsonNode first = x.question("move");
      assertThat(o.get("").get("questions")).isEmpty();
      assertThat(o.post("", first, List.of("a1"))).isEqualTo(409);
      assertThat(new Guest(host.watch()).post("", first, List.of("a1"))).isEqualTo(403);
      assertThat(new Guest(host.watch() + "x").post("", first, List.of("a1"))).isEqualTo(404);
      assertThat(x.post("", first, List.of("z9"))).isEqualTo(409);
      assertThat(x.send("", "{").statusCode()).isEqualTo(409);
      assertThat(x.post("", first, List.of("a".repeat(Limits.REQUEST_BYTES)))).isEqualTo(413);
      assertThat(saved()).isEmpty();

      x.answer("move", "a1");
      assertThat(saved()).containsExactly(new Choice("X", "move", List.of("a1")));
      o.answer("move", "a2");
      assertThat(x.post("", first, List.of("b1"))).as("a stale id").isEqualTo(409);
      x.answer("move", "b1");
      o.answer("move", "b2");
      assertThat(o.get("").get("result").isNull()).isTrue();
      x.answer("move", "c1");
      assertThat(o.get("").get("result").asText()).isEqualTo("won");
      assertThat(Cli.run("replay", save(), "--json").json().get("winner").asText()).isEqualTo("X");
      assertThat(save()).content().doesNotContain(x.link.replaceFirst(".*/", ""));
    }
  }

  @Test
  void whatIsOverALimitIsRefused() {
    Limits limits = new Limits();
    assertThatThrownBy(
            () -> IntStream.range(0, 1_000_000).forEach(each -> limits.countAddress("one")))
        .hasMessageContaining("Too many requests");
    limits.countAddress("another");
  }

  @Test
  void whenTimeIsUpPlacedCardsStayAndTheGameReplays() {
    try (Host host = host("first-steps", RuleOptions.NONE, 2, Seat.HUMAN, Seat.HUMAN)) {
      Guest one = new Guest(host.seats().get("1"));
      Guest two = new Guest(host.seats().get("2"));
      one.answer("power-down", "no");
      two.answer("power-down", "no");
      JsonNode question = two.question("program");
      List<String> placed = List.of("-", Guest.options(question).get(3), "-", "-", "-");
      assertThat(two.post("", question, placed)).isEqualTo(409);
      assertThat(two.post("/api/draft", question, placed)).isEqualTo(200);
      assertThat(two.get("/api/news?after=0").at("/sections/match/deadline").asLong())
          .as("no clock while two program")
          .isZero();
      one.answer(one.question("program"));
      two.await(view -> !view.at("/questions/0/id").equals(question.get("id")));
      assertThat(saved()).contains(new Choice("2", "program", placed));
      Cli replay =
          Cli.run("replay", save(), "--explain", "--round", 1, "--register", 2, "--phase", "cards");
      assertThat(replay.status()).isZero();
      assertThat(replay.out()).contains(placed.get(1));
    }
  }

  @Test
  @Tag("deep")
  void noSeatIsSentAnothersSecrets() {
    Path pack =
        Games.write(
            folder.resolve("mission.drl"),
            """
        declare Mission
            @lasting @seenBy( player )
            player : String
            word : String
        end
        rule "each robot gets a mission" agenda-group "setup" when Robot( $player : player ) then
            insert( new Mission( $player, "hush" + $player ) );
        end
        """);
    RuleOptions options =
        new RuleOptions(
            List.of(pack.toString(), "options"),
            List.of(),
            Map.of("max-rounds", "5", "start-options", "2"),
            null);
    try (Host host = host("first-lap", options, 0, Seat.HUMAN, Seat.HUMAN, Seat.HUMAN)) {
      Map<String, Guest> guests = new TreeMap<>(Map.of("", new Guest(host.watch())));
      host.seats().forEach((player, link) -> guests.put(player, new Guest(link)));
      Map<String, Integer> known = new HashMap<>();
      int searched = 0;
      for (boolean over = false; !over; ) {
        Map<String, String> sent = new HashMap<>();
        guests.forEach(
            (player, guest) -> {
              int from = guest.heard.length();
              guest.get("");
              guest.get("/api/news?after=0");
              int frames =
                  known.merge(
                      player,
                      guest
                          .get("/api/frames?take=1&from=" + known.getOrDefault(player, 0))
                          .get("frames")
                          .size(),
                      Integer::sum);
              guest.get("/api/scene?frame=" + frames);
              sent.put(player, guest.heard.substring(from));
            });
        searched += searchForCards(sent, options);
        Optional<Guest> asked =
            guests.values().stream()
                .filter(guest -> !guest.get("").get("questions").isEmpty())
                .findFirst();
        asked.ifPresent(guest -> guest.answer(guest.get("").at("/questions/0")));
        over = asked.isEmpty();
      }
      assertThat(searched).isGreaterThan(500);
      guests.forEach(
          (player, guest) -> {
            assertThat(guest.get("").get("result").isNull()).isFalse();
            assertThat(guest.heard.toString()).doesNotContain("987654321987", folder.toString());
            host.seats()
                .keySet()
                .forEach(
                    other ->
                        assertThat(guest.heard.toString().contains("hush" + other))
                            .as("%s hears of %s", player, other)
                            .isEqualTo(other.equals(player)));
          });
    }
  }

  /**
   * Looks for each card that is face down now. One that was played in the round just told is
   * public.
   */
  private int searchForCards(Map<String, String> sent, RuleOptions options) {
    SavedGame saved =
        SavedGame.read(
            save(), new RuleOptions(options.packs().subList(0, 1), List.of(), Map.of(), null));
    Recording whole =
        new Recording(
            Game.of(saved.board()), saved.transcript().seats(), saved.transcript().seed());
    StringBuilder played = new StringBuilder();
    whole.follow(
        saved.transcript(),
        (choice, step) -> {
          played.setLength(0);
          step.events().stream()
              .filter(event -> event.register() > 0)
              .forEach(event -> played.append(event.viewOf("")));
        });
    int searched = 0;
    for (Robot robot : Robots.in(whole.state())) {
      List<Card> secret = new ArrayList<>(robot.getHand());
      if (whole.state().phase().equals("program")) {
        secret.addAll(
            robot.getProgram().cardsInFirst(robot.getProgram().size() - robot.getLocked()));
      }
      for (Card card : secret) {
        for (String viewer : sent.keySet()) {
          if (!viewer.equals(robot.getPlayer()) && played.isEmpty()) {
            assertThat(sent.get(viewer).matches("(?s).*" + card + "\\b.*"))
                .as("%s is sent %s of %s in %s", viewer, card, robot, whole.state().phase())
                .isFalse();
            searched++;
          }
        }
      }
    }
    return searched;
  }

  @Test
  void aKilledHostGoesOnByTheSameLinksAndTheManualsBotPlays() throws Exception {
    String link;
    try (HostProcess host =
        new HostProcess("tic-tac-toe", "--players", "human,human", "--save", save())) {
      link = host.seat("O");
      new Guest(host.seat("X")).answer("move", "b2");
    }
    assertThat(Cli.run("host", "tic-tac-toe", "--save", save()).err()).contains("unfinished game");
    try (HostProcess host = new HostProcess("--resume", save())) {
      assertThat(host.seat("O")).isEqualTo(link);
      assertThat(Guest.options(new Guest(link).question("move"))).hasSize(8).doesNotContain("b2");
      host.type("bot X");
      String example =
          Files.readString(Path.of("docs/hosting.md")).split("```python\n")[1].split("```")[0];
      Process bot =
          new ProcessBuilder("python3", "-c", example, link).redirectErrorStream(true).start();
      assertThat(new String(bot.getInputStream().readAllBytes(), UTF_8)).isEqualTo("won ['X']\n");
    }
  }

  @Test
  @Tag("deep")
  void aRuleThatHangsIsNamedAndTheGameCanBeResumed() throws IOException {
    Path pack =
        Games.write(
            folder.resolve("spin.drl"),
            "rule \"spin\" agenda-group \"move\" when Move( player == \"O\" ) then while ( System.nanoTime() != 0 ) {} end");
    try (HostProcess host = new HostProcess("tic-tac-toe", "--save", save(), "--rules", pack)) {
      new Guest(host.seat("X")).answer("move", "b2");
      Guest o = new Guest(host.seat("O"));
      assertThat(o.post("", o.question("move"), List.of("a1"))).isEqualTo(503);
      assertThat(o.heard.toString()).contains("spin").doesNotContain("spin.drl");
      assertThat(host.errors()).contains("spin.drl:1", "host --resume");
    }
    Games.write(pack, "");
    try (HostProcess host = new HostProcess("--resume", save(), "--rules", pack)) {
      new Guest(host.seat("O")).answer("move", "a1");
    }
  }

  @Test
  void linksThatAnEarlierReleaseWroteStillWork() throws IOException {
    Cli.run("play", "tic-tac-toe", "--players", "human,bot", "--save", save());
    Files.writeString(
        Links.fileOf(save()),
        """
        {"listen":"127.0.0.1","port":0,"url":"","timer":-1,"seats":{"X":"old"},"watch":"all","standIns":[],"names":{}}""");

    try (HostProcess host = new HostProcess("--resume", save())) {
      assertThat(host.seat("X")).endsWith("/seat/old");
      new Guest(host.seat("X")).answer("move", "b2");
    }
  }
}
