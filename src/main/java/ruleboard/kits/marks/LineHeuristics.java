package ruleboard.kits.marks;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.game.State;
import ruleboard.search.SearchHints;

/**
 * Guesses that suit games of lines: the centre is good, and on a wide board, so are the squares
 * near marks.
 */
final class LineHeuristics implements SearchHints {
  /** With more options than this, only those near a mark are worth a look. */
  private static final int WIDE = 30;

  private static final int MOST_CHECKED = 150_000;
  private static final int LOCAL_TRIES = 6;
  private static final int RECENT = 6;

  @Override
  public int rank(Board board, Object option) {
    return option instanceof Square square
        ? Math.abs(2 * square.column() + 1 - board.width())
            + Math.abs(2 * square.row() + 1 - board.height())
        : 0;
  }

  @Override
  public List<?> worthALook(Board board, State state) {
    List<?> all = state.questions().get(0).getOptions();
    if (all.size() <= WIDE) {
      return all;
    }
    List<Object> near = besideMarks(state);
    Square centre = new Square(board.width() / 2, board.height() / 2);
    return !near.isEmpty() ? near : all.contains(centre) ? List.of(centre) : all;
  }

  /** A square beside a recent move. On a wide board, even chances would scatter the marks. */
  @Override
  public @Nullable Object followUp(Question question, List<Object> latest, Chance chance) {
    for (int tries = 0;
        tries < LOCAL_TRIES && question.getCount() == 1 && question.getOptions().size() > WIDE;
        tries++) {
      if (latest.get(latest.size() - 1 - chance.below(Math.min(latest.size(), RECENT)))
          instanceof Square at) {
        Square near = new Square(at.column() + chance.below(3) - 1, at.row() + chance.below(3) - 1);
        if (question.getOptions().contains(near)) {
          return near;
        }
      }
    }
    return null;
  }

  /** Games of lines are won and lost by short threats, which playouts miss on a wide board. */
  @Override
  public int movesToCheck(int options, int movesSearched) {
    return Math.min(options > WIDE ? movesSearched : movesSearched / 8, MOST_CHECKED);
  }

  /** The options that are squares next to a mark, in reading order. */
  private static List<Object> besideMarks(State state) {
    List<?> options = state.questions().get(0).getOptions();
    BitSet beside = new BitSet();
    for (Square mark : Grids.marksIn(state).markedSquares()) {
      for (int index = 0; index < 9; index++) {
        Square near = new Square(mark.column() + index % 3 - 1, mark.row() + index / 3 - 1);
        if (options.contains(near)) {
          beside.set(near.row() * Board.MAX_SIDE + near.column());
        }
      }
    }
    return beside.stream()
        .<Object>mapToObj(place -> new Square(place % Board.MAX_SIDE, place / Board.MAX_SIDE))
        .toList();
  }
}
