package ruleboard.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.worker.Json;

/** Sends the files of the studio's page and a seat's, and nothing else. */
public final class PageFiles {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");
  private static final Pattern PAGE_FILE = Pattern.compile("[a-z-]+\\.(html|js|css|svg)");
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private PageFiles() {}

  /** A server that prints nothing. */
  public static void hush(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.compressionStrategy = CompressionStrategy.NONE;
  }

  /** Keeps a page from loading anything of others', and its address from reaching them. */
  public static void confine(Context request) {
    request
        .header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "no-store");
  }

  /** Takes a class that the page's own files lie beside. */
  public static void send(Context request, Class<?> page, String name) throws IOException {
    Matcher file = PAGE_FILE.matcher(name);
    try (InputStream content =
        file.matches()
            ? (page.getResource(name) == null ? PageFiles.class : page).getResourceAsStream(name)
            : null) {
      if (content == null) {
        throw new NotFoundResponse();
      }
      request
          .contentType(TYPES.get(file.group(1)) + "; charset=utf-8")
          .result(content.readAllBytes());
    }
  }

  public static void sendJson(Context request, Object answer) {
    request
        .contentType("application/json; charset=utf-8")
        .result(Json.write(answer).getBytes(UTF_8));
  }

  public static int number(Context request, String name) {
    try {
      return Integer.parseInt(String.valueOf(request.queryParam(name)));
    } catch (NumberFormatException notOne) {
      throw new Refusal(name + " must be a number.");
    }
  }
}
