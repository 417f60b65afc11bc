package ruleboard.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.game.Seat;
import ruleboard.game.save.Recording;
import ruleboard.pages.Refusal;
import ruleboard.pages.Requests;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;
import ruleboard.worker.Json;

/**
 * What a hosted game keeps beside its saved game, for the host's eyes only.
 *
 * @param url the address that guests use, if a proxy stands in front
 * @param timer seconds in place of the rules' own: 0 for no clock, -1 for theirs
 * @param seats the secret of each person's seat, by player
 * @param standIns the players for whom a bot has taken over
 * @param placed see {@link Drafts}
 * @param game which of the games at these links is being played, from 1
 */
public record Links(
    String listen,
    int port,
    String url,
    int timer,
    Map<String, String> seats,
    String watch,
    Set<String> standIns,
    Map<String, String> names,
    Map<String, List<String>> placed,
    int game) {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int SECRET_BYTES = 16;
  private static final FileKind KIND =
      FileKind.beginning("list of a hosted game's links", "\\s*\\{.*\"seats\".*\"watch\"")
          .asSecret();

  public static Links fresh(Recording recording, String listen, int port, String url, int timer) {
    Map<String, String> seats = new LinkedHashMap<>();
    people(recording).forEach(player -> seats.put(player, secret()));
    return new Links(listen, port, url, timer, seats, secret(), Set.of(), Map.of(), Map.of(), 1);
  }

  /** A seed that no guest can find by trying them all against a hand. */
  public static long secretSeed() {
    return RANDOM.nextLong() >>> 1;
  }

  public static Path fileOf(Path savedGame) {
    return savedGame.resolveSibling(savedGame.getFileName() + ".seats");
  }

  public static Links read(Path savedGame, Recording recording) {
    Path file = fileOf(savedGame);
    String why;
    try {
      ObjectNode written = Requests.read(TextFile.read(file, file.toString()), ObjectNode.class);
      // Earlier releases kept no drafts, and had no rematch.
      written.putIfAbsent("placed", written.objectNode());
      written.putIfAbsent("game", written.numberNode(1));
      Links links = Requests.read(written.toString(), Links.class);
      if (links.seats().keySet().equals(Set.copyOf(people(recording)))) {
        return links;
      }
      why = "these links are for other seats than the game has";
    } catch (Refusal damaged) {
      why = "this file is damaged";
    }
    throw new BadInputException(
        Location.of(file.toString()), why + "; remove it to go on with new links");
  }

  private static List<String> people(Recording recording) {
    return Seat.people(recording.seats(), recording.state().players());
  }

  void write(Path savedGame) {
    OutputFile.write(fileOf(savedGame), KIND, Json.write(this));
  }

  public Links at(String otherListen, int otherPort, String otherUrl, int otherTimer) {
    return new Links(
        otherListen, otherPort, otherUrl, otherTimer, seats, watch, standIns, names, placed, game);
  }

  Links withStandIn(String player, boolean byBot) {
    Set<String> now = new TreeSet<>(standIns);
    now.remove(player);
    now.addAll(byBot ? Set.of(player) : Set.of());
    return new Links(listen, port, url, timer, seats, watch, now, names, placed, game);
  }

  Links withName(String player, String name) {
    Map<String, String> now = new TreeMap<>(names);
    now.put(player, name);
    return new Links(listen, port, url, timer, seats, watch, standIns, now, placed, game);
  }

  Links forNextGame() {
    return new Links(listen, port, url, timer, seats, watch, standIns, names, Map.of(), game + 1);
  }

  Drafts drafts() {
    return new Drafts(placed);
  }

  Links with(Drafts drafts) {
    return new Links(
        listen, port, url, timer, seats, watch, standIns, names, drafts.placed(), game);
  }

  /** Whose link a secret is: a player's, or with no name the watchers'. */
  Optional<String> owner(String secret) {
    Predicate<String> fits =
        known -> MessageDigest.isEqual(known.getBytes(UTF_8), secret.getBytes(UTF_8));
    return fits.test(watch)
        ? Optional.of(Viewer.WATCHER)
        : seats.keySet().stream()
            .filter(player -> fits.test(requireNonNull(seats.get(player))))
            .findFirst();
  }

  private static String secret() {
    byte[] secret = new byte[SECRET_BYTES];
    RANDOM.nextBytes(secret);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
  }
}
