package ruleboard.host;

import io.javalin.Javalin;
import io.javalin.util.JavalinException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.pages.PageFiles;
import ruleboard.text.Findings;

/** The server of a table, and the addresses that lead to it. */
public final class Host implements AutoCloseable {
  private final Table table;
  private final Javalin server;
  private final InetAddress address;

  private Host(Table table) {
    this.table = table;
    try {
      address = InetAddress.getByName(table.links().listen());
    } catch (UnknownHostException unknown) {
      throw new BadInputException(
          Location.of("--listen"),
          Findings.quoted(table.links().listen())
              + " is no address; 0.0.0.0 stands for all of this machine's");
    }
    server =
        Javalin.create(
            config -> {
              PageFiles.hush(config);
              config.jetty.modifyServer(
                  jetty -> jetty.addBean(new NetworkConnectionLimit(Limits.CONNECTIONS, jetty)));
              new SeatRoutes(config.routes, table).register();
            });
  }

  public static Host start(Table table) {
    Host host = new Host(table);
    try {
      host.server.start(table.links().listen(), table.links().port());
      table.begin(host.server.port());
    } catch (JavalinException refused) {
      throw new BadInputException(
          Location.of("--port"),
          "cannot listen on port %d of %s: it is in use, or that is not this machine's address"
              .formatted(table.links().port(), table.links().listen()));
    } catch (RuntimeException unsaved) {
      host.close();
      throw unsaved;
    }
    return host;
  }

  public boolean isLocal() {
    return address.isLoopbackAddress();
  }

  /** The link of each person's seat, by player. */
  public Map<String, String> seats() {
    Map<String, String> seats = new LinkedHashMap<>();
    table.links().seats().forEach((player, secret) -> seats.put(player, link(secret)));
    return seats;
  }

  public String watch() {
    return link(table.links().watch());
  }

  @Override
  public void close() {
    table.close();
    server.stop();
  }

  private String link(String secret) {
    String url = table.links().url().replaceFirst("/+$", "");
    String name = (address.isAnyLocalAddress() ? onNetwork() : address).getHostAddress();
    return (url.isEmpty()
            ? "http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + server.port()
            : url)
        + SeatRoutes.SEAT
        + secret;
  }

  private static InetAddress onNetwork() {
    try {
      return NetworkInterface.networkInterfaces()
          .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
          .flatMap(NetworkInterface::inetAddresses)
          .filter(
              own ->
                  own instanceof Inet4Address
                      && !own.isLoopbackAddress()
                      && !own.isLinkLocalAddress())
          .findFirst()
          .orElse(InetAddress.getLoopbackAddress());
    } catch (SocketException error) {
      throw new UncheckedIOException(
          "cannot list this machine's addresses; give one with --listen", error);
    }
  }
}
