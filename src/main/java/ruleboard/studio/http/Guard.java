package ruleboard.studio.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import ruleboard.pages.PageFiles;

/** Keeps out other sites in the same browser, and other people on the same machine. */
public final class Guard {
  public static final String TOKEN_HEADER = "X-Studio-Token";

  private static final int TOKEN_BYTES = 16;
  private static final int PLAIN_HTTP_PORT = 80;
  private static final SecureRandom RANDOM = new SecureRandom();

  private final String token;

  Guard() {
    byte[] secret = new byte[TOKEN_BYTES];
    RANDOM.nextBytes(secret);
    token = HexFormat.of().formatHex(secret);
  }

  String token() {
    return token;
  }

  /** Refuses a request that was meant for another host, or sent by another site's page. */
  void checkAddress(Context request) {
    PageFiles.confine(request);
    int port = request.req().getLocalPort();
    String suffix = port == PLAIN_HTTP_PORT ? "" : ":" + port;
    String host = String.valueOf(request.header("Host")).toLowerCase(Locale.ROOT);
    if (!host.equals("127.0.0.1" + suffix) && !host.equals("localhost" + suffix)) {
      throw new ForbiddenResponse("The studio answers only at the address that it printed.");
    }
    String origin = request.header("Origin");
    if (origin != null && !origin.equals("http://" + host)) {
      throw new ForbiddenResponse("The studio answers only its own page.");
    }
  }

  void checkToken(Context request) {
    byte[] given = String.valueOf(request.header(TOKEN_HEADER)).getBytes(UTF_8);
    if (!MessageDigest.isEqual(given, token.getBytes(UTF_8))) {
      throw new ForbiddenResponse(
          "Open the whole address that the studio printed, with its token.");
    }
  }
}
