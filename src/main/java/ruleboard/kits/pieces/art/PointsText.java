package ruleboard.kits.pieces.art;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.pieces.Field;
import ruleboard.facts.pieces.Place;
import ruleboard.text.Texts;

/** A board of points as text, with its lines. */
final class PointsText {
  private static final int ACROSS = 4;
  private static final int DOWN = 2;

  private PointsText() {}

  static List<String> draw(Field field, Function<Square, String> cell) {
    Board board = field.board();
    String[][] signs =
        new String[DOWN * (field.height() - 1) + 1][ACROSS * (field.width() - 1) + 1];
    Stream.of(signs).forEach(row -> Arrays.fill(row, " "));
    for (Place from : field.places()) {
      for (Place to : from.getNeighbours()) {
        int across = x(to) - x(from);
        int down = y(field, to) - y(field, from);
        int steps = Math.abs(down == 0 ? across : down);
        for (int step = 1; step < steps; step++) {
          signs[y(field, from) + down * step / steps][x(from) + across * step / steps] =
              down == 0 ? "-" : across == 0 ? "|" : across * down > 0 ? "\\" : "/";
        }
      }
    }
    field
        .places()
        .forEach(place -> signs[y(field, place)][x(place)] = cell.apply(place.getSquare()));
    List<String> lines =
        new ArrayList<>(
            List.of(
                "    "
                    + field.plan().columns(board).stream()
                        .map(column -> Texts.padded(Square.columnName(column), ACROSS))
                        .collect(joining())
                        .stripTrailing()));
    for (int row = 0; row < signs.length; row++) {
      String number =
          row % DOWN == 0 ? String.valueOf(field.plan().rows(board).get(row / DOWN) + 1) : "";
      lines.add((Texts.padded(number, ACROSS) + String.join("", signs[row])).stripTrailing());
    }
    return lines;
  }

  private static int x(Place place) {
    return ACROSS * (place.getColumn() - 1);
  }

  private static int y(Field field, Place place) {
    return DOWN * (int) field.plan().top(field.board(), place.getSquare());
  }
}
