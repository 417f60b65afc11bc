package ruleboard.kits.robots.board;

import java.util.HashSet;
import java.util.Set;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Pusher;
import ruleboard.board.Square;
import ruleboard.formats.ItemReader;
import ruleboard.formats.Places;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** Reads the lists of a course: its walls, flags, docks, lasers and pushers. */
final class CourseLists {
  private record Push(Square at, Direction way, int register) {}

  private final BoardBuilder builder;
  private final Places places;
  private final Set<Push> pushes = new HashSet<>();

  CourseLists(BoardBuilder builder, Places places) {
    this.builder = builder;
    this.places = places;
  }

  void read(YamlFields fields, ItemReader items) {
    for (YamlNode item : fields.items("walls")) {
      items.wall(item).ifPresent(wall -> builder.wall(wall.at(), wall.side()));
    }
    for (YamlNode item : fields.items("flags")) {
      items.square(item).map(builder::flag).ifPresent(done -> places.flags.add(item.location()));
    }
    for (YamlNode item : fields.items("docks")) {
      items.dock(item).map(builder::dock).ifPresent(done -> places.docks.add(item.location()));
    }
    for (YamlNode item : fields.items("lasers")) {
      items
          .laser(item)
          .ifPresent(
              laser -> {
                builder.laser(laser);
                places.lasers.put(laser, item.location());
              });
    }
    for (YamlNode item : fields.items("pushers")) {
      items.pusher(item).ifPresent(pusher -> addPusher(pusher, item));
    }
  }

  private void addPusher(Pusher pusher, YamlNode item) {
    builder.pusher(pusher);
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
}
