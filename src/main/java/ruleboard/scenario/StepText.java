package ruleboard.scenario;

import io.cucumber.datatable.DataTable;
import java.util.Arrays;
import java.util.List;

/** Takes apart what a step says. */
public final class StepText {
  private StepText() {}

  /** The items of a list such as {@code "left 70, move1"}. */
  public static List<String> list(String text) {
    return Arrays.stream(text.split(",", -1))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** Moves, with spaces or commas between them. */
  public static List<String> moves(String text) {
    return list(text.replaceAll("\\s+", ","));
  }

  /** Cucumber gives null for an empty cell, and this an empty text. */
  public static List<List<String>> cells(DataTable table) {
    return table.cells().stream()
        .map(row -> row.stream().map(cell -> cell == null ? "" : cell.strip()).toList())
        .toList();
  }
}
