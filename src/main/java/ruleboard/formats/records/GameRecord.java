package ruleboard.formats.records;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.pack.RecordKind;
import ruleboard.text.SourceText;
import ruleboard.text.TextFile;
import ruleboard.text.Word;
import ruleboard.text.Words;

/**
 * One game of a record file. Whether its moves are legal is for the rules to say.
 *
 * @param format the ending of the file's name
 * @param tags its tags or properties, by name in capitals
 */
public record GameRecord(
    SourceText source,
    String format,
    Map<String, Word> tags,
    Start start,
    List<Word> moves,
    RecordedResult result) {
  private static final int MOST_BYTES = 64 << 20;

  /**
   * What a record says of its board.
   *
   * @param keys reads keys of a board file, with their values as YAML, once the game is known
   * @param warnings what had to be supposed
   * @param gaps what a count of the points needs, and the record does not say
   */
  public record Start(
      Supplier<Map<String, String>> keys,
      Map<String, String> settings,
      List<Problem> warnings,
      List<String> gaps) {
    static Start of(Supplier<Map<String, String>> keys) {
      return new Start(keys, Map.of(), List.of(), List.of());
    }
  }

  public static boolean isRecord(Path file) {
    return RecordKind.FORMATS.contains(formatOf(file));
  }

  /** Reads the game of a number, from 1. What is wrong in the file's other games does not count. */
  public static GameRecord read(Path file, int number) {
    String name = file.toString();
    String format = formatOf(file);
    // The moves are ASCII, so a name in another encoding does no harm.
    SourceText source =
        new SourceText(
            name,
            TextFile.readLeniently(
                file,
                MOST_BYTES,
                text -> format.equals("sgf") ? SgfReader.charsetIn(text) : Optional.empty()));
    GamePicker picker = new GamePicker(number);
    switch (format) {
      case "psq" -> picker.add(() -> PsqReader.read(source));
      case "sgf" -> new SgfReader(source).readInto(picker);
      default -> new PgnReader(source, format).readInto(picker);
    }
    return picker
        .wanted()
        .orElseThrow(
            () ->
                new BadInputException(
                    Location.of(name),
                    "there is no game %d: this file holds %s"
                        .formatted(number, Words.count(picker.count(), "game"))));
  }

  public Problem errorAt(Word word, String message) {
    return source.quote(Problem.error(source.locate(word.offset()), message));
  }

  private static String formatOf(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
  }
}
