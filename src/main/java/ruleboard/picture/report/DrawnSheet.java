package ruleboard.picture.report;

import java.util.List;
import java.util.stream.Stream;

/** A sheet as a page shows it: texts, and its plot as SVG or else nothing. */
public record DrawnSheet(
    String title, List<String> columns, List<List<String>> rows, List<String> notes, String svg) {
  public static List<DrawnSheet> allOf(List<Sheet> sheets) {
    return sheets.stream().map(DrawnSheet::of).toList();
  }

  private static DrawnSheet of(Sheet sheet) {
    Plot plot = sheet.plot();
    return new DrawnSheet(
        sheet.title(),
        sheet.columns(),
        sheet.lines().stream()
            .map(
                line ->
                    Stream.concat(
                            Stream.of(line.label()), line.cells().stream().map(Sheet.Cell::text))
                        .toList())
            .toList(),
        sheet.notes(),
        plot == null || plot.names().isEmpty() ? "" : PlotSvg.of(plot));
  }
}
