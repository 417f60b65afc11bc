package ruleboard.formats.records;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.formats.YamlBoardReader;
import ruleboard.pack.Library;
import ruleboard.pack.RecordKind;
import ruleboard.pack.RuleOptions;
import ruleboard.text.Findings;
import ruleboard.text.Word;
import ruleboard.text.yaml.YamlDocument;
import ruleboard.text.yaml.YamlValue;

/** Finds the game of a record among those that packs say they play, and makes its board. */
public final class RecordBoard {
  private final GameRecord record;
  private final RuleOptions options;
  private final List<RecordKind> kinds;

  public RecordBoard(GameRecord record, RuleOptions options) {
    this.record = record;
    this.options = options;
    kinds =
        new Library(options)
            .recordKinds().stream().filter(kind -> kind.format().equals(record.format())).toList();
  }

  /** The game's usual board, with all that the record says of it. */
  public BoardFile usual() {
    RecordKind kind = fitting(kinds.stream()).orElseThrow(this::noGame);
    String text =
        kind.board()
            .map(name -> Boards.read(name, options).asOneYaml())
            .orElse("game: " + YamlValue.scalar(kind.game()));
    YamlDocument board = new YamlDocument(kind.game(), text, YamlBoardReader.KEYS);
    Map<String, String> keys = new TreeMap<>(record.start().keys().get());
    if (keys.containsKey("grid")) {
      board.remove("size");
    }
    keys.forEach((key, yaml) -> board.put(key, YamlValue.inline(yaml)));
    kind.pack()
        .ifPresent(pack -> board.put("rules", YamlValue.row(List.of(YamlValue.scalar(pack)))));
    Map<String, String> settings = new LinkedHashMap<>();
    board
        .entries("settings")
        .forEach(own -> settings.put(own.name(), YamlDocument.onOneLine(own.value())));
    settings.putAll(settingsOf(kind));
    return parse(board, settings);
  }

  /** Another board. Where it is for the record's game, it gets the settings that it leaves open. */
  public BoardFile on(BoardFile given) {
    Map<String, String> settings =
        fitting(kinds.stream().filter(kind -> kind.game().equals(given.rulebook().game())))
            .map(this::settingsOf)
            .orElseGet(TreeMap::new);
    if (settings.isEmpty()) {
      return given;
    }
    given.board().settings().forEach((name, value) -> settings.put(name, YamlValue.typed(value)));
    return parse(new YamlDocument(given.file(), given.asOneYaml(), YamlBoardReader.KEYS), settings);
  }

  private Map<String, String> settingsOf(RecordKind kind) {
    Map<String, String> settings = new TreeMap<>(record.start().settings());
    kind.settings().forEach((name, value) -> settings.put(name, YamlValue.typed(value)));
    return settings;
  }

  private BoardFile parse(YamlDocument board, Map<String, String> settings) {
    if (!settings.isEmpty()) {
      board.put("settings", YamlValue.inline(YamlValue.map(settings)));
    }
    return Boards.parse(
        board.text(), Location.of(record.source().file() + " (its board)"), Path.of(""), options);
  }

  /** Of the kinds that fit, the first of those that ask the most. */
  private Optional<RecordKind> fitting(Stream<RecordKind> among) {
    String moves = record.moves().stream().map(Word::text).collect(joining(" "));
    return among
        .filter(kind -> kind.fits(this::tag, moves))
        .max(Comparator.comparingInt(RecordKind::conditions));
  }

  private String tag(String name) {
    return Optional.ofNullable(record.tags().get(name)).map(Word::text).orElse("");
  }

  /** Blames a tag whose value no pack takes, or else the moves. */
  private BadInputException noGame() {
    String advice = "; give a board for it with --board, or its game with --rules";
    for (Map.Entry<String, Word> tag : new TreeMap<>(record.tags()).entrySet()) {
      Word value = tag.getValue();
      if (!kinds.isEmpty()
          && kinds.stream().noneMatch(kind -> kind.takes(tag.getKey(), value.text()))) {
        return new BadInputException(
            List.of(
                record.errorAt(
                    value,
                    "no pack plays records of the kind "
                        + Findings.quoted(value.text())
                        + advice)));
      }
    }
    String why =
        kinds.isEmpty()
            ? "no pack says under \"records\" that it plays a ." + record.format() + " file"
            : "no tag names this game, and its moves are not written like those of any that a pack plays";
    return new BadInputException(Location.of(record.source().file()), why + advice);
  }
}
