package ruleboard.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import ruleboard.worker.Json;

/** A program at one link. It keeps all that it is sent. */
final class Guest {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  final String link;
  final StringBuffer heard = new StringBuffer();

  Guest(String link) {
    this.link = link;
  }

  HttpResponse<String> send(String path, String body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(link + path)).header("Accept", "application/json");
    HttpResponse<String> response =
        HTTP.sendAsync(
                (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(body)))
                    .build(),
                HttpResponse.BodyHandlers.ofString())
            .join();
    heard.append(response.body());
    return response;
  }

  JsonNode get(String path) {
    HttpResponse<String> response = send(path, null);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Json.read(response.body(), JsonNode.class);
  }

  JsonNode await(Predicate<JsonNode> wanted) {
    JsonNode view = get("");
    while (!wanted.test(view)) {
      long version = view.get("version").asLong();
      view = get("?after=" + version);
      assertThat(view.get("version").asLong())
          .as("still waiting on %s", view)
          .isGreaterThan(version);
    }
    return view;
  }

  JsonNode question(String kind) {
    return await(view -> view.at("/questions/0/kind").asText().equals(kind)).at("/questions/0");
  }

  int post(String path, JsonNode question, List<String> picks) {
    return send(path, Json.write(Map.of("id", question.get("id"), "picks", picks))).statusCode();
  }

  void answer(String kind, String pick) {
    assertThat(post("", question(kind), List.of(pick))).isEqualTo(200);
  }

  /** Picks the first options, but never powers down. */
  void answer(JsonNode question) {
    List<String> options = options(question);
    assertThat(
            post(
                "",
                question,
                options.contains("no")
                    ? List.of("no")
                    : options.subList(0, question.get("count").asInt())))
        .isEqualTo(200);
  }

  static List<String> options(JsonNode question) {
    return question.get("options").valueStream().map(JsonNode::asText).toList();
  }
}
