package ruleboard.game.save;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.Outcome;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Choice;
import ruleboard.game.Seat;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Setting;
import ruleboard.pack.UnaskedPacksException;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlReader;

/** Reads a saved game, with a located error for whatever is damaged. */
final class SavedGameReader {
  private static final List<String> KEYS =
      List.of(
          "format",
          "players",
          "seed",
          "packs",
          "without",
          "settings",
          "board",
          "start",
          "choices",
          "result");
  private static final List<String> CHOICE_KEYS = List.of("player", "kind", "picks", "then");

  private final SourceText source;
  private final YamlNode root;
  private final Findings findings;
  private final List<Location> places = new ArrayList<>();

  SavedGameReader(SourceText source) {
    this.source = source;
    root = YamlReader.read(source);
    findings = root.findings();
  }

  SavedGame read(RuleOptions given) {
    int format = checkKind();
    YamlFields fields = root.fields(KEYS);
    if (fields.get("result").isEmpty()) {
      throw findings.fatal(
          source.text().stripTrailing().length(),
          "the saved game is cut short: its last line, \"result\", is missing");
    }
    KEYS.forEach(fields::require);
    fields.get("result").ifPresent(result -> result.oneOf(names(Outcome.Result.values())));
    List<Seat> seats =
        fields.items("players").stream()
            .flatMap(seat -> seat.oneOf(names(Seat.values())).stream())
            .map(seat -> Seat.valueOf(seat.toUpperCase(Locale.ROOT)))
            .toList();
    long seed = fields.get("seed").map(SavedGameReader::seed).orElse(0L);
    List<Transcript.Entry> entries = fields.items("choices").stream().map(this::entry).toList();
    Transcript transcript =
        new Transcript(format, seats, seed, texts(fields.entries("start")), entries);
    Map<String, String> hashes = texts(fields.entries("packs"));
    Map<String, String> settings = texts(fields.entries("settings"));
    settings.putAll(given.settings());
    Set<String> without = new LinkedHashSet<>(texts(fields, "without"));
    without.addAll(given.without());
    fields.get("board").ifPresent(board -> board.word("the board's text"));
    findings.throwIfErrors();
    RuleOptions options =
        new RuleOptions(given.packs(), List.copyOf(without), settings, given.rulesDir());
    BoardFile board = board(fields, options, given);
    RuleOptions asThen = withFormerValues(options, board);
    if (!asThen.equals(options)) {
      board = board(fields, asThen, given);
    }
    return new SavedGame(
        board, hashes, transcript, places, fields.entry("start").orElseThrow().key().location());
  }

  /** A file names every setting that there was, so one that it lacks has come since. */
  private static RuleOptions withFormerValues(RuleOptions options, BoardFile board) {
    RuleOptions asThen = options;
    for (Setting setting : board.rulebook().settings().values()) {
      if (Scalars.among(setting.name(), options.settings().keySet()).isEmpty()
          && !setting.formerly().equals(setting.value())) {
        asThen = asThen.withSetting(setting.name(), setting.formerly().toString());
      }
    }
    return asThen;
  }

  /** Refuses what is no saved game, or is from a later release, and gives the format. */
  private int checkKind() {
    if (root.peek("seed").isEmpty() && root.peek("choices").isEmpty()) {
      String board =
          root.peek("game").isPresent()
              ? " but a board, which play takes"
              : "; play --save writes one";
      throw findings.fatal(0, "this is not a saved game" + board);
    }
    YamlNode format = root.peek("format").orElse(null);
    int number =
        format == null
            ? SavedGame.FORMAT
            : format.number(1, Integer.MAX_VALUE).orElse(SavedGame.FORMAT);
    if (format != null && number > SavedGame.FORMAT) {
      throw findings.fatal(
          format.start(),
          "this game is saved in format %d, and this Ruleboard reads up to %d; upgrade Ruleboard"
              .formatted(number, SavedGame.FORMAT));
    }
    return number;
  }

  private BoardFile board(YamlFields fields, RuleOptions options, RuleOptions given) {
    YamlNode node = fields.get("board").orElseThrow();
    int line = Math.min(node.location().line() + 1, source.lineCount());
    int indent = source.line(line).length() - source.line(line).stripLeading().length();
    try {
      return Boards.parse(
          node.rawText("a board").orElseThrow(),
          new Location(source.file(), line, indent + 1),
          Path.of(""),
          options);
    } catch (UnaskedPacksException toBeAsked) {
      throw toBeAsked;
    } catch (BadInputException bad) {
      Location settings = fields.entry("settings").orElseThrow().key().location();
      throw new BadInputException(
          bad.problems().stream()
              .map(
                  problem ->
                      problem.location().file().equals("--set") && given.settings().isEmpty()
                          ? source.quote(Problem.error(settings, problem.message()))
                          : problem)
              .toList());
    }
  }

  private Transcript.Entry entry(YamlNode node) {
    YamlFields fields = node.fields(CHOICE_KEYS);
    List.of("player", "kind", "picks").forEach(fields::require);
    places.add(node.location());
    Choice choice = new Choice(fields.text("player"), fields.text("kind"), texts(fields, "picks"));
    return new Transcript.Entry(choice, texts(fields.entries("then")));
  }

  private static long seed(YamlNode node) {
    try {
      return Long.parseLong(node.text().orElse("0"));
    } catch (NumberFormatException notOne) {
      node.expected("a whole number");
      return 0;
    }
  }

  private static List<String> texts(YamlFields fields, String key) {
    return fields.items(key).stream().flatMap(item -> item.text().stream()).toList();
  }

  private static Map<String, String> texts(List<YamlNode.Entry> entries) {
    Map<String, String> texts = new LinkedHashMap<>();
    entries.forEach(entry -> texts.put(entry.name(), entry.value().text().orElse("")));
    return texts;
  }

  private static List<String> names(Object[] values) {
    return Arrays.stream(values).map(String::valueOf).toList();
  }
}
