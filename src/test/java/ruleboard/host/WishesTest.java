package ruleboard.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.cli.Cli;
import ruleboard.worker.Json;

class WishesTest {
  @TempDir Path folder;

  private Path save() {
    return folder.resolve("game.yaml");
  }

  private static int wish(Guest guest, String wish) {
    return guest
        .send("/api/wish", Json.write(Map.of("game", match(guest).get("game"), "wish", wish)))
        .statusCode();
  }

  private static JsonNode match(Guest guest) {
    return guest.get("/api/news?after=0").at("/sections/match");
  }

  @Test
  void aResignationEndsTheGameAndARematchKeepsIt() throws IOException {
    String link;
    try (HostProcess host =
        new HostProcess("chess", "--players", "human,human", "--save", save())) {
      Guest white = new Guest(link = host.seat("White"));
      white.answer("move", "e2e4");
      assertThat(match(white).get("present").toString()).isEqualTo("{\"White\":true}");
      Guest black = new Guest(host.seat("Black"));
      assertThat(wish(black, "REMATCH")).isEqualTo(409);
      assertThat(wish(white, "RESIGN")).isEqualTo(200);
      assertThat(black.get("").get("winners").toString()).isEqualTo("[\"Black\"]");
      assertThat(
              new Guest(host.watch())
                  .send("/api/wish", "{\"game\":1,\"wish\":\"REMATCH\"}")
                  .statusCode())
          .isEqualTo(403);
      wish(white, "REMATCH");
      assertThat(match(black).get("over").asBoolean()).isTrue();
      wish(black, "REMATCH");
      white.answer("move", "d2d4");
    }
    assertThat(save()).content().contains("d2d4").doesNotContain("e2e4");
    try (Stream<Path> files = Files.list(folder)) {
      Path first =
          files
              .filter(file -> file.getFileName().toString().matches("game-.*\\.yaml"))
              .findFirst()
              .orElseThrow();
      assertThat(Cli.run("replay", first.toString()).out()).contains("White resigns", "Black won");
    }
    try (HostProcess host = new HostProcess("--resume", save())) {
      assertThat(host.seat("White")).isEqualTo(link);
      assertThat(new Guest(host.seat("Black")).question("move").get("options")).hasSize(20);
    }
  }

  @Test
  void aDrawTakesBoth() throws IOException {
    try (HostProcess host =
        new HostProcess("draughts", "--players", "human,human", "--save", save())) {
      Guest black = new Guest(host.seat("Black"));
      Guest white = new Guest(host.seat("White"));
      assertThat(black.send("/api/name", "{\"name\":\"white\"}").statusCode()).isEqualTo(409);
      assertThat(black.send("/api/name", "{\"name\":\"Åse\"}").statusCode()).isEqualTo(200);
      assertThat(white.send("/api/name", "{\"name\":\"åse\"}").statusCode()).isEqualTo(409);
      wish(black, "DRAW");
      wish(white, "NEITHER");
      wish(white, "DRAW");
      assertThat(match(black).get("over").asBoolean()).isFalse();
      wish(black, "DRAW");
      assertThat(white.get("").get("result").asText()).isEqualTo("draw");
    }
  }

  @Test
  void amongMoreThanTwoABotPlaysForWhoeverResigns() throws IOException {
    try (HostProcess host =
        new HostProcess("hearts", "--players", "human,human,random,random", "--save", save())) {
      Guest north = new Guest(host.seat("North"));
      assertThat(wish(north, "DRAW")).isEqualTo(409);
      wish(north, "RESIGN");
      assertThat(match(new Guest(host.seat("East"))).get("standIns").toString())
          .isEqualTo("[\"North\"]");
      wish(north, "RETURN");
      assertThat(match(north).get("standIns")).isEmpty();
    }
  }
}
