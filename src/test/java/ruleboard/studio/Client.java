package ruleboard.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import ruleboard.studio.http.Guard;
import ruleboard.studio.http.Studio;
import ruleboard.worker.Json;

/** Speaks to a studio as its page does, over a plain socket so that any header can be sent. */
final class Client {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  record Response(int status, String head, String body) {
    JsonNode json() {
      return Json.read(body, JsonNode.class);
    }

    String refusal() {
      assertThat(status).as(body).isEqualTo(409);
      return json().get("refusal").asText();
    }
  }

  private final URI address;
  private final Map<String, JsonNode> sections = new HashMap<>();
  private long version;

  Client(Studio studio) {
    address = studio.address();
  }

  /** The headers of the studio's own page. */
  Map<String, String> headers() {
    return new HashMap<>(
        Map.of(
            "Host",
            address.getAuthority(),
            "Origin",
            "http://" + address.getAuthority(),
            Guard.TOKEN_HEADER,
            address.getQuery().replace("token=", "")));
  }

  Response send(String method, String path, Map<String, String> headers, String body) {
    StringBuilder request = new StringBuilder(method + " " + path + " HTTP/1.0\r\n");
    headers.forEach((name, value) -> request.append(name + ": " + value + "\r\n"));
    request.append("Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body);
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      socket.getOutputStream().write(request.toString().getBytes(UTF_8));
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Response(Integer.parseInt(parts[0].split(" ")[1]), parts[0], parts[1]);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  Response get(String name) {
    return send("GET", "/api/" + name, headers(), "");
  }

  Response post(String name, Object body) {
    return send("POST", "/api/" + name, headers(), Json.write(body));
  }

  JsonNode change(String name, Object body) {
    Response response = post(name, body);
    assertThat(response.status()).as(response.body()).isEqualTo(200);
    return response.json();
  }

  /** Follows the news until a section is as wanted, and gives it. */
  JsonNode await(String section, Predicate<JsonNode> wanted) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    for (long after = 0; ; after = version) {
      JsonNode news = get("news?after=" + after).json();
      version = news.get("version").asLong();
      news.get("sections").properties().forEach(one -> sections.put(one.getKey(), one.getValue()));
      if (sections.containsKey(section) && wanted.test(sections.get(section))) {
        return sections.get(section);
      }
      assertThat(deadline - System.nanoTime())
          .as("still waiting on %s", sections.get(section))
          .isPositive();
    }
  }

  JsonNode now(String section) {
    return await(section, any -> true);
  }
}
