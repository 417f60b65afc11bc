package ruleboard.cli.analyse;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.picture.report.Sheet;
import ruleboard.picture.report.SheetText;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;

/** The forms that a report can take beside the terminal's. */
final class ReportFlags {
  private static final FileKind PAGE =
      FileKind.beginning("page of a playtest", "<!doctype html>.{0,200}<title>Playtest: ");
  private static final FileKind TABLE =
      FileKind.beginning("table of a playtest", "table,row,column,value,low,high\n");

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a page with charts and pictures.")
  private @Nullable Path html;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Also write the figures, one to a line.")
  private @Nullable Path csv;

  @Option(names = "--json", description = "Print the report as one JSON object.")
  private boolean json;

  boolean json() {
    return json;
  }

  /** Refuses a file now, and not after the games. Takes other files that will be written. */
  void check(Path... others) {
    List<Path> all =
        Stream.concat(Stream.of(html, csv), Stream.of(others))
            .filter(Objects::nonNull)
            .map(path -> path.toAbsolutePath().normalize())
            .toList();
    if (Set.copyOf(all).size() < all.size()) {
      throw new BadInputException(
          Location.of(csv == null ? "--html" : "--csv"), "two outputs cannot go to one file");
    }
    if (html != null) {
      OutputFile.check(html, PAGE);
    }
    if (csv != null) {
      OutputFile.check(csv, TABLE);
    }
  }

  void write(PrintWriter err, Supplier<String> page, Supplier<Stream<List<Sheet>>> sheets) {
    if (html != null) {
      OutputFile.write(html, PAGE, page.get());
      err.println("Wrote " + html + ".");
    }
    if (csv != null) {
      OutputFile.write(csv, TABLE, SheetText.csv(sheets.get().flatMap(List::stream).toList()));
      err.println("Wrote " + csv + ".");
    }
  }
}
