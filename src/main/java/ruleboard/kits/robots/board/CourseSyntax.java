package ruleboard.kits.robots.board;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Problem;
import ruleboard.formats.BoardFile;
import ruleboard.formats.BoardSyntax;
import ruleboard.formats.Draft;
import ruleboard.formats.FixtureList;
import ruleboard.formats.ItemReader;
import ruleboard.formats.Places;
import ruleboard.formats.grid.Size;
import ruleboard.kits.robots.imports.FlagsAndDocks;
import ruleboard.kits.robots.imports.TileGridReader;
import ruleboard.kits.robots.imports.TileTable;
import ruleboard.kits.robots.imports.TiledReader;
import ruleboard.pack.Library;
import ruleboard.pack.Rulebook;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlFields;

/** What a course adds to a board file, and the other formats that it comes in. */
public final class CourseSyntax implements BoardSyntax {
  @Override
  public List<String> ownKeys() {
    return List.of("boards", "walls", "flags", "docks", "lasers", "pushers");
  }

  @Override
  public String whoseKeys() {
    return "is for courses";
  }

  @Override
  public String whatGamesAre() {
    return "a game of robots, which start from the \"docks\"";
  }

  @Override
  public void fill(YamlFields fields, ItemReader items, BoardBuilder board, Places places) {
    CourseLists.read(fields, items, board, places);
  }

  @Override
  public List<FixtureList> fixtureLists() {
    return CourseLists.ALL;
  }

  @Override
  public void check(Board board, Places places, Findings findings) {
    FlagsAndDocks.check(board, places, findings);
  }

  @Override
  public List<Problem> warnings(Board board, Places places) {
    return SharedBeams.warnings(board, places);
  }

  @Override
  public boolean isForeign(SourceText source) {
    return kindOf(source) != BoardFile.Kind.YAML || isOfLaterEdition(source);
  }

  @Override
  public Draft readForeign(SourceText source, Library rules, @Nullable Path tiles) {
    if (isOfLaterEdition(source)) {
      throw new BadInputException(
          source.locate(0),
          "this is a course of another edition, that of 2016, with its antenna and reboot squares; Ruleboard plays that of 2005");
    }
    return kindOf(source) == BoardFile.Kind.TILED
        ? new TiledReader(source, new TileTable(tiles)).read(rules)
        : new TileGridReader(source).read(rules);
  }

  @Override
  public Starter starter(Rulebook rulebook, Optional<Size> size) {
    return StarterCourse.of(rulebook, size);
  }

  /** The content decides where it is plain, so that pipes and oddly named files work too. */
  private static BoardFile.Kind kindOf(SourceText source) {
    String name = Scalars.fold(source.file());
    String text = source.text().stripLeading();
    if (name.endsWith(".tmx")
        || name.endsWith(".tmj")
        || (hasJsonKey(source, "layers") && hasJsonKey(source, "tilesets"))
        || text.startsWith("<?xml")
        || text.startsWith("<map")) {
      return BoardFile.Kind.TILED;
    }
    boolean namedYaml = name.endsWith(".yaml") || name.endsWith(".yml");
    boolean startsWithSize = text.lines().limit(1).anyMatch(l -> l.matches("\\d+\\s+\\d+\\s*"));
    boolean hasGameKey = text.lines().anyMatch(line -> Scalars.fold(line).startsWith("game:"));
    return (name.endsWith(".txt") && !hasGameKey) || (startsWithSize && !namedYaml)
        ? BoardFile.Kind.TILE_GRID
        : BoardFile.Kind.YAML;
  }

  private static boolean isOfLaterEdition(SourceText source) {
    return hasJsonKey(source, "spaces")
        && !hasJsonKey(source, "game")
        && !hasJsonKey(source, "tilesets");
  }

  private static boolean hasJsonKey(SourceText source, String key) {
    return source.text().stripLeading().startsWith("{")
        && Pattern.compile('"' + key + "\"\\s*:").matcher(source.text()).find();
  }
}
