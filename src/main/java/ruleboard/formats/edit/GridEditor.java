package ruleboard.formats.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.formats.grid.GridWriter;
import ruleboard.formats.grid.TokenGrid;
import ruleboard.formats.grid.Wall;
import ruleboard.formats.grid.WalledGridReader;
import ruleboard.text.Splice;
import ruleboard.text.Word;

/** Changes tokens and walls in a grid's own lines, and leaves every other character as it is. */
final class GridEditor {
  private static final int PITCH = WalledGridReader.PITCH;

  private final TokenGrid grid;
  private final Function<Square, String> tokens;
  private final Set<Wall> walls;

  GridEditor(TokenGrid grid, Function<Square, String> tokens, Set<Wall> walls) {
    this.grid = grid;
    this.tokens = tokens;
    this.walls = walls;
  }

  /** The changes to the file, unless the grid has to be drawn anew to keep its columns in line. */
  Optional<List<Splice>> splices() {
    List<Splice> splices = new ArrayList<>();
    for (int index = 0; index < grid.lines().size(); index++) {
      Word line = grid.lines().get(index);
      Optional<String> changed =
          grid.walled() ? Optional.of(walledLine(line, index)) : plainLine(line, index);
      if (changed.isPresent() && changed.get().equals(line.text())) {
        continue;
      }
      if (changed.isEmpty() || !line.exact()) {
        return Optional.empty();
      }
      splices.add(new Splice(line.offset(), line.endOffset(), changed.get()));
    }
    return Optional.of(splices);
  }

  private String walledLine(Word line, int index) {
    int margin = grid.lines().get(0).text().indexOf('+');
    int row = index / 2;
    int[] characters =
        GridWriter.padded(line.text(), margin + grid.width() * PITCH + 1).codePoints().toArray();
    for (int column = 0; column <= grid.width(); column++) {
      Square square = new Square(column, row);
      int edge = margin + column * PITCH;
      Wall wall = new Wall(square, index % 2 == 0 ? Direction.NORTH : Direction.WEST);
      boolean stands = walls.contains(wall);
      if (stands != grid.walls().containsKey(wall) && index % 2 == 0) {
        overwrite(characters, edge + 1, stands ? "---" : "   ");
      } else if (stands != grid.walls().containsKey(wall)) {
        overwrite(characters, edge, stands ? "|" : " ");
      }
      if (index % 2 == 1 && column < grid.width() && isChanged(square)) {
        overwrite(characters, edge + 1, GridWriter.cell(tokens.apply(square)));
      }
    }
    return new String(characters, 0, characters.length).stripTrailing();
  }

  private Optional<String> plainLine(Word line, int row) {
    if (!line.exact()) {
      boolean same =
          IntStream.range(0, grid.width()).noneMatch(column -> isChanged(new Square(column, row)));
      return same ? Optional.of(line.text()) : Optional.empty();
    }
    List<Word> words = grid.rows().get(row);
    List<Splice> splices = new ArrayList<>();
    for (int column = 0; column < words.size(); column++) {
      Square square = new Square(column, row);
      if (isChanged(square)) {
        boolean isLast = column == words.size() - 1;
        int from = words.get(column).offset() - line.offset();
        int to = (isLast ? line.endOffset() : words.get(column + 1).offset()) - line.offset();
        int room = isLast ? 0 : GridWriter.widthOf(line.text().substring(from, to));
        String token = tokens.apply(square);
        if (!isLast && GridWriter.widthOf(token) >= room) {
          return Optional.empty();
        }
        splices.add(new Splice(from, to, GridWriter.padded(token, room)));
      }
    }
    return Optional.of(Splice.apply(line.text(), splices));
  }

  private boolean isChanged(Square square) {
    return !grid.token(square).orElseThrow().text().equals(tokens.apply(square));
  }

  private static void overwrite(int[] characters, int from, String text) {
    int[] written = text.codePoints().toArray();
    System.arraycopy(written, 0, characters, from, written.length);
  }
}
