package ruleboard.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Dock;
import ruleboard.board.Location;
import ruleboard.board.Square;
import ruleboard.formats.grid.Size;
import ruleboard.pack.Library;
import ruleboard.pack.Model;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.pack.Setting;
import ruleboard.text.yaml.YamlValue;

/** A small board that works, with comments that show how to go on from it. */
public final class StarterBoard {
  private static final Size USUAL_COURSE = new Size(8, 8);
  private static final int MOST_DOCKS = 8;
  private static final int LONGEST_RACE = 16;
  private static final Location SIZE_OPTION = Location.of("--size");
  private static final List<String> PLAYERS = List.of("X", "O", "A", "B");

  /** The elements that a course starts with, if it has room for them above its docks. */
  private static final String SAMPLER =
      """
      game: roborally
      grid: |
        .   .   .   .   .   .   .   R
        .   O   .   cw  .   .   ^^  .
        .   .   .   .   .   .   ^^  .
        .   >   >   >   .   .   .   .
      walls: [c1 east, e2 north]
      lasers: [{at: a1, fires: east}]
      pushers: [{at: a3, pushes: east, registers: [2, 4]}]
      """;

  private final Rulebook rulebook;
  private final String name;
  private final Library library;

  /** Prepares a board for a game, or refuses a game that the options do not know. */
  public StarterBoard(String name, String game, RuleOptions options) {
    this.name = name;
    library = new Library(options);
    rulebook = library.rulebook(game);
  }

  /** The board's YAML, in a size such as {@code 12x16} or else the usual one. */
  public String text(@Nullable String writtenSize) {
    Optional<Size> size = Optional.ofNullable(writtenSize).map(StarterBoard::size);
    BoardBuilder board =
        rulebook.model() == Model.ROBOTS ? course(size.orElse(USUAL_COURSE)) : marks(size);
    return BoardWriter.write(board.name(name).build(), rulebook, notes());
  }

  private static Size size(String written) {
    return Size.parse(
            written,
            message -> {
              throw new BadInputException(SIZE_OPTION, message);
            })
        .orElseThrow();
  }

  private BoardBuilder course(Size size) {
    BoardBuilder course = new BoardBuilder(rulebook.game(), size.width(), size.height());
    int left = Math.max(0, (size.width() - USUAL_COURSE.width()) / 2);
    int top = Math.max(0, size.height() - LONGEST_RACE);
    List<Square> flags = List.of(new Square((size.width() - 1) / 2, top));
    if (size.width() >= USUAL_COURSE.width() && size.height() >= USUAL_COURSE.height()) {
      Board sampler = Boards.parse(SAMPLER, Location.of(""), Path.of(""), RuleOptions.NONE).board();
      Square corner = new Square(left, (top + size.height()) / 2 - 2);
      course.paste(sampler, corner, 0);
      flags = List.of(new Square(left + 5, top + 1), new Square(left + 1, top + 1));
    }
    flags.forEach(course::flag);
    List<Square> free = new ArrayList<>(course.build().squares());
    if (free.size() > 1) {
      free.removeAll(flags);
    }
    // A second row of robots would start in the lasers of the first.
    int docks = Math.min(MOST_DOCKS, Math.max(2, size.width()));
    // From the middle of the bottom row outwards, so that the first docks are the most alike.
    free.sort(
        Comparator.comparingInt((Square at) -> -at.row())
            .thenComparingInt(at -> Math.abs(2 * at.column() + 1 - size.width())));
    free.stream().limit(docks).forEach(at -> course.dock(new Dock(at, Direction.NORTH)));
    return course;
  }

  /** Takes the opening position, and the usual size, from the game's plainest shipped board. */
  private BoardBuilder marks(Optional<Size> wanted) {
    Optional<Board> sample =
        Origin.inJar().stream()
            .map(origin -> new Loader(RuleOptions.NONE, null).load(origin).board())
            .filter(board -> board.game().equals(rulebook.game()))
            .filter(board -> board.packs().isEmpty() && board.settings().isEmpty())
            .findFirst();
    Size size = wanted.or(() -> sample.map(Size::of)).orElse(USUAL_COURSE);
    List<String> players =
        IntStream.range(0, Math.min(Math.max(2, rulebook.minPlayers()), rulebook.maxPlayers()))
            .mapToObj(i -> i < PLAYERS.size() ? PLAYERS.get(i) : "P" + (i + 1))
            .toList();
    BoardBuilder board = new BoardBuilder(rulebook.game(), size.width(), size.height());
    sample.ifPresent(opening -> centre(opening, size, board));
    return board.players(players);
  }

  private void centre(Board opening, Size size, BoardBuilder board) {
    int east = size.width() / 2 - opening.width() / 2;
    int south = size.height() / 2 - opening.height() / 2;
    for (Map.Entry<Square, String> mark : opening.marks().entrySet()) {
      Square at = new Square(mark.getKey().column() + east, mark.getKey().row() + south);
      if (at.column() < 0 || at.row() < 0 || !size.contains(at)) {
        throw new BadInputException(
            SIZE_OPTION,
            "%s has no room for the first marks of %s".formatted(size, rulebook.game()));
      }
      board.mark(at, mark.getValue());
    }
  }

  private Map<String, String> notes() {
    Map<String, String> notes = new HashMap<>();
    notes.put("description", "# description: A line or two about this board.\n");
    List<String> packs = library.packNames(rulebook.game());
    if (!packs.isEmpty()) {
      notes.put(
          "rules",
          "\n# Packs to add: %s.\n# rules: [%s]\n"
              .formatted(String.join(", ", packs), packs.get(0)));
    }
    if (!rulebook.settings().isEmpty()) {
      notes.put("settings", settingsNote());
    }
    if (rulebook.model() == Model.MARKS) {
      notes.put(
          "grid",
          "\n# . is empty, # is blocked, and a player's name is a mark that is there at the start.\n");
      return notes;
    }
    notes.put(
        "grid",
        """

        # . floor   O pit   ^ > v < belt   ^^ >> vv << express belt   cw ccw gear
        # R wrench   U wrench and hammer   --- and | walls
        """);
    notes.put("flags", "\n# The robots touch the flags in this order.\n");
    notes.put("docks", "# A dock for each robot: where it starts, and the way that it faces.\n");
    notes.put(
        "lasers",
        """

        # Lasers and pushers bring the wall behind them. They are listed like these:
        #   lasers: [{at: a1, fires: east, beams: 2}]
        #   pushers: [{at: a1, pushes: south, registers: [1, 3, 5]}]
        """);
    return notes;
  }

  private String settingsNote() {
    StringBuilder note = new StringBuilder("\n# The settings, with their defaults.\n# settings:\n");
    for (Setting setting : rulebook.settings().values()) {
      String entry = setting.name() + ": " + YamlValue.typed(setting.defaultValue().toString());
      String about = setting.description().replaceAll("\\s+", " ");
      note.append("#   ").append(entry).append(about.isEmpty() ? "" : "  # " + about).append('\n');
    }
    return note.toString();
  }
}
