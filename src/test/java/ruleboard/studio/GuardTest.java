package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.cli.Cli;
import ruleboard.studio.edit.Outline;
import ruleboard.studio.http.Guard;
import ruleboard.studio.http.Studio;
import ruleboard.worker.Json;

class GuardTest {
  private static Workshop shop;
  private static Studio studio;
  private static Client page;

  @BeforeAll
  static void open(@TempDir Path folder) {
    shop = new Workshop(folder);
    studio = shop.open();
    page = new Client(studio);
  }

  @AfterAll
  static void close() {
    studio.close();
  }

  @AfterEach
  void nothingHasChanged() throws IOException {
    assertThat(page.now("board").get("text").asText()).isEqualTo(Workshop.COURSE);
    assertThat(shop.fileNames()).containsExactly("house.drl", "yard.yaml");
  }

  private static Client.Response paintWith(String header, String value) {
    Map<String, String> headers = page.headers();
    headers.compute(
        header,
        (name, old) ->
            value == null ? null : value.replace("PORT", "" + studio.address().getPort()));
    return page.send("POST", "/api/paint", headers, Json.write(Strokes.of("pit", "a2")));
  }

  @ParameterizedTest
  @CsvSource({
    "Host, other.example:PORT",
    "Host, 127.0.0.1.other.example:PORT",
    "Host, 127.0.0.1:1",
    "Host,",
    "Origin, http://other.example:PORT",
    "Origin, http://127.0.0.1:1",
    "Origin, null",
    "X-Studio-Token, 0123456789abcdef0123456789abcdef",
    "X-Studio-Token,"
  })
  void aForeignRequestIsRefused(String header, String value) {
    assertThat(paintWith(header, value).status()).isEqualTo(403);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GET news?after=0",
        "GET shelf",
        "GET frames",
        "GET scene",
        "POST open",
        "POST outline",
        "POST undo",
        "POST redo",
        "POST save",
        "POST save-as",
        "POST load",
        "POST start",
        "POST choose",
        "POST take-back",
        "POST keep-replay",
        "POST scenario",
        "POST playtest",
        "POST cancel"
      })
  void everyCallNeedsTheToken(String call) {
    Map<String, String> headers = page.headers();
    headers.remove(Guard.TOKEN_HEADER);
    String[] words = call.split(" ");
    assertThat(page.send(words[0], "/api/" + words[1], headers, "{}").status()).isEqualTo(403);
  }

  @Test
  void thePageLoadsOnlyAtItsOwnHostAndOnlyFromThere() {
    Client.Response own =
        page.send("GET", "/", Map.of("Host", "localhost:" + studio.address().getPort()), "");
    assertThat(own.status()).isEqualTo(200);
    assertThat(own.head()).contains("default-src 'self'");
    assertThat(page.send("GET", "/", Map.of("Host", "other.example"), "").status()).isEqualTo(403);
    assertThat(page.send("GET", "/Guard.class", page.headers(), "").status()).isEqualTo(404);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "null", "[", "{}", "{\"name\": null}", "{\"name\": \"x\", \"drl\": \"rule\"}"})
  void aMalformedRequestIsRefused(String body) {
    assertThat(page.send("POST", "/api/save-as", page.headers(), body).refusal())
        .contains("request");
  }

  @Test
  void thePageCannotNameCodeOrOtherFiles() {
    Outline withCode = new Outline(Outline.Part.PACK, shop.rule().toString(), "true");
    assertThat(page.post("outline", withCode).refusal()).contains("no pack called");
    assertThat(page.post("open", Map.of("name", "boards/gomoku.yaml")).refusal())
        .contains("opens only");
  }

  @Test
  void aBusyPortGetsAClearMessage() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Cli run = Cli.run("studio", shop.board(), "--port", taken.getLocalPort());
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err())
          .startsWith("--port: port " + taken.getLocalPort() + " is in use")
          .hasLineCount(1);
    }
  }

  @Test
  void aMissingBoardOrPackIsAnError() {
    assertThat(Cli.run("studio", "tic-tac-to").err()).contains("did you mean \"tic-tac-toe\"");
    assertThat(Cli.run("studio", "tic-tac-toe", "--rules", "gravty").err()).contains("gravity");
    assertThat(Cli.run("studio", shop.board(), "--set", "live=2").err()).contains("lives");
    assertThat(Cli.run("studio", "--port", "70000").status()).isEqualTo(2);
  }
}
