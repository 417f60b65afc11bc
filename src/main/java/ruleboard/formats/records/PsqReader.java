package ruleboard.formats.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.Word;

/** Piskvork's form: a heading with the size, then a line of column, row and time for each move. */
final class PsqReader {
  private static final Pattern HEADING = Pattern.compile("\\s*\\S+\\s+(\\d+x\\d+)");
  private static final Pattern MOVE = Pattern.compile("\\s*(\\d+)\\s*,\\s*(\\d+)\\s*,\\s*\\d+\\s*");

  private PsqReader() {}

  static GameRecord read(SourceText source) {
    Findings findings = new Findings(source);
    Matcher heading = HEADING.matcher(source.text());
    if (!heading.lookingAt()) {
      throw findings.fatal(
          0, "a PSQ file begins with a line such as \"Piskvorky 15x15, 11:11, 0\"");
    }
    List<Word> moves = new ArrayList<>();
    int other = -1;
    for (int line = source.lineAt(heading.end()) + 1; line < source.lineCount(); line++) {
      Matcher move = MOVE.matcher(source.line(line));
      if (move.matches() && other >= 0) {
        throw findings.fatal(
            source.lineStart(other), "expected a move such as \"8,8,0\", since more moves follow");
      } else if (move.matches()) {
        moves.add(new Word(move.group(1) + "," + move.group(2), source.lineStart(line), false));
      } else if (other < 0 && !source.line(line).isBlank()) {
        // The players' names and the result follow the moves.
        other = line;
      }
    }
    return new GameRecord(
        source,
        "psq",
        Map.of(),
        GameRecord.Start.of(() -> Map.of("size", heading.group(1))),
        moves,
        RecordedResult.NONE);
  }
}
