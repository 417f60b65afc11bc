package ruleboard.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Fixture;
import ruleboard.board.Floor;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.formats.grid.Size;
import ruleboard.pack.Assignment;
import ruleboard.pack.UnaskedPacksException;
import ruleboard.text.Findings;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** The boards that a course joins, each turned and put in its place. */
final class Join {
  private static final int QUARTER = 90;

  private record Part(Draft draft, Mention file, Square topLeft, int quarters, YamlNode node) {
    Board board() {
      return draft.board();
    }

    Square place(Square own) {
      Square turned = board().afterTurning(own, quarters);
      return new Square(turned.column() + topLeft.column(), turned.row() + topLeft.row());
    }

    Fixture place(Fixture own) {
      return own.moved(place(own.at()), quarters);
    }

    /** The size of a course that just holds this part. */
    Size reach() {
      Square one = place(new Square(0, 0));
      Square other = place(Size.of(board()).lastSquare());
      return new Size(
          Math.max(one.column(), other.column()) + 1, Math.max(one.row(), other.row()) + 1);
    }
  }

  private record Cover(Part part, Square own) {}

  private final Findings findings;
  private final List<Part> parts = new ArrayList<>();
  private final Map<Square, Cover> covers = new HashMap<>();
  private final List<Map.Entry<Fixture, Location>> listed = new ArrayList<>();
  private final Map<String, Assignment> settings = new LinkedHashMap<>();
  private final Map<String, Part> settingParts = new HashMap<>();
  private final Map<String, Mention> packs = new LinkedHashMap<>();
  private boolean complete = true;

  Join(YamlNode list, Function<Mention, Draft> loadPart) {
    findings = list.findings();
    if (list.items().isEmpty()) {
      list.error("\"boards\" needs at least one board, such as {file: works.yaml, at: a1}");
      complete = false;
    }
    for (YamlNode item : list.items()) {
      complete &= !findings.isFull() && read(item, loadPart);
    }
  }

  /** The packs that the parts bring. */
  List<Mention> packs() {
    return List.copyOf(packs.values());
  }

  /** The settings that the parts bring. */
  List<Assignment> settings() {
    return List.copyOf(settings.values());
  }

  /** The size of the whole, if every part could be placed. */
  Optional<Size> size() {
    int width = parts.stream().mapToInt(part -> part.reach().width()).max().orElse(0);
    int height = parts.stream().mapToInt(part -> part.reach().height()).max().orElse(0);
    return complete ? Optional.of(new Size(width, height)) : Optional.empty();
  }

  /** Lays the parts on a board of the {@link #size} of the whole. */
  void layOut(BoardBuilder builder, Places places, Stream<FixtureList> notListedByTheWhole) {
    List<FixtureList> inherited =
        notListedByTheWhole.filter(list -> list.role() == FixtureList.Role.INHERITED).toList();
    Board bare = builder.build();
    bare.squares().forEach(square -> builder.floor(square, Floor.PIT));
    for (Part part : parts) {
      if (!part.board().game().equals(bare.game())) {
        part.node()
            .error(
                "this part is a board for %s, not %s".formatted(part.board().game(), bare.game()));
      }
      builder.paste(part.board(), part.topLeft(), part.quarters());
      bringPlaces(part, places);
      for (FixtureList list : inherited) {
        List<Fixture> own = part.board().fixtures(list.noun());
        for (int at = 0; at < own.size(); at++) {
          listed.add(
              Map.entry(part.place(own.get(at)), part.draft().places().all(list.noun()).get(at)));
        }
      }
    }
    for (Map.Entry<Fixture, Location> each : listed) {
      builder.fixture(each.getKey());
      places.note(each.getKey(), each.getValue());
    }
    Function<Square, Location> uncovered = places.squares;
    places.squares =
        square -> {
          Cover cover = covers.get(square);
          return cover == null
              ? uncovered.apply(square)
              : cover.part().draft().places().square(cover.own());
        };
  }

  private void bringPlaces(Part part, Places places) {
    Places own = part.draft().places();
    own.sources.forEach(places.sources::putIfAbsent);
    own.mounted.forEach((fixture, location) -> places.note(part.place(fixture), location));
    for (Problem warning : part.draft().warnings()) {
      Square square = warning.square();
      findings.add(square == null ? warning : warning.on(part.place(square)));
    }
  }

  private boolean read(YamlNode item, Function<Mention, Draft> loadPart) {
    if (!item.isMap()) {
      item.expected("entries such as {file: works.yaml, at: a1}");
      return false;
    }
    // The game is not known until the parts have brought their packs.
    List<FixtureList> lists =
        BoardSyntax.all().stream()
            .flatMap(syntax -> syntax.fixtureLists().stream())
            .filter(list -> list.role() == FixtureList.Role.OF_THE_WHOLE)
            .toList();
    YamlFields fields =
        item.fields(
            Stream.concat(Stream.of("file", "at", "turn"), lists.stream().map(FixtureList::key))
                .toList());
    Optional<Mention> file = fields.require("file").flatMap(node -> node.word("a board's path"));
    Optional<Square> at =
        fields.get("at").map(ItemReader.within(null)::square).orElse(Optional.of(new Square(0, 0)));
    Optional<Integer> quarters = fields.get("turn").map(Join::quarters).orElse(Optional.of(0));
    Optional<Draft> draft = file.flatMap(name -> load(name, loadPart));
    if (draft.isEmpty() || at.isEmpty() || quarters.isEmpty()) {
      return false;
    }
    Part part = new Part(draft.get(), file.orElseThrow(), at.get(), quarters.get(), item);
    bringRules(part);
    ItemReader ownSquares = ItemReader.within(Size.of(part.board()));
    for (FixtureList list : lists) {
      for (YamlNode node : fields.items(list.key())) {
        list.reader()
            .apply(ownSquares, node)
            .ifPresent(own -> listed.add(Map.entry(part.place(own), node.location())));
      }
    }
    return cover(part);
  }

  private Optional<Draft> load(Mention file, Function<Mention, Draft> loadPart) {
    try {
      return Optional.of(loadPart.apply(file));
    } catch (UnaskedPacksException toBeAsked) {
      throw toBeAsked;
    } catch (BadInputException error) {
      // Their squares are the part's own, and would mark the wrong ones of the course.
      error
          .problems()
          .forEach(
              problem ->
                  findings.add(
                      new Problem(
                          problem.severity(),
                          problem.location(),
                          problem.message(),
                          problem.sourceLine(),
                          null)));
      return Optional.empty();
    }
  }

  private boolean cover(Part part) {
    Size reach = part.reach();
    if (Math.max(reach.width(), reach.height()) > Board.MAX_SIDE) {
      part.node().error(Size.tooLarge(reach.width(), reach.height()));
      return false;
    }
    for (Square own : part.board().squares()) {
      Square square = part.place(own);
      Cover other = covers.putIfAbsent(square, new Cover(part, own));
      if (other != null) {
        Mention file = other.part().file();
        part.node()
            .error(
                square,
                "this part overlaps %s (line %d) at %s"
                    .formatted(Findings.quoted(file.text()), file.location().line(), square));
        return false;
      }
    }
    parts.add(part);
    return true;
  }

  private void bringRules(Part part) {
    Location here = part.node().location();
    part.board().packs().forEach(pack -> packs.putIfAbsent(pack, new Mention(pack, here)));
    for (Map.Entry<String, String> setting : part.board().settings().entrySet()) {
      String name = setting.getKey();
      Assignment mine =
          new Assignment(new Mention(name, here), new Mention(setting.getValue(), here));
      String agreed = settings.computeIfAbsent(name, key -> mine).value().text();
      Part first = settingParts.computeIfAbsent(name, key -> part);
      if (!agreed.equals(setting.getValue())) {
        part.node()
            .error(
                "the parts disagree on the setting \"%s\": %s has %s, and %s has %s"
                    .formatted(
                        name, first.file().text(), agreed, part.file().text(), setting.getValue()));
      }
    }
  }

  private static Optional<Integer> quarters(YamlNode node) {
    String what = "0, 90, 180 or 270 degrees";
    Optional<Integer> degrees =
        node.rawText(what)
            .flatMap(Scalars::number)
            .filter(turn -> turn % QUARTER == 0 && turn > -4 * QUARTER && turn <= 4 * QUARTER);
    if (degrees.isEmpty()) {
      node.expected(what);
    }
    return degrees.map(turn -> (turn / QUARTER) & 3);
  }
}
