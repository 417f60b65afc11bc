package ruleboard.kits.pieces.board;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.pieces.Plan;
import ruleboard.game.Notation;
import ruleboard.text.Texts;

/**
 * A grid of pieces as text, from the top row down. Its rulers may be left out, and it may be
 * written as in FEN.
 */
public final class PieceGrid {
  /** A token, and where it stands in the file. */
  public record Token(String text, int offset) {}

  private PieceGrid() {}

  /** The rows, without rulers. */
  public static List<List<Token>> read(String text, String source, int start) {
    List<List<Token>> rows = new ArrayList<>();
    boolean fen = text.strip().matches("\\S+(/\\S+)+");
    int offset = start;
    for (String line : Pattern.compile(fen ? "/" : "\\R").splitAsStream(text.strip()).toList()) {
      List<Token> row = new ArrayList<>();
      for (String word : fen ? List.of(line) : Notation.split(line, "\\s+")) {
        offset = Math.max(offset, source.indexOf(word, offset));
        row.add(new Token(word, offset));
        offset += word.length();
      }
      if (!row.isEmpty()) {
        rows.add(fen ? letters(row.get(0)) : row);
      }
    }
    boolean ruled = rows.size() > 1 && isRuler(rows.get(0), rows.get(1));
    if (rows.size() > 1 && isRuler(rows.get(rows.size() - 1), rows.get(rows.size() - 2))) {
      rows.remove(rows.size() - 1);
      ruled = true;
    }
    if (rows.size() > 1 && isRuler(rows.get(0), rows.get(1))) {
      rows.remove(0);
    }
    return ruled ? rows.stream().map(row -> row.subList(1, row.size())).toList() : rows;
  }

  /** The lines of a grid, with rulers, and hexes set off row by row. */
  public static List<String> write(Board board, Function<Square, String> tokens) {
    Plan plan = (Plan) board.shape();
    boolean hexes = plan.cells() == Plan.Cells.HEXES;
    int margin = String.valueOf(board.height()).length();
    int width =
        Math.max(
            Square.columnName(board.width() - 1).length(),
            board.squares().stream().map(tokens).mapToInt(Texts::width).max().orElse(1));
    Function<Stream<String>, String> spaced =
        cells ->
            cells
                .map(cell -> " " + Texts.centred(cell, width, " "))
                .collect(joining(width % 2 == 0 && hexes ? " " : ""))
                .stripTrailing();
    List<String> lines =
        new ArrayList<>(
            List.of(
                " ".repeat(margin + 1)
                    + spaced.apply(plan.columns(board).stream().map(Square::columnName))));
    for (int row : plan.rows(board)) {
      String indent = hexes ? " ".repeat((lines.size() - 1) * (width / 2 + 1)) : "";
      lines.add(
          indent
              + ("%" + margin + "d ").formatted(row + 1)
              + spaced.apply(
                  plan.columns(board).stream()
                      .map(column -> tokens.apply(new Square(column, row)))));
    }
    return lines;
  }

  /** Whether a line has the letters of the columns, for a row that begins with its number. */
  private static boolean isRuler(List<Token> line, List<Token> row) {
    return line.size() == row.size() - 1
        && row.get(0).text().matches("\\d+")
        && line.get(0).text().equalsIgnoreCase("a")
        && line.stream().allMatch(token -> token.text().matches("[a-zA-Z]{1,2}"));
  }

  /** A row of FEN, in which a number stands for so many empty places. */
  private static List<Token> letters(Token row) {
    return Pattern.compile("\\d{1,3}|\\X")
        .matcher(row.text())
        .results()
        .flatMap(
            found ->
                found.group().matches("\\d+")
                    ? Collections.nCopies(
                        Integer.parseInt(found.group()),
                        new Token(".", row.offset() + found.start()))
                        .stream()
                    : Stream.of(new Token(found.group(), row.offset() + found.start())))
        .toList();
  }
}
