package ruleboard.kits.marks;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.board.Square;
import ruleboard.game.Game;
import ruleboard.game.MoveReader;
import ruleboard.game.State;

/** The other ways in which players write squares: run together, as column and row, or by column. */
final class MarksNotation {
  private static final Pattern SQUARE = Pattern.compile("[a-z]+\\d+");
  private static final Pattern PAIR = Pattern.compile("([1-9]\\d{0,2}),([1-9]\\d{0,2})");
  private static final int LETTERS = 26;
  private static final int DIGITS = 9;

  private MarksNotation() {}

  static List<String> spelledOut(String typed, Game game) {
    String word = typed.toLowerCase(Locale.ROOT);
    if (word.matches("([a-z]++\\d++)++")) {
      return SQUARE.matcher(word).results().map(MatchResult::group).toList();
    }
    Matcher pair = PAIR.matcher(word);
    if (!marksFall(game)) {
      return List.of(
          pair.matches()
              ? new Square(Integer.parseInt(pair.group(1)) - 1, Integer.parseInt(pair.group(2)) - 1)
                  .toString()
              : typed);
    }
    int width = game.board().width();
    if (word.length() > 1
        && !word.equals(MoveReader.PASS)
        && ((word.matches("[1-9]+") && width <= DIGITS)
            || (word.matches("[a-z]+") && width <= LETTERS))) {
      return word.chars().mapToObj(Character::toString).toList();
    }
    if (word.matches("[1-9]\\d{0,2}")) {
      return List.of(Square.columnName(Integer.parseInt(word) - 1));
    }
    // A column with no open square is refused for what is wrong with its top.
    return List.of(word.matches("[a-z]{1,2}") && !word.equals(MoveReader.PASS) ? word + 1 : typed);
  }

  /** Whether the rules begin by offering one square in each column that has room. */
  private static boolean marksFall(Game game) {
    State start = game.quiet().start(game.minPlayers(), 0).state();
    List<Integer> offered =
        start.questions().stream()
            .limit(1)
            .flatMap(question -> question.getOptions().stream())
            .map(option -> option instanceof Square square ? square.column() : -1)
            .sorted()
            .toList();
    return offered.equals(
        Grids.marksIn(start).emptySquares().stream()
            .map(Square::column)
            .distinct()
            .sorted()
            .toList());
  }
}
