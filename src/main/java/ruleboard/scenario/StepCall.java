package ruleboard.scenario;

import io.cucumber.datatable.DataTable;
import io.cucumber.docstring.DocString;
import java.util.Arrays;
import java.util.List;

/** What a step of a scenario says: its values in order, then any table or doc string. */
record StepCall(List<Object> values, Language language) {
  String text(int index) {
    return values.get(index).toString();
  }

  int number(int index) {
    return (Integer) values.get(index);
  }

  /** The items of a list such as {@code "left 70, move1"}. */
  List<String> list(int index) {
    return split(text(index));
  }

  /** Moves, with spaces or commas between them. */
  List<String> moves(int index) {
    return split(text(index).replaceAll("\\s+", ","));
  }

  List<List<String>> table() {
    if (!(values.get(values.size() - 1) instanceof DataTable table)) {
      throw new StepFailure("this step needs a table below it, not a doc string");
    }
    return table.cells().stream()
        .map(row -> row.stream().map(cell -> cell == null ? "" : cell.strip()).toList())
        .toList();
  }

  String docString() {
    if (!(values.get(values.size() - 1) instanceof DocString text)) {
      throw new StepFailure("this step needs a text between two lines of \"\"\", not a table");
    }
    return text.getContent();
  }

  static List<String> split(String list) {
    return Arrays.stream(list.split(",", -1))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }
}
