package ruleboard.kits.robots;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.facts.Lasting;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleUsage;
import ruleboard.facts.robots.Course;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Flag;
import ruleboard.facts.robots.Start;
import ruleboard.game.Game;
import ruleboard.game.GameSetup;
import ruleboard.pack.Pack;
import ruleboard.pack.Rulebook;

/** Puts the players of a game on their docks. */
public final class Docking implements GameSetup {
  @Override
  public Beginning begin(Game game, int robots) {
    Rulebook rulebook = game.rulebook();
    List<Dock> docks = Fixtures.docksOn(game.board());
    if (Fixtures.flagsOn(game.board()).isEmpty() && winWithoutFlags(game).isEmpty()) {
      throw new IllegalArgumentException("a game needs a flag, and this course has none");
    }
    if (docks.isEmpty()) {
      throw new IllegalArgumentException(
          "a game needs a dock for each robot, and this course has none");
    }
    if (robots < rulebook.minPlayers() || robots > rulebook.maxPlayers()) {
      throw new IllegalArgumentException(
          "a game is for %d to %d robots, not %d"
              .formatted(rulebook.minPlayers(), rulebook.maxPlayers(), robots));
    }
    if (robots > docks.size()) {
      throw new IllegalArgumentException(
          "%d robots need a dock each, and this course has only %d"
              .formatted(robots, docks.size()));
    }
    SortedMap<Integer, Dock> taken = new TreeMap<>();
    docks.subList(0, robots).forEach(dock -> taken.put(taken.size() + 1, dock));
    return on(game, taken);
  }

  @Override
  public Beginning from(Game game, List<String> starts) {
    SortedMap<Integer, Dock> taken = new TreeMap<>();
    starts.forEach(start -> taken.put(taken.size() + 1, dockOf(start)));
    return on(game, taken);
  }

  /** Such as "c8 north". */
  public static String nameOf(Dock dock) {
    return dock.at() + " " + dock.facing();
  }

  public static Dock dockOf(String name) {
    return new Dock(
        Square.of(StringUtils.substringBefore(name, ' ')),
        Direction.parse(StringUtils.substringAfter(name, ' ')).orElseThrow());
  }

  /** A game whose robots, by number, start anywhere. */
  public static Beginning on(Game game, SortedMap<Integer, Dock> docks) {
    Course course = game.boardOfRules(Course.class);
    List<Lasting> facts = new ArrayList<>();
    docks.forEach(
        (number, dock) -> facts.add(new Start(number, course.tile(dock.at()), dock.facing())));
    List<Square> flags = Fixtures.flagsOn(game.board());
    for (int index = 0; index < flags.size(); index++) {
      facts.add(new Flag(index + 1, course.tile(flags.get(index))));
    }
    facts.sort(Comparator.comparingInt(Lasting::rank));
    return new Beginning(docks.keySet().stream().map(String::valueOf).toList(), facts);
  }

  /** A pack's rule that names a winner and reads neither flags nor other winners. */
  public static Optional<Rule> winWithoutFlags(Game game) {
    List<String> added = game.rulebook().addedPacks().stream().map(Pack::name).toList();
    return game.usages().stream()
        .filter(
            rule ->
                added.contains(rule.rule().pack())
                    && rule.has("wonBy")
                    && !rule.has("Flag")
                    && !rule.reads("flags")
                    && !rule.reads("winners"))
        .map(RuleUsage::rule)
        .findFirst();
  }
}
