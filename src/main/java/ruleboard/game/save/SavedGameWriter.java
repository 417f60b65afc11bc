package ruleboard.game.save;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Fixture;
import ruleboard.board.Square;
import ruleboard.facts.Outcome;
import ruleboard.formats.BoardWriter;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.pack.Pack;
import ruleboard.pack.Rulebook;

/** Writes a saved game as YAML that a person can read. It words each choice only once. */
final class SavedGameWriter {
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?!(?i:yes|no|on|off|true|false|null|[yn])$)([A-Za-z][\\w-]*( [\\w-]+)*|[1-9]\\d{0,8})");

  private final Recording recording;

  /** All from the seed to the start, and then the choices so far. */
  private final StringBuilder text = new StringBuilder();

  private int choices;

  SavedGameWriter(Recording recording) {
    this.recording = recording;
    Game game = recording.game();
    line("seed: " + recording.seed());
    rules(game.rulebook());
    line("board: |");
    BoardWriter.write(withEveryPack(game), game.rulebook())
        .lines()
        .forEach(line -> line(line.isEmpty() ? "" : "  " + line));
    map("", "start", recording.transcript().start());
  }

  boolean isOf(Recording other) {
    return recording.equals(other);
  }

  /** The game as it stands now. */
  String text() {
    Transcript transcript = recording.transcript();
    for (; choices < transcript.entries().size(); choices++) {
      text.append(choices == 0 ? "choices:\n" : "");
      entry(transcript.entries().get(choices));
    }
    // The result is last, so that a file that was cut short is noticed.
    return "# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.\n"
        + ("format: " + transcript.format() + "\n")
        + ("players: " + row(transcript.seats()) + "\n")
        + text
        + (choices == 0 ? "choices: []\n" : "")
        + ("result: " + recording.state().outcome().orElse(Outcome.unfinished()).result() + "\n");
  }

  private void rules(Rulebook rulebook) {
    Map<String, String> hashes = new LinkedHashMap<>();
    rulebook.packs().forEach(pack -> hashes.put(pack.name(), pack.hash()));
    map("", "packs", hashes);
    line("without: " + row(new TreeSet<>(rulebook.without().keySet())));
    Map<String, String> settings = new TreeMap<>();
    rulebook.settings().forEach((name, setting) -> settings.put(name, setting.value().toString()));
    map("", "settings", settings);
  }

  /** A board can only name a pack, whereas {@code --rules} would look in the working directory. */
  private static Board withEveryPack(Game game) {
    Board board = game.board();
    BoardBuilder copy =
        new BoardBuilder(board.game(), board.width(), board.height())
            .name(board.name())
            .description(board.description())
            .players(board.players())
            .shape(board.shape())
            .cards(board.cards())
            .paste(board, new Square(0, 0), 0);
    game.rulebook().addedPacks().stream().map(Pack::name).distinct().forEach(copy::pack);
    board.fixtures().stream().filter(Fixture::numbered).forEach(copy::fixture);
    return copy.build();
  }

  private void entry(Transcript.Entry entry) {
    Choice choice = entry.choice();
    List<String> fields =
        List.of(
            "player: " + scalar(choice.player()),
            "kind: " + scalar(choice.kind()),
            "picks: " + row(choice.picks()));
    String then =
        entry.then().entrySet().stream()
            .map(SavedGameWriter::pair)
            .collect(joining(", ", ", then: {", "}"));
    if (then.length() <= 45) {
      line("  - {" + String.join(", ", fields) + (entry.then().isEmpty() ? "" : then) + "}");
    } else {
      line("  - " + String.join("\n    ", fields));
      map("    ", "then", entry.then());
    }
  }

  private void map(String indent, String key, Map<String, String> values) {
    line(indent + key + (values.isEmpty() ? ": {}" : ":"));
    values.entrySet().forEach(value -> line(indent + "  " + pair(value)));
  }

  private void line(String line) {
    text.append(line).append('\n');
  }

  private static String pair(Map.Entry<String, String> entry) {
    return scalar(entry.getKey()) + ": " + scalar(entry.getValue());
  }

  private static String row(Collection<?> items) {
    return items.stream().map(item -> scalar(item.toString())).collect(joining(", ", "[", "]"));
  }

  private static String scalar(String value) {
    return PLAIN.matcher(value).matches()
        ? value
        : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(value)) + '"';
  }
}
