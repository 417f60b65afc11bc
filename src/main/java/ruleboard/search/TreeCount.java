package ruleboard.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import ruleboard.facts.Outcome;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.search.GameGraph.Node;
import ruleboard.text.Words;

/** The size of a game's tree, counted level by level. */
public final class TreeCount {
  /** The figures grow by a digit every few moves, and there is one for each depth. */
  public static final int DEEPEST = 10_000;

  private final GameGraph graph;
  private final List<String> players;
  private final List<BigInteger> paths = new ArrayList<>();
  private final List<Integer> positions = new ArrayList<>();
  private final Map<Outcome, BigInteger> endings = new HashMap<>();
  private Optional<String> stopped = Optional.empty();

  private TreeCount(GameGraph graph, List<String> players) {
    this.graph = graph;
    this.players = players;
  }

  /**
   * Counts to a depth, or with a negative one to the end.
   *
   * @throws UnsearchableException if there is no end to count to
   */
  public static TreeCount of(Game game, State start, int depth, long limit) {
    TreeCount count = new TreeCount(new GameGraph(new Branches(game, limit)), start.players());
    Map<Node, BigInteger> level = Map.of(count.graph.nodeOf(start, true), BigInteger.ONE);
    for (int made = 0; !level.isEmpty(); made++) {
      count.add(level);
      if (depth < 0) {
        count.checkItEnds(made);
      }
      level = made == depth ? Map.of() : count.after(level, made + 1 != depth);
    }
    return count;
  }

  /** By depth from 0, the sequences of moves of that length. */
  public List<BigInteger> paths() {
    return paths;
  }

  /** By depth, the different positions that they lead to. */
  public List<Integer> positions() {
    return positions;
  }

  /** The different positions at any depth. */
  public int allPositions() {
    return graph.positions();
  }

  /** The games that end within the depth; a shared win is one. */
  public BigInteger games() {
    return games(any -> true);
  }

  public Map<String, BigInteger> wins() {
    Map<String, BigInteger> wins = new LinkedHashMap<>();
    players.forEach(player -> wins.put(player, games(end -> end.winners().contains(player))));
    return wins;
  }

  public BigInteger draws() {
    return games(end -> end.winners().isEmpty()).subtract(unfinished());
  }

  /** The games that a rule has given up. */
  public BigInteger unfinished() {
    return games(end -> end.result() == Outcome.Result.UNFINISHED);
  }

  /** Why the count ended before it was done, if it did. */
  public Optional<String> stopped() {
    return stopped;
  }

  private BigInteger games(Predicate<Outcome> counted) {
    return endings.entrySet().stream()
        .filter(ending -> counted.test(ending.getKey()))
        .map(Map.Entry::getValue)
        .reduce(BigInteger.ZERO, BigInteger::add);
  }

  private void add(Map<Node, BigInteger> level) {
    paths.add(level.values().stream().reduce(BigInteger.ZERO, BigInteger::add));
    positions.add(GameGraph.positionsAmong(level.keySet()));
    level.forEach(
        (node, ways) -> {
          if (node.outcome != null) {
            endings.merge(node.outcome, ways, BigInteger::add);
          }
        });
  }

  private Map<Node, BigInteger> after(Map<Node, BigInteger> level, boolean goesOn) {
    Map<Node, BigInteger> next = new HashMap<>();
    try {
      graph.expand(level.keySet(), goesOn);
      level.forEach(
          (node, ways) -> node.next().forEach(to -> next.merge(to, ways, BigInteger::add)));
    } catch (UnsearchableException stop) {
      stopped = Optional.ofNullable(stop.getMessage());
    }
    return next;
  }

  /** Looking for a circle takes a pass over all states, so it waits until the depth has doubled. */
  private void checkItEnds(int made) {
    if (Integer.bitCount(made) == 1 && graph.hasCircle()) {
      throw new UnsearchableException(
          "this game can go on for ever, since its moves can lead back to where they began; count its first moves with --depth");
    }
    if (made > DEEPEST) {
      throw new UnsearchableException(
          "this game can go on for over %s moves, and perhaps for ever; count its first moves with --depth"
              .formatted(Words.number(DEEPEST)));
    }
  }
}
