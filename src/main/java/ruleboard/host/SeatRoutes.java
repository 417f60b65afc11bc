package ruleboard.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import ruleboard.pages.Feed;
import ruleboard.pages.PageFiles;
import ruleboard.pages.Refusal;
import ruleboard.pages.Requests;
import ruleboard.text.Resources;

/** What a link answers: the page, the JSON of a seat, and the page's own calls. */
final class SeatRoutes {
  static final String SEAT = "/seat/";

  private interface Endpoint {
    Object answer(Context request, Viewer viewer) throws InterruptedException;
  }

  private record Picked(String id, List<String> picks) {}

  private record Named(String name) {}

  private record Wished(int game, Wish wish) {}

  private final RoutesConfig routes;
  private final Table table;
  private final Limits limits = new Limits();

  SeatRoutes(RoutesConfig routes, Table table) {
    this.routes = routes;
    this.table = table;
  }

  void register() {
    routes.before(PageFiles::confine);
    routes.get(
        "/page/{file}",
        request -> {
          limits.countAddress(addressOf(request));
          PageFiles.send(request, Host.class, request.pathParam("file"));
        });
    routes.get(SEAT + "{secret}", this::sendSeat);
    read("news", this::news);
    read(
        "frames",
        (request, viewer) ->
            viewer.frames(PageFiles.number(request, "take"), PageFiles.number(request, "from")));
    read("scene", (request, viewer) -> viewer.picture(PageFiles.number(request, "frame")));
    change("", Picked.class, (player, picked) -> table.choose(player, picked.id(), picked.picks()));
    change(
        "/api/choose",
        Picked.class,
        (player, picked) -> table.choose(player, picked.id(), picked.picks()));
    change(
        "/api/draft",
        Picked.class,
        (player, picked) -> table.place(player, picked.id(), picked.picks()));
    change("/api/name", Named.class, (player, named) -> table.name(player, named.name()));
    change(
        "/api/wish",
        Wished.class,
        (player, wished) -> table.wish(player, wished.game(), wished.wish()));
    routes.exception(
        Refusal.class,
        (refusal, request) -> refuse(request, HttpStatus.CONFLICT.getCode(), refusal.getMessage()));
    routes.exception(
        Table.Stopped.class,
        (stop, request) ->
            refuse(request, HttpStatus.SERVICE_UNAVAILABLE.getCode(), stop.getMessage()));
    routes.exception(
        HttpResponseException.class,
        (error, request) -> refuse(request, error.getStatus(), error.getMessage()));
    routes.exception(
        Exception.class,
        (error, request) -> {
          System.err.println("ruleboard: a request failed: " + error);
          refuse(
              request, HttpStatus.INTERNAL_SERVER_ERROR.getCode(), "The host could not do that.");
        });
  }

  private void sendSeat(Context request) throws IOException, InterruptedException {
    Viewer viewer = admit(request);
    if (!String.valueOf(request.header("Accept")).contains("application/json")) {
      PageFiles.send(request, Host.class, "seat.html");
      return;
    }
    if (request.queryParam("after") != null) {
      limits.await(viewer, PageFiles.number(request, "after"));
    }
    PageFiles.sendJson(request, viewer.view());
  }

  private Feed.News news(Context request, Viewer viewer) throws InterruptedException {
    Feed.News news = limits.await(viewer, PageFiles.number(request, "after"));
    Map<String, Object> sections = new HashMap<>(news.sections());
    // A page counts down by the host's clock, whatever its own says.
    sections.put("hostTime", System.currentTimeMillis());
    return new Feed.News(news.version(), sections);
  }

  private void read(String name, Endpoint endpoint) {
    routes.get(
        SEAT + "{secret}/api/" + name,
        request -> PageFiles.sendJson(request, endpoint.answer(request, admit(request))));
  }

  private <T> void change(String path, Class<T> type, BiConsumer<String, T> action) {
    routes.post(
        SEAT + "{secret}" + path,
        request -> {
          String player = admit(request).player();
          if (player.equals(Viewer.WATCHER)) {
            throw new ForbiddenResponse("This link is for watching.");
          }
          byte[] body = request.bodyInputStream().readNBytes(Limits.REQUEST_BYTES + 1);
          if (body.length > Limits.REQUEST_BYTES) {
            throw new HttpResponseException(
                HttpStatus.CONTENT_TOO_LARGE.getCode(), "This request is too large.");
          }
          action.accept(player, Requests.read(new String(body, UTF_8), type));
          PageFiles.sendJson(request, Map.of("accepted", true));
        });
  }

  private Viewer admit(Context request) {
    Optional<Viewer> viewer = table.admit(request.pathParam("secret"));
    viewer.ifPresentOrElse(limits::count, () -> limits.countAddress(addressOf(request)));
    return viewer.orElseThrow(() -> new NotFoundResponse("This link is for no seat of this game."));
  }

  /**
   * A proxy on this machine adds the guest's own address last. Nobody else's word for it counts.
   */
  private String addressOf(Context request) {
    String forwarded = request.header("X-Forwarded-For");
    boolean isFromProxy =
        !table.links().url().isEmpty()
            && request.ip().matches("127\\..*|\\[?(0:0:0:0:0:0:0|:):1]?");
    return isFromProxy && forwarded != null
        ? forwarded.substring(forwarded.lastIndexOf(',') + 1).strip()
        : request.ip();
  }

  private static void refuse(Context request, int status, @Nullable String reason) {
    if (status == HttpStatus.NOT_FOUND.getCode()
        && String.valueOf(request.header("Accept")).contains("text/html")) {
      request
          .status(status)
          .contentType("text/html; charset=utf-8")
          .result(Resources.read(Host.class, "no-seat.html"));
      return;
    }
    PageFiles.sendJson(request.status(status), Map.of("refusal", String.valueOf(reason)));
  }
}
