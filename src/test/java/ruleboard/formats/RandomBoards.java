package ruleboard.formats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.FlagSite;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.formats.grid.Size;
import ruleboard.seam.Kits;

/** Valid boards of every kind, the same for the same seed. */
final class RandomBoards {
  private static final List<String> NAMES =
      List.of(
          "X", "O", "no", "on", "1", "2", "a", "b", "null", "红", "😀", "Åse", "x:y", "-", "\"",
          "[");
  private static final List<String> LABELS = List.of("", "red", "no", "1", "a, b", "# c", "it's");

  private final Random random;

  RandomBoards(long seed) {
    random = new Random(seed);
  }

  BoardBuilder any() {
    Size size =
        new Size(1 + random.nextInt(random.nextInt(8) == 0 ? 30 : 6), 1 + random.nextInt(11));
    return random.nextInt(3) == 0 ? marks(size) : course(size);
  }

  /** Another board of the same game, and mostly of the same size. */
  BoardBuilder like(Board board) {
    Size size =
        random.nextInt(4) == 0
            ? new Size(1 + random.nextInt(9), 1 + random.nextInt(9))
            : Size.of(board);
    return (board.players().isEmpty() ? course(size) : marks(size)).name(board.name());
  }

  private BoardBuilder marks(Size size) {
    BoardBuilder board = new BoardBuilder("lines", size.width(), size.height()).name("test");
    List<String> players = some(NAMES, 2 + random.nextInt(3));
    for (Square square : board.build().squares()) {
      switch (random.nextInt(4)) {
        case 0 -> board.floor(square, Floor.BLOCKED);
        case 1 -> board.mark(square, pick(players));
        default -> {}
      }
    }
    some(List.of("gravity"), random.nextInt(2)).forEach(board::pack);
    some(List.of("line"), random.nextInt(2)).forEach(name -> board.setting(name, "4"));
    return board.players(players);
  }

  private BoardBuilder course(Size size) {
    BoardBuilder board = new BoardBuilder("roborally", size.width(), size.height()).name("test");
    List<Square> squares = board.build().squares();
    List<Square> firm = new ArrayList<>();
    for (Square square : squares) {
      Floor floor = random.nextBoolean() ? Floor.PLAIN : pick(Kits.named("robots").floors());
      board.floor(square, floor);
      if (floor != Floor.PIT) {
        firm.add(square);
      }
    }
    few(squares).forEach(at -> board.wall(at, way()));
    few(firm).forEach(site -> board.fixture(new FlagSite(site)));
    few(firm).forEach(at -> board.fixture(new Dock(at, way())));
    few(squares).forEach(at -> board.fixture(new Laser(at, way(), 1 + random.nextInt(3))));
    few(squares).forEach(at -> board.fixture(new Pusher(at, way(), registers())));
    few(List.of("lives", "hand"))
        .forEach(name -> board.setting(name, "" + (5 + random.nextInt(3))));
    for (String pack : few(List.of("oil", "portal", "crusher"))) {
      board.pack(pack);
      few(squares).forEach(at -> board.element(new Element(pack, at, attributes(pack))));
    }
    return board;
  }

  private Map<String, Object> attributes(String type) {
    return switch (type) {
      case "portal" -> Map.of("label", pick(LABELS));
      case "crusher" -> Map.of("registers", random.nextBoolean() ? List.of(2, 4) : registers());
      default -> Map.of();
    };
  }

  private List<Integer> registers() {
    return some(List.of(1, 2, 3, 4, 5), 1 + random.nextInt(3)).stream().sorted().toList();
  }

  private Direction way() {
    return pick(List.of(Direction.values()));
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private <T> List<T> few(List<T> items) {
    return some(items, random.nextInt(5));
  }

  private <T> List<T> some(List<T> items, int count) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, Math.min(count, items.size()));
  }
}
