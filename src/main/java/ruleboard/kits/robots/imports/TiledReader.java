package ruleboard.kits.robots.imports;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Draft;
import ruleboard.formats.grid.Size;
import ruleboard.kits.robots.imports.TiledLayers.Cell;
import ruleboard.pack.Library;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;

/** Reads a Tiled map as a course: every tile layer, from the bottom up. */
public final class TiledReader {
  private final Findings findings;
  private final TileTable table;

  public TiledReader(SourceText source, TileTable table) {
    findings = new Findings(source);
    this.table = table;
  }

  public Draft read(Library library) {
    XmlTag map =
        findings.source().text().stripLeading().startsWith("{")
            ? TiledJson.read(findings)
            : XmlTag.read(findings);
    Size size = size(map);
    List<XmlTag> layers = new ShownLayers(findings).in(map);
    if (layers.isEmpty()) {
      throw findings.fatal(map.offset(), "this map has no tile layer that is shown");
    }
    TiledLayers decoder = new TiledLayers(findings, size);
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < layers.size() && !findings.isFull(); i++) {
      cells.addAll(decoder.cells(layers.get(i)));
    }
    ForeignCourse course = new ForeignCourse(findings, size);
    put(cells, new TileSets(map, cells, findings), course);

    return course.finish(library, BoardFile.Kind.TILED);
  }

  private Size size(XmlTag map) {
    if (!map.name().equals("map")) {
      throw findings.fatal(map.offset(), "this is no Tiled map: it does not start with <map>");
    }
    String orientation = map.attribute("orientation").orElse("orthogonal");
    if (!orientation.equalsIgnoreCase("orthogonal")) {
      throw findings.fatal(
          map.offset(), "only orthogonal maps are read, not " + Findings.quoted(orientation));
    }
    if (map.attribute("infinite").orElse("0").equals("1")) {
      throw findings.fatal(
          map.offset(), "this map is infinite; in Tiled's map properties, switch \"Infinite\" off");
    }
    String written = map.attribute("width").orElse("") + "x" + map.attribute("height").orElse("");
    if (!written.matches("[0-9]+x[0-9]+")) {
      throw findings.fatal(map.offset(), "a <map> needs a \"width\" and a \"height\", in tiles");
    }
    return Size.parse(written, message -> findings.error(map.offset(), message))
        .orElseThrow(() -> new BadInputException(findings.errors()));
  }

  private void put(List<Cell> cells, TileSets sets, ForeignCourse course) {
    Set<Integer> reported = new HashSet<>();
    Set<String> otherSets = new HashSet<>();
    for (Cell cell : cells) {
      int gid = Flips.gidOf(cell.value());
      OptionalInt number = sets.numberOnSheet(gid);
      Optional<List<TileMeaning>> meanings =
          number.isPresent() ? table.meanings(number.getAsInt()) : Optional.empty();
      if (meanings.isPresent()) {
        course.place(cell.at(), cell.offset());
        TileMeaning.Spot spot =
            new TileMeaning.Spot(cell.at(), Flips.of(cell.value()), cell.offset());
        meanings.get().forEach(meaning -> meaning.put(spot, course));
      } else if (number.isPresent() && reported.add(gid)) {
        findings.error(cell.offset(), cell.at(), unknown(number.getAsInt(), cell.at()));
      } else if (!sets.hasOwner(gid) && reported.add(gid)) {
        findings.error(
            cell.offset(), cell.at(), "tile %d at %s is in no tile set".formatted(gid, cell.at()));
      } else if (number.isEmpty() && sets.hasOwner(gid) && otherSets.add(sets.nameOf(gid))) {
        findings.add(
            Problem.warning(
                    findings.source().locate(cell.offset()),
                    "the tiles of the tile set %s, such as that at %s, are left out: only %s is read"
                        .formatted(
                            Findings.quoted(sets.nameOf(gid)),
                            cell.at(),
                            Findings.quoted(sets.sheetName())))
                .on(cell.at()));
      }
    }
  }

  private static String unknown(int number, Square at) {
    return ("unknown tile %d at %s; say what it is in a YAML file, with a line such as"
            + " \"%d: wall north\" or \"%d: ignore\", and give that to import with --tiles FILE")
        .formatted(number, at, number, number);
  }
}
