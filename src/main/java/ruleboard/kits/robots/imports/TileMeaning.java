package ruleboard.kits.robots.imports;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Pusher;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlNode;

/** One thing that a tile of a Tiled map puts on its square, as a phrase of the tile table says. */
interface TileMeaning {
  /** Each kind of phrase, by its first word. */
  Map<String, String> EXAMPLES =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("ignore", "\"ignore\""),
              Map.entry("floor", "\"floor\""),
              Map.entry("beam", "\"beam\""),
              Map.entry("pit", "\"pit\""),
              Map.entry("wrench", "\"wrench\" or \"wrench and hammer\""),
              Map.entry("gear", "\"gear clockwise\" or \"gear counter-clockwise\""),
              Map.entry("belt", "\"belt north\""),
              Map.entry("express", "\"express north\""),
              Map.entry("wall", "\"wall north\" or \"wall north east\""),
              Map.entry("laser", "\"laser north\" or, with its beams, \"laser north 2\""),
              Map.entry("pusher", "\"pusher north 1 3 5\""),
              Map.entry("flag", "\"flag 1\""),
              Map.entry("dock", "\"dock 1\" or \"dock 1 east\"")));

  /** A square of a layer, and where in the file it is written. */
  record Spot(Square at, Flips flips, int offset) {}

  void put(Spot spot, ForeignCourse course);

  /** Reads a phrase such as {@code laser north 2}, or adds an error. */
  static Optional<TileMeaning> read(YamlNode node) {
    Optional<String> phrase = node.word("a phrase such as \"wall north\"").map(Mention::text);
    if (phrase.isEmpty()) {
      return Optional.empty();
    }
    List<String> words = List.of(Scalars.fold(phrase.get()).split("[\\s\\h,]+", -1));
    String kind = words.get(0);
    Optional<TileMeaning> meaning = Optional.ofNullable(of(kind, words.subList(1, words.size())));
    if (!EXAMPLES.containsKey(kind)) {
      node.error("unknown tile " + Findings.quoted(kind) + NearWord.hint(kind, EXAMPLES.keySet()));
    } else if (meaning.isEmpty()) {
      node.expected("a phrase such as " + EXAMPLES.get(kind));
    }
    return meaning;
  }

  private static @Nullable TileMeaning of(String kind, List<String> words) {
    List<Direction> ways = words.stream().flatMap(word -> Direction.parse(word).stream()).toList();
    List<Integer> numbers =
        words.stream().flatMap(word -> Scalars.number(word).stream()).filter(n -> n > 0).toList();
    if (ways.size() + numbers.size() == words.size() && !words.isEmpty()) {
      return pointed(kind, ways, numbers);
    }
    return switch ((kind + " " + String.join(" ", words)).strip()) {
      case "ignore", "floor" -> (spot, course) -> {};
      case "beam" -> (spot, course) -> course.beam(spot.at(), spot.offset());
      case "pit" -> floor(Floor.PIT);
      case "wrench" -> floor(Floor.WRENCH);
      case "wrench and hammer" -> floor(Floor.WRENCH_AND_HAMMER);
      case "gear clockwise", "gear cw" -> floor(Floor.GEAR_CLOCKWISE);
      case "gear counter-clockwise", "gear ccw" -> floor(Floor.GEAR_COUNTER_CLOCKWISE);
      default -> null;
    };
  }

  private static @Nullable TileMeaning pointed(
      String kind, List<Direction> ways, List<Integer> numbers) {
    Direction way = ways.isEmpty() ? Direction.NORTH : ways.get(0);
    int number = numbers.isEmpty() ? 1 : numbers.get(0);
    if (kind.equals("wall") && numbers.isEmpty()) {
      return (spot, course) ->
          ways.forEach(side -> course.builder().wall(spot.at(), spot.flips().apply(side)));
    }
    if (kind.equals("pusher")
        && ways.size() == 1
        && !numbers.isEmpty()
        && Collections.max(numbers) <= Program.REGISTERS) {
      return (spot, course) ->
          course.pusher(new Pusher(spot.at(), spot.flips().apply(way), numbers));
    }
    // The kind, then how many directions and how many numbers it has.
    return switch (kind + " " + ways.size() + " " + numbers.size()) {
      case "belt 1 0" -> floor(Floor.belt(way));
      case "express 1 0" -> floor(Floor.express(way));
      case "flag 0 1" -> (spot, course) -> course.flag(number, spot.at(), spot.offset());
      case "dock 0 1", "dock 1 1" ->
          (spot, course) ->
              course.dock(number, new Dock(spot.at(), spot.flips().apply(way)), spot.offset());
      case "laser 1 0", "laser 1 1" ->
          number > Laser.MOST_BEAMS
              ? null
              : (spot, course) ->
                  course.laser(
                      new Laser(spot.at(), spot.flips().apply(way), number), spot.offset());
      default -> null;
    };
  }

  private static TileMeaning floor(Floor floor) {
    return (spot, course) -> course.floor(spot.at(), spot.flips().apply(floor), spot.offset());
  }
}
