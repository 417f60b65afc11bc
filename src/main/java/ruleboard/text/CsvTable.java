package ruleboard.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table as a spreadsheet saves it, with commas, semicolons or tabs between its cells. */
public final class CsvTable {
  /**
   * A row below the headings.
   *
   * @param offset where it begins in the text
   * @param cells by their headings in lower case
   */
  public record Row(int offset, Map<String, String> cells) {}

  private CsvTable() {}

  /** The rows that are not blank. Errors go to the findings, which hold the text. */
  public static List<Row> read(Findings findings, int mostRows) {
    String text = findings.source().text();
    List<String> headings = List.of();
    List<Row> rows = new ArrayList<>();
    int offset = 0;
    try (CSVParser parser = CSVParser.parse(text, formatOf(text))) {
      for (CSVRecord line : parser) {
        offset = (int) line.getCharacterPosition();
        List<String> cells =
            line.stream()
                .map(cell -> Normalizer.normalize(cell.strip(), Normalizer.Form.NFC))
                .toList();
        if (cells.stream().allMatch(String::isEmpty)) {
          continue;
        }
        if (headings.isEmpty()) {
          headings = headingsIn(cells, offset, findings);
        } else if (rows.size() == mostRows) {
          findings.error(offset, "there are too many rows: the limit is " + mostRows);
          break;
        } else {
          rows.add(rowOf(headings, cells, offset, findings));
        }
      }
    } catch (IOException | UncheckedIOException broken) {
      findings.error(
          Math.min(text.indexOf('\n', offset) + 1, text.length()),
          "a cell that begins with a quotation mark must end with one");
    }
    return rows;
  }

  private static CSVFormat formatOf(String text) {
    String first = text.stripLeading().lines().findFirst().orElse("");
    char between =
        Stream.of(',', ';', '\t')
            .max(Comparator.comparingLong(sign -> first.chars().filter(at -> at == sign).count()))
            .orElseThrow();
    return CSVFormat.EXCEL.builder().setDelimiter(between).setLenientEof(false).get();
  }

  private static List<String> headingsIn(List<String> cells, int offset, Findings findings) {
    List<String> headings = cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
    List<String> named = headings.stream().filter(heading -> !heading.isEmpty()).toList();
    if (named.stream().distinct().count() < named.size()) {
      findings.error(offset, "two columns have the same heading");
    }
    return headings;
  }

  private static Row rowOf(
      List<String> headings, List<String> cells, int offset, Findings findings) {
    Map<String, String> byHeading = new LinkedHashMap<>();
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      if (column < headings.size() && !headings.get(column).isEmpty()) {
        byHeading.put(headings.get(column), cell);
      } else if (!cell.isEmpty()) {
        findings.error(offset, Findings.quoted(cell) + " stands in a column with no heading");
        break;
      }
    }
    return new Row(offset, byHeading);
  }
}
