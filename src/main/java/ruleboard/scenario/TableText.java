package ruleboard.scenario;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Lines text up in columns. */
public final class TableText {
  private TableText() {}

  /** A table as Gherkin writes it. Every line ends with a line feed. */
  public static String table(List<List<String>> rows) {
    return columns(rows, "| ", " | ", " |");
  }

  /** A grid as a board writes it. */
  public static String grid(List<List<String>> rows) {
    return columns(rows, "", " ", "");
  }

  private static String columns(List<List<String>> rows, String start, String gap, String end) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner(gap, start, end);
      for (int column = 0; column < widths.length; column++) {
        line.add(row.get(column) + " ".repeat(widths[column] - row.get(column).length()));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
