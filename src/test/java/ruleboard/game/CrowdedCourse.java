package ruleboard.game;

import java.util.ArrayList;
import java.util.Arrays;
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
import ruleboard.pack.RuleOptions;

/** Small random courses, so full that robots meet each other and every element all the time. */
final class CrowdedCourse {
  private static final List<String> ALL_PACKS =
      List.of("crusher", "flamer", "moving-flags", "oil", "portal", "trap-door");

  private CrowdedCourse() {}

  static Game game(long seed, boolean withPacks) {
    return game(board(seed, withPacks));
  }

  static Game game(Board board) {
    return Game.of(board, RuleOptions.NONE.withSetting("max-rounds", "6"));
  }

  static Board board(long seed, boolean withPacks) {
    Random random = new Random(seed);
    int width = 4 + random.nextInt(3);
    int height = 4 + random.nextInt(3);
    BoardBuilder builder = new BoardBuilder("roborally", width, height);
    List<Square> squares =
        new ArrayList<>(new BoardBuilder("roborally", width, height).build().squares());
    Collections.shuffle(squares, random);
    int docks = 2 + random.nextInt(7);
    List<Floor> floors =
        Arrays.stream(Floor.values()).filter(floor -> floor != Floor.BLOCKED).toList();
    for (int index = 0; index < squares.size(); index++) {
      Square at = squares.get(index);
      Floor floor =
          random.nextInt(4) == 0 ? Floor.PLAIN : floors.get(random.nextInt(floors.size()));
      builder.floor(at, floor == Floor.PIT && index < docks + 3 ? Floor.PLAIN : floor);
      if (index < docks) {
        builder.fixture(new Dock(at, direction(random)));
      } else if (index < docks + 3) {
        builder.fixture(new FlagSite(at));
      }
      furnish(builder, at, random);
      for (Direction side : Direction.values()) {
        if (random.nextInt(10) < (squares.contains(at.step(side)) ? 1 : 8)) {
          builder.wall(at, side);
        }
      }
    }
    if (withPacks) {
      addElements(builder, squares.subList(squares.size() - 7, squares.size()));
    }
    return builder.build();
  }

  private static void furnish(BoardBuilder builder, Square at, Random random) {
    int lot = random.nextInt(12);
    if (lot == 0) {
      builder.fixture(new Laser(at, direction(random), 1 + random.nextInt(3)));
    } else if (lot < 3) {
      builder.fixture(
          new Pusher(at, direction(random), lot == 1 ? List.of(1, 3, 5) : List.of(1, 2, 4)));
    }
  }

  private static void addElements(BoardBuilder builder, List<Square> squares) {
    ALL_PACKS.forEach(builder::pack);
    List<String> types =
        List.of("crusher", "flamer", "trap-door", "oil", "oil", "portal", "portal");
    for (int index = 0; index < types.size(); index++) {
      Map<String, Object> attributes = index < 3 ? Map.of("registers", List.of(2, 4)) : Map.of();
      builder.element(
          new Element(
              types.get(index), squares.get(index), index < 5 ? attributes : Map.of("label", "a")));
    }
  }

  private static Direction direction(Random random) {
    return Direction.values()[random.nextInt(4)];
  }
}
