package ruleboard.formats;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.board.UnreadableFileException;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.YamlReader;

/** Loads one board: picks the reader for each file, and follows the parts of a joined course. */
final class Loader {
  private static final int DEEPEST_JOIN = 8;

  private record Visit(String identity, int depth) {}

  private final @Nullable Path ownTiles;
  private final Library library;
  private final Library libraryOfParts;
  private final List<Origin> joining = new ArrayList<>();
  private final Set<Path> files = new LinkedHashSet<>();
  // Parts may share parts, and without these the work would multiply with each level.
  private final Map<Visit, Draft> parts = new HashMap<>();
  private final Map<String, BadInputException> faultyParts = new HashMap<>();

  Loader(RuleOptions options, @Nullable Path ownTiles) {
    this.ownTiles = ownTiles;
    library = new Library(options);
    // An option may set what only the whole course declares.
    libraryOfParts =
        new Library(new RuleOptions(options.packs(), List.of(), Map.of(), options.rulesDir()));
  }

  BoardFile load(Origin origin) {
    SourceText source = open(origin);
    return finish(read(origin, source, library), source, origin.shipped() ? null : origin.path());
  }

  BoardFile parse(SourceText source, Path folder) {
    joining.add(new Origin("", null, false));
    return finish(yaml(source, library, typed -> Origin.find(typed, folder)), source, null);
  }

  private BoardFile finish(Draft draft, SourceText source, @Nullable Path path) {
    List<Problem> warnings = new ArrayList<>(draft.warnings());
    warnings.addAll(BoardSyntax.of(draft.rulebook()).warnings(draft.board(), draft.places()));
    return new BoardFile(
        draft.board(),
        draft.rulebook(),
        source.file(),
        List.copyOf(warnings),
        draft.places(),
        draft.kind(),
        source.text(),
        path,
        List.copyOf(files));
  }

  private SourceText open(Origin origin) {
    Path path = origin.path();
    if (path != null) {
      files.add(path.toAbsolutePath());
    }
    return new SourceText(origin.shown(), origin.read());
  }

  private Draft read(Origin origin, SourceText source, Library rules) {
    joining.add(origin);
    try {
      Optional<BoardSyntax> foreign =
          BoardSyntax.all().stream().filter(syntax -> syntax.isForeign(source)).findFirst();
      if (foreign.isEmpty()) {
        return yaml(source, rules, origin::part);
      }
      Draft draft = foreign.get().readForeign(source, rules, ownTiles);
      if (ownTiles != null && draft.kind() == BoardFile.Kind.TILED) {
        files.add(ownTiles.toAbsolutePath());
      }
      return draft;
    } finally {
      joining.remove(joining.size() - 1);
    }
  }

  private Draft yaml(SourceText source, Library rules, Function<String, Origin> findPart) {
    return new YamlBoardReader(
            YamlReader.read(source),
            rules,
            file -> part(file, findPart),
            file -> open(findPart.apply(file)))
        .read();
  }

  private Draft part(Mention file, Function<String, Origin> findPart) {
    try {
      Origin origin = findPart.apply(file.text());
      String identity = origin.identity();
      refuseEndlessJoin(file, origin, identity);
      BadInputException known = faultyParts.get(identity);
      if (known != null) {
        throw known;
      }
      Visit visit = new Visit(identity, joining.size());
      Draft part = parts.get(visit);
      if (part == null) {
        part = readPart(origin, identity);
        parts.put(visit, part);
      }
      return part;
    } catch (UnreadableFileException error) {
      String reason = error.problems().get(0).message();
      throw new BadInputException(
          file.location(), "cannot join " + Findings.quoted(file.text()) + ": " + reason);
    }
  }

  private Draft readPart(Origin origin, String identity) {
    Path path = origin.path();
    if (path != null && !Files.isRegularFile(path)) {
      throw new UnreadableFileException(origin.shown(), "it is not an ordinary file");
    }
    try {
      return read(origin, open(origin), libraryOfParts);
    } catch (BadInputException error) {
      faultyParts.put(identity, error);
      throw error;
    }
  }

  private void refuseEndlessJoin(Mention file, Origin part, String identity) {
    int again = joining.stream().map(Origin::identity).toList().indexOf(identity);
    if (again >= 0) {
      List<String> circle =
          joining.subList(again, joining.size()).stream().map(Origin::shown).toList();
      throw new BadInputException(
          file.location(),
          "the joined boards form a cycle: " + String.join(" -> ", circle) + " -> " + part.shown());
    }
    if (joining.size() > DEEPEST_JOIN) {
      throw new BadInputException(
          file.location(), "boards are joined too deep: the limit is " + DEEPEST_JOIN + " levels");
    }
  }
}
