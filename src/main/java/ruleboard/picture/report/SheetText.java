package ruleboard.picture.report;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import ruleboard.analysis.stats.Share;
import ruleboard.text.TextTable;

/** Sheets for the terminal and for a spreadsheet. */
public final class SheetText {
  private static final int WIDTH = 100;
  private static final int AXIS = 50;
  private static final String MARKS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private SheetText() {}

  /** Of a long table it shows both ends. */
  public static String of(Sheet sheet, int mostLines) {
    TextTable table = new TextTable("  ");
    table.row(sheet.columns().toArray());
    List<Sheet.Line> lines = sheet.lines();
    for (int at = 0; at < lines.size(); at++) {
      if (lines.size() <= mostLines + 1
          || at < mostLines / 2
          || at >= lines.size() - mostLines / 2) {
        table.row(
            Stream.concat(
                    Stream.of(lines.get(at).label()),
                    lines.get(at).cells().stream().map(Sheet.Cell::text))
                .toArray());
      } else if (at == mostLines / 2) {
        table.row("... " + (lines.size() - mostLines) + " more");
      }
    }
    Plot plot = sheet.plot();
    return sheet.title()
        + "\n"
        + table
        + (plot == null || plot.names().isEmpty() ? "" : "\n" + of(plot))
        + sentences(sheet.notes()).indent(2)
        + "\n";
  }

  public static String sentences(List<String> sentences) {
    return sentences.stream()
        .map(sentence -> WordUtils.wrap(sentence, WIDTH, "\n  ", false) + "\n")
        .collect(joining());
  }

  /** One line for each figure. */
  public static String csv(List<Sheet> sheets) {
    StringWriter text = new StringWriter();
    try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
      csv.printRecord("table", "row", "column", "value", "low", "high");
      for (Sheet sheet : sheets) {
        for (Sheet.Line line : sheet.lines()) {
          for (int at = 0; at < line.cells().size(); at++) {
            Sheet.Cell cell = line.cells().get(at);
            if (!cell.text().isEmpty()) {
              csv.printRecord(
                  asText(sheet.id()),
                  asText(line.label()),
                  asText(sheet.columns().get(at + 1)),
                  cell.value() == null ? asText(cell.text()) : cell.value(),
                  cell.low(),
                  cell.high());
            }
          }
        }
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return text.toString();
  }

  /** A spreadsheet would run a text that begins as a formula does. */
  private static String asText(String text) {
    return text.matches("(?s)\\s*[-+=@].*") ? "'" + text : text;
  }

  private static String of(Plot plot) {
    List<String> names = plot.names();
    boolean isOne = names.size() == 1;
    TextTable table = new TextTable("  ");
    for (Plot.Place place : plot.places()) {
      char[] line = " ".repeat(AXIS + 1).toCharArray();
      if (isOne) {
        place
            .shares()
            .forEach(
                share ->
                    Arrays.fill(
                        line, column(plot, share.low()), column(plot, share.high()) + 1, '-'));
      }
      if (!Double.isNaN(place.fair())) {
        line[column(plot, place.fair())] = '|';
      }
      for (Share share : place.shares()) {
        int at = column(plot, share.share());
        line[at] =
            isOne ? 'o' : line[at] == ' ' || line[at] == '|' ? mark(names, share.name()) : '*';
      }
      table.row(place.label(), new String(line));
    }
    String least = Math.round(100 * plot.least()) + "%";
    table.row(
        "",
        least
            + StringUtils.leftPad(
                Math.round(100 * plot.most()) + "%", AXIS + 1 - least.length(), '.'));
    String legend =
        isOne
            ? "o " + plot.title() + names.get(0)
            : names.stream().map(name -> mark(names, name) + " " + name).collect(joining(", "))
                + ", * several";
    return table
        + "  "
        + legend
        + (plot.places().stream().allMatch(place -> Double.isNaN(place.fair())) ? "" : ", | fair")
        + "\n";
  }

  private static char mark(List<String> names, String name) {
    return MARKS.charAt(names.indexOf(name) % MARKS.length());
  }

  private static int column(Plot plot, double share) {
    return (int) Math.round(AXIS * plot.along(share));
  }
}
