package ruleboard.kits.robots.imports;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.FlagSite;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Draft;
import ruleboard.formats.Origin;
import ruleboard.formats.Places;
import ruleboard.formats.grid.Size;
import ruleboard.pack.Assembly;
import ruleboard.pack.Library;
import ruleboard.pack.Tokens;
import ruleboard.text.Findings;
import ruleboard.text.Words;
import ruleboard.text.yaml.Mention;

/** A RoboRally course that is put together from a foreign format, whose tiles carry numbers. */
final class ForeignCourse {
  private static final String GAME = "roborally";

  private record Numbered(Square at, Direction facing, int offset) {}

  private final Findings findings;
  private final Size size;
  private final BoardBuilder builder;
  private final Places places;
  private final int[] offsets;
  private final Map<Square, Integer> beams = new LinkedHashMap<>();
  private final Map<Square, Floor> floors = new HashMap<>();
  private final Map<Map.Entry<Square, Direction>, List<Integer>> pushers = new HashMap<>();
  private final SortedMap<Integer, Numbered> flags = new TreeMap<>();
  private final SortedMap<Integer, Numbered> docks = new TreeMap<>();

  ForeignCourse(Findings findings, Size size) {
    this.findings = findings;
    this.size = size;
    builder = new BoardBuilder(GAME, size.width(), size.height());
    builder.name(Origin.stem(findings.source().file()));
    places = new Places(findings.source());
    offsets = new int[size.width() * size.height()];
  }

  BoardBuilder builder() {
    return builder;
  }

  /** Notes where a square is written. */
  void place(Square square, int offset) {
    offsets[square.row() * size.width() + square.column()] = offset;
  }

  /** Sets a floor. Of two layers that differ, the upper one is what its author sees. */
  void floor(Square at, Floor floor, int offset) {
    Floor below = floors.put(at, floor);
    builder.floor(at, floor);
    if (below != null && below != floor) {
      String message =
          "two layers differ at %s: %s covers %s"
              .formatted(at, Tokens.describe(floor), Tokens.describe(below));
      findings.add(Problem.warning(findings.source().locate(offset), message).on(at));
    }
  }

  /** Adds a laser, unless another layer has drawn the same one. */
  void laser(Laser laser, int offset) {
    if (places.note(laser, findings.source().locate(offset))) {
      builder.fixture(laser);
    }
  }

  /** Adds a pusher. Two on one wall become one, which acts in the registers of both. */
  void pusher(Pusher pusher) {
    pushers
        .computeIfAbsent(Map.entry(pusher.at(), pusher.pushes()), mount -> new ArrayList<>())
        .addAll(pusher.registers());
  }

  void beam(Square at, int offset) {
    beams.putIfAbsent(at, offset);
  }

  void flag(int number, Square at, int offset) {
    add("flag", flags, number, new Numbered(at, Direction.NORTH, offset));
  }

  void dock(int number, Dock dock, int offset) {
    add("dock", docks, number, new Numbered(dock.at(), dock.facing(), offset));
  }

  Draft finish(Library library, BoardFile.Kind kind) {
    for (Numbered flag : inOrder("flag", flags)) {
      builder.fixture(new FlagSite(flag.at()));
      places.note(new FlagSite(flag.at()), findings.source().locate(flag.offset()));
    }
    for (Numbered dock : inOrder("dock", docks)) {
      builder.fixture(new Dock(dock.at(), dock.facing()));
      places.note(new Dock(dock.at(), dock.facing()), findings.source().locate(dock.offset()));
    }
    pushers.forEach(
        (mount, when) -> builder.fixture(new Pusher(mount.getKey(), mount.getValue(), when)));
    Board board = builder.build();
    places.squares =
        square ->
            findings.source().locate(board.contains(square) ? offsets[board.indexOf(square)] : 0);
    FlagsAndDocks.check(board, places, findings);
    Fixtures.lasersOn(board)
        .forEach(laser -> board.lineOfSight(laser.at(), laser.fires()).forEach(beams::remove));
    beams.entrySet().stream()
        .findFirst()
        .ifPresent(
            first ->
                findings.add(
                    Problem.warning(
                            findings.source().locate(first.getValue()),
                            "no emitter fires the beam that is drawn on %s, so it is left out"
                                .formatted(
                                    Words.and(
                                        beams.keySet().stream().map(Square::toString).toList())))
                        .on(first.getKey())));
    Assembly rules = library.assemble(new Mention(GAME, places.start()), List.of(), List.of());
    rules.problems().forEach(findings::add);
    findings.throwIfErrors();
    return new Draft(board, rules.rulebook(), places, findings.warnings(), kind);
  }

  private void add(String kind, Map<Integer, Numbered> all, int number, Numbered item) {
    Numbered first = all.putIfAbsent(number, item);
    if (first != null && !(first.at().equals(item.at()) && first.facing() == item.facing())) {
      findings.error(
          item.offset(),
          item.at(),
          "%s %d is on both %s and %s".formatted(kind, number, first.at(), item.at()));
    }
  }

  private List<Numbered> inOrder(String kind, SortedMap<Integer, Numbered> all) {
    int expected = 1;
    for (Map.Entry<Integer, Numbered> entry : all.entrySet()) {
      Numbered item = entry.getValue();
      if (entry.getKey() != expected) {
        findings.add(
            Problem.warning(
                    findings.source().locate(item.offset()),
                    "there is no %s %d, so %s %d at %s moves up in the order"
                        .formatted(kind, expected, kind, entry.getKey(), item.at()))
                .on(item.at()));
      }
      expected = entry.getKey() + 1;
    }
    return List.copyOf(all.values());
  }
}
