package ruleboard.studio.http;

import io.javalin.Javalin;
import io.javalin.util.JavalinException;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.pack.RuleOptions;
import ruleboard.pages.PageFiles;
import ruleboard.studio.Workbench;
import ruleboard.studio.edit.OpenBoard;

/** A running studio: one board on one page, served on loopback. */
public final class Studio implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  private final Guard guard = new Guard();
  private final CompletableFuture<Workbench> bench = new CompletableFuture<>();
  private final Javalin server;

  private Studio() {
    server =
        Javalin.create(
            config -> {
              PageFiles.hush(config);
              Api.register(config.routes, guard, bench::join);
            });
  }

  /**
   * Opens a board file or a shipped board. A file with errors opens too, and the page shows them.
   *
   * @param port 0 takes any free one
   * @throws BadInputException if there is no such board, or the port cannot be had
   */
  public static Studio start(String board, RuleOptions options, int port) {
    OpenBoard open = new OpenBoard(board, options);
    Studio studio = new Studio();
    try {
      studio.server.start(LOOPBACK, port);
    } catch (JavalinException refused) {
      throw new BadInputException(
          Location.of("--port"),
          "port %d is in use, or not open to you; choose another, or leave --port out to take a free one"
              .formatted(port));
    }
    studio.bench.complete(new Workbench(open, options));
    return studio;
  }

  /** The page's address, with the token that lets it in. */
  public URI address() {
    return URI.create("http://%s:%s/?token=%s".formatted(LOOPBACK, server.port(), guard.token()));
  }

  /** Waits until the studio is closed. */
  public void join() throws InterruptedException {
    server.jettyServer().server().join();
  }

  @Override
  public void close() {
    bench.join().close();
    server.stop();
  }
}
