package ruleboard.cli.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.board.BadInputException;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Seats;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SaveFile;
import ruleboard.game.save.SavedGame;
import ruleboard.host.Host;
import ruleboard.host.Links;
import ruleboard.host.Table;
import ruleboard.text.Texts;
import ruleboard.text.yaml.Scalars;
import ruleboard.worker.Threads;

/** Serves a game to people on their own devices. */
@Command(
    name = "host",
    description = "Hosts a game that people play from their own devices, each by a secret link.",
    footer = {
      "%nExamples:",
      "  ruleboard host crossfire --players human,human,bot --save game.yaml --listen 0.0.0.0",
      "  ruleboard host --resume game.yaml"
    })
public final class HostCommand extends Subcommand {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int HIGHEST_PORT = 65_535;
  private static final int LAST_WORDS_MILLIS = 1_000;

  @Parameters(
      paramLabel = "BOARD",
      arity = "0..1",
      description = "A board file, or a shipped board's name.")
  private @Nullable String board;

  @Option(
      names = "--players",
      paramLabel = "LIST",
      converter = Seats.Converter.class,
      description =
          "Who plays, in order: human, random, weak, bot or strong (default: two humans).")
  private @Nullable Seats players;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save the game here, and the links in FILE.seats.")
  private @Nullable Path save;

  @Option(
      names = "--resume",
      paramLabel = "FILE",
      description = "Go on with a saved game, by the same links.")
  private @Nullable Path resume;

  @Option(names = "--force", description = "Replace the game in the file to save to.")
  private boolean force;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Listen on this port (default: any free one).")
  private @Nullable Integer port;

  @Option(
      names = "--listen",
      paramLabel = "ADDRESS",
      description = "Listen here; 0.0.0.0 lets the network in (default: this machine only).")
  private @Nullable String listen;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "What links begin with, behind a proxy.")
  private @Nullable String url;

  @Option(
      names = "--timer",
      paramLabel = "SECONDS",
      description = "The time for a timed question, or 0 for no clock (default: as the rules say).")
  private @Nullable Integer timer;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Whoever knows it can work out every hand (default: a secret one).")
  private @Nullable Long seed;

  @Option(names = "--json", description = "Print the links as one JSON object.")
  private boolean json;

  @Mixin private RuleFlags rules;

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    checkOptions();
    Path file = resume == null ? requireNonNull(save) : resume;
    try (SaveFile saved =
        resume == null ? SaveFile.open(file) : SaveFile.resume(file, rules.options())) {
      throw serve(resume == null ? begin(saved) : resumed(saved), file);
    }
  }

  /** Serves a table until a fault stops it, and gives that. */
  private RuntimeException serve(Table table, Path file)
      throws InterruptedException, ExecutionException {
    try (Host host = Host.start(table)) {
      announce(host, table);
      table.tell(err()::println);
      terminal().checkOutput();
      Threads.start("orders", () -> terminal().in().lines().forEach(line -> obey(line, table)));
      RuntimeException fault = table.failure().get();
      // Pages are told why before the server goes.
      Thread.sleep(LAST_WORDS_MILLIS);
      err()
          .println(
              "The game is saved as far as the last good choice. To go on: ruleboard host --resume "
                  + Texts.forShell(file.toString())
                  + rules.notInSavedGames());
      return fault;
    }
  }

  private void checkOptions() {
    if (resume == null
        ? board == null || save == null
        : board != null || save != null || players != null || seed != null) {
      throw badCall(
          "give a BOARD and --save FILE, or else --resume FILE with no board, players or seed");
    }
    if (port != null && (port < 0 || port > HIGHEST_PORT)) {
      throw badCall("--port must be from 0 to " + HIGHEST_PORT + ", not " + port);
    }
    if (timer != null && timer < 0) {
      throw badCall("--timer must be 0 or more, not " + timer);
    }
    if (url != null && !url.matches("https?://[^/\\s]+/?")) {
      throw badCall("--url takes a scheme and a name, such as https://games.example");
    }
  }

  private Table begin(SaveFile file) {
    if (!force && file.holdsGame()) {
      throw file.refusal();
    }
    BoardFile read = Boards.read(requireNonNull(board), rules.options());
    Game game = load(read);
    List<Seat> seats =
        players != null
            ? players.list()
            : Collections.nCopies(
                Math.max(game.minPlayers(), Math.min(2, game.maxPlayers())), Seat.HUMAN);
    Recording recording = new Recording(game, seats, seed == null ? Links.secretSeed() : seed);
    return new Table(
        read, recording, file, withOptions(Links.fresh(recording, LOOPBACK, 0, "", -1)));
  }

  private Table resumed(SaveFile file) {
    SavedGame saved = file.read(rules.options());
    Recording recording =
        new Recording(load(saved.board()), saved.transcript().seats(), saved.transcript().seed());
    recording
        .follow(saved.transcript(), (choice, step) -> {})
        .ifPresent(
            difference -> {
              throw new BadInputException(
                  saved.placeOf(difference),
                  "the game goes otherwise than it was saved: " + difference.description());
            });
    boolean hasLinks = Files.exists(Links.fileOf(file.path()));
    if (!hasLinks) {
      err().println("There is no " + Links.fileOf(file.path()) + ", so these links are new.");
    }
    return new Table(
        saved.board(),
        recording,
        file,
        withOptions(
            hasLinks
                ? Links.read(file.path(), recording)
                : Links.fresh(recording, LOOPBACK, 0, "", -1)));
  }

  private Links withOptions(Links links) {
    return links.at(
        requireNonNullElse(listen, links.listen()),
        requireNonNullElse(port, links.port()),
        requireNonNullElse(url, links.url()),
        requireNonNullElse(timer, links.timer()));
  }

  private void announce(Host host, Table table) {
    if (json) {
      Map<String, Object> links = new LinkedHashMap<>();
      links.put("seats", host.seats());
      links.put("watch", host.watch());
      printJson(links);
    } else {
      host.seats()
          .forEach(
              (player, link) ->
                  out()
                      .printf(
                          "Seat %s: %s%n%s%n",
                          Texts.printable(player), link, QrText.of(link, terminal().colour())));
      out()
          .printf("To watch: %s%n%s%n", host.watch(), QrText.of(host.watch(), terminal().colour()));
      out()
          .println(
              "Give each person their own link. Type \"bot SEAT\" to hand a seat to a bot, and \"human SEAT\" to hand it back. Ctrl-C stops.");
    }
    out().flush();
    err()
        .println(
            host.isLocal()
                ? "Only this machine can reach the game; --listen 0.0.0.0 lets your network in."
                : "Anyone who can reach port %d of %s can connect, and with a link can play. Nothing is encrypted, so use a network that you trust, or put TLS in front."
                    .formatted(table.links().port(), table.links().listen()));
    err().flush();
  }

  private void obey(String line, Table table) {
    List<String> words = List.of(line.strip().split("\\s+", 2));
    Set<String> seats = table.links().seats().keySet();
    Optional<String> player =
        words.size() == 2 ? Scalars.among(words.get(1), seats) : Optional.empty();
    if (player.isPresent() && words.get(0).matches("bot|human")) {
      table.handOver(player.get(), words.get(0).equals("bot"));
      err().println("Seat " + player.get() + " is now played by a " + words.get(0) + ".");
    } else if (!line.isBlank()) {
      err().println("Type bot or human, and one of the seats " + String.join(", ", seats) + ".");
    }
    err().flush();
  }
}
