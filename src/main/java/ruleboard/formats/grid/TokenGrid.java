package ruleboard.formats.grid;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.Square;
import ruleboard.text.Word;

/**
 * A grid cut into its tokens, before anyone asks what they mean.
 *
 * @param rows the tokens of each row; a faulty row may have too few or too many
 * @param walls the drawn walls, each with its offset in the file
 * @param lines the lines that make it up, without the ruler of letters
 * @param lettered whether it has a first line of column letters
 * @param numbered whether its rows are numbered
 */
public record TokenGrid(
    int width,
    List<List<Word>> rows,
    Map<Wall, Integer> walls,
    List<Word> lines,
    boolean walled,
    boolean lettered,
    boolean numbered) {

  public int height() {
    return rows.size();
  }

  public Optional<Word> token(Square square) {
    boolean there = square.row() < rows.size() && square.column() < rows.get(square.row()).size();
    return there ? Optional.of(rows.get(square.row()).get(square.column())) : Optional.empty();
  }
}
