package ruleboard.formats.records;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.pack.RuleOptions;
import ruleboard.text.SourceText;
import ruleboard.text.TextFile;
import ruleboard.text.Word;
import ruleboard.text.Words;

/**
 * One game of a record file. Whether its moves are legal is for the rules to say.
 *
 * @param boards the shipped boards that such a file may be for, the likeliest first
 * @param keys what the record says of the board, as keys of a board file
 * @param obstacle why no shipped board will do, or nothing
 * @param result as the record gives it, or nothing
 */
public record GameRecord(
    SourceText source,
    List<String> boards,
    Map<String, String> keys,
    String obstacle,
    List<Word> moves,
    String result) {
  private static final int MOST_BYTES = 64 << 20;

  public static boolean isRecord(Path file) {
    return file.toString().matches("(?i).*\\.(pgn|pdn|psq|sgf)");
  }

  /** Reads the game of a number, from 1. */
  public static GameRecord read(Path file, int number) {
    String name = file.toString();
    SourceText source = new SourceText(name, TextFile.read(file, name, MOST_BYTES));
    List<GameRecord> games =
        switch (name.substring(name.length() - 3).toLowerCase(Locale.ROOT)) {
          case "psq" -> List.of(PsqReader.read(source));
          case "sgf" -> new SgfReader(source).games();
          case "pdn" -> new PgnReader(source, true).games();
          default -> new PgnReader(source, false).games();
        };
    if (number < 1 || number > games.size()) {
      throw new BadInputException(
          Location.of(name),
          "there is no game %d: this file holds %s"
              .formatted(number, Words.count(games.size(), "game")));
    }
    return games.get(number - 1);
  }

  /** One of its boards, with what the record says of it. */
  public BoardFile board(String shipped, RuleOptions options) {
    if (!obstacle.isEmpty()) {
      throw new BadInputException(
          Location.of(source.file()), obstacle + "; give a board for it with --board");
    }
    BoardFile usual = Boards.read(shipped, options);
    String text = usual.text();
    for (Map.Entry<String, String> key : new TreeMap<>(keys).entrySet()) {
      text =
          text.replaceFirst("(?m)^" + key.getKey() + ":.*\n", "")
              + key.getKey()
              + ": "
              + key.getValue()
              + "\n";
    }
    return keys.isEmpty()
        ? usual
        : Boards.parse(text, Location.of(source.file() + " (its board)"), Path.of(""), options);
  }

  public Problem errorAt(Word word, String message) {
    return source.quote(Problem.error(source.locate(word.offset()), message));
  }
}
