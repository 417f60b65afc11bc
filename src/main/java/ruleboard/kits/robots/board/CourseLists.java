package ruleboard.kits.robots.board;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Fixture;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.FlagSite;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.formats.FixtureList;
import ruleboard.formats.ItemReader;
import ruleboard.formats.Places;
import ruleboard.pack.Attributes;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** Reads the lists of a course: its walls, flags, docks, lasers and pushers. */
final class CourseLists {
  static final List<FixtureList> ALL =
      List.of(
          new FixtureList(
              "flags",
              Fixtures.FLAG,
              FixtureList.Role.OF_THE_WHOLE,
              (items, node) -> items.square(node).map(FlagSite::new)),
          new FixtureList("docks", Fixtures.DOCK, FixtureList.Role.INHERITED, CourseLists::dock),
          new FixtureList("lasers", Fixtures.LASER, FixtureList.Role.MOUNTED, CourseLists::laser),
          new FixtureList(
              "pushers", Fixtures.PUSHER, FixtureList.Role.MOUNTED, CourseLists::pusher));

  private record Push(Square at, Direction way, int register) {}

  private CourseLists() {}

  static void read(YamlFields fields, ItemReader items, BoardBuilder builder, Places places) {
    for (YamlNode item : fields.items("walls")) {
      items.wall(item).ifPresent(wall -> builder.wall(wall.at(), wall.side()));
    }
    Set<Push> pushes = new HashSet<>();
    for (FixtureList list : ALL) {
      for (YamlNode item : fields.items(list.key())) {
        list.reader()
            .apply(items, item)
            .ifPresent(
                fixture -> {
                  builder.fixture(fixture);
                  places.note(fixture, item.location());
                  if (fixture instanceof Pusher pusher) {
                    checkAlone(pusher, item, pushes);
                  }
                });
      }
    }
  }

  private static void checkAlone(Pusher pusher, YamlNode item, Set<Push> pushes) {
    for (int register : pusher.registers()) {
      if (!pushes.add(new Push(pusher.at(), pusher.pushes(), register))) {
        item.error(
            pusher.at(),
            "another pusher on %s already pushes %s in register %d"
                .formatted(pusher.at(), pusher.pushes(), register));
        return;
      }
    }
  }

  private static Optional<Fixture> dock(ItemReader items, YamlNode node) {
    return items
        .pointed(node, "facing", Direction.NORTH)
        .map(dock -> new Dock(dock.at(), dock.way()));
  }

  private static Optional<Fixture> laser(ItemReader items, YamlNode node) {
    if (!ItemReader.isMap(node, "{at: d2, fires: west}")) {
      return Optional.empty();
    }
    YamlFields fields = node.fields(List.of("at", "fires", "beams"));
    Optional<Square> at = fields.require("at").flatMap(items::square);
    Optional<Direction> fires = fields.require("fires").flatMap(Attributes::direction);
    int beams = fields.get("beams").flatMap(value -> value.number(1, Laser.MOST_BEAMS)).orElse(1);
    return at.flatMap(square -> fires.map(way -> new Laser(square, way, beams)));
  }

  private static Optional<Fixture> pusher(ItemReader items, YamlNode node) {
    if (!ItemReader.isMap(node, "{at: a1, pushes: south, registers: [2, 4]}")) {
      return Optional.empty();
    }
    YamlFields fields = node.fields(List.of("at", "pushes", "registers"));
    Optional<Square> at = fields.require("at").flatMap(items::square);
    Optional<Direction> pushes = fields.require("pushes").flatMap(Attributes::direction);
    Optional<List<Integer>> registers = fields.require("registers").flatMap(items::registers);
    if (registers.filter(List::isEmpty).isPresent()) {
      fields.get("registers").orElseThrow().error("a pusher needs at least one register");
    }
    return at.flatMap(
        square -> pushes.flatMap(way -> registers.map(when -> new Pusher(square, way, when))));
  }
}
