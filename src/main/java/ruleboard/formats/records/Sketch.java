package ruleboard.formats.records;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.stream.Stream;

/** The grid of a board that a record sets up, a letter for each place. */
final class Sketch {
  static final char EMPTY = '.';

  private final char[][] rows;

  Sketch(int width, int height) {
    rows = new char[height][width];
    Stream.of(rows).forEach(row -> Arrays.fill(row, EMPTY));
  }

  /** Sets a place, counted from the top left, and tells whether it held no other token. */
  boolean put(int column, int row, char token) {
    char before = rows[row][column];
    rows[row][column] = token;
    return before == EMPTY || before == token;
  }

  /** The value of the key {@code grid}. */
  String asYaml() {
    return Stream.of(rows)
        .map(row -> "\n  " + String.join(" ", new String(row).split("")))
        .collect(joining("", "|", ""));
  }
}
