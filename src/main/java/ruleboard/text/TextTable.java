package ruleboard.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rows of text in columns that line up. */
public final class TextTable {
  private final String indent;
  private final List<List<String>> rows = new ArrayList<>();

  public TextTable(String indent) {
    this.indent = indent;
  }

  public void row(Object... cells) {
    rows.add(Arrays.stream(cells).map(String::valueOf).toList());
  }

  /** Every line ends with a line feed. */
  @Override
  public String toString() {
    Map<Integer, Integer> widths = new HashMap<>();
    for (List<String> row : rows) {
      for (int column = 0; column < row.size() - 1; column++) {
        widths.merge(column, row.get(column).length(), Math::max);
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int column = 0; column < row.size(); column++) {
        String cell = row.get(column);
        line.append(cell)
            .append(" ".repeat(Math.max(0, widths.getOrDefault(column, 0) - cell.length()) + 2));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
