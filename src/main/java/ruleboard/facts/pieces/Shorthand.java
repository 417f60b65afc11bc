package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ruleboard.board.Square;

/**
 * The short ways in which records write a move. They only pick among moves that rules have made.
 */
final class Shorthand {
  private static final Pattern ALGEBRAIC =
      Pattern.compile("([A-Z])?([a-z])??(\\d+)??[x:-]?([a-z]\\d+)(?:[=/]?([A-Za-z]))?");
  private static final Pattern NUMBERED = Pattern.compile("\\d{1,3}([-x:]\\d{1,3})++");

  /** The token of the piece that algebraic notation leaves unnamed. */
  private static final String UNNAMED = "P";

  private Shorthand() {}

  /** Whether a text such as {@code Nbd2}, {@code O-O} or {@code 11-15} can stand for a move. */
  static boolean fits(String typed, Move move) {
    Place from = move.getFrom();
    Place to = move.getTo();
    Piece piece = move.piece();
    if (from == null || to == null || piece == null) {
      return false;
    }
    String text = typed.replaceFirst("(e\\.?p\\.?)?[+#!?]*+$", "");
    if (text.matches("[Oo0](-?[Oo0]){1,2}")) {
      return move.also() != null
          && (to.getColumn() > from.getColumn()) == (text.replace("-", "").length() == 2);
    }
    if (NUMBERED.matcher(text).matches()) {
      return fitsNumbers(
          Stream.of(text.split("[-x:]", -1)).map(Integer::valueOf).toList(), move, from.field);
    }
    if (move.isJump() && text.matches("[a-z]\\d++([x:][a-z]\\d++)++")) {
      return isWayOf(
          List.of(text.split("(?<=\\d)[x:]", -1)),
          move.squares().stream().map(Square::toString).toList());
    }
    Matcher parts = ALGEBRAIC.matcher(text);
    Piece arriving = move.arriving();
    return parts.matches()
        && to.getName().equals(parts.group(4))
        && move.also() == null
        && letterOf(piece, from.field).equals(requireNonNullElse(parts.group(1), UNNAMED))
        && (parts.group(2) == null
            ? parts.group(1) != null || !move.isTaking()
            : from.getName().startsWith(parts.group(2)))
        && (parts.group(3) == null || parts.group(3).equals(String.valueOf(from.getRow())))
        && (parts.group(5) == null
            || (arriving != null
                && letterOf(arriving, from.field).equalsIgnoreCase(parts.group(5))));
  }

  private static String letterOf(Piece piece, Field field) {
    return field.plan().kinds().stream()
        .filter(kind -> kind.name().equals(piece.getKind()))
        .findFirst()
        .orElseThrow()
        .tokens()
        .get(0);
  }

  /** Dark places count from the first player's right, row by row. */
  private static boolean fitsNumbers(List<Integer> numbers, Move move, Field field) {
    List<Square> dark =
        Stream.of(field.places)
            .filter(Place::isDark)
            .sorted(
                Comparator.comparingInt(Place::getRow)
                    .thenComparingInt(place -> -place.getColumn()))
            .map(Place::getSquare)
            .toList();
    return isWayOf(
        numbers, move.squares().stream().map(square -> dark.indexOf(square) + 1).toList());
  }

  /** Whether some places are the ends of a path, with any of its landings in their order. */
  private static <T> boolean isWayOf(List<T> given, List<T> path) {
    int passed = 0;
    for (T landing : path.subList(1, path.size() - 1)) {
      passed += passed + 2 < given.size() && given.get(passed + 1).equals(landing) ? 1 : 0;
    }
    return passed + 2 == given.size()
        && given.get(0).equals(path.get(0))
        && given.get(passed + 1).equals(path.get(path.size() - 1));
  }

  /** Whether a text gives every place of a move's way by its number. */
  static boolean spellsOut(String typed, Move move) {
    return NUMBERED.matcher(typed).matches()
        && typed.split("[-x:]", -1).length == move.squares().size();
  }
}
