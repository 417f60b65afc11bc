package ruleboard.analysis;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import ruleboard.facts.Chance;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;

/**
 * All states of a small game, found through the public API alone. It shares nothing with the
 * searches that it judges: not their keys, their tables or their short cuts.
 */
final class PlainWalk {
  private static final int MOST_STATES = 250;

  /** A seed for each side of a coin. No step of these games tosses more than one. */
  private static final List<Long> COIN =
      Stream.of(1, 2)
          .map(
              side ->
                  LongStream.range(0, 99)
                      .filter(seed -> new Chance(seed).roll(2) == side)
                      .findFirst()
                      .orElseThrow())
          .toList();

  /** A state, and where each move leads: to one state, or with a coin to two. */
  static final class Node {
    final State state;
    final String position;
    final Map<String, List<Node>> moves = new LinkedHashMap<>();

    Node(State state, String position) {
      this.state = state;
      this.position = position;
    }

    String mover() {
      return state.questions().get(0).getPlayer();
    }

    Stream<Node> next() {
      return moves.values().stream().flatMap(List::stream);
    }
  }

  final List<Node> starts;
  final List<String> players;
  boolean isLucky;
  boolean isEndless;

  private final SmallGame rules;
  private final Game game;
  private final Map<String, Node> nodes = new HashMap<>();
  private final Set<Node> onTheWay = new HashSet<>();

  PlainWalk(SmallGame rules) {
    this.rules = rules;
    game = rules.load().quiet();
    starts = toss(seed -> game.start(game.minPlayers(), seed).state(), List.of());
    players = starts.get(0).state.players();
  }

  boolean isWhole() {
    return nodes.size() <= MOST_STATES;
  }

  Collection<Node> nodes() {
    return nodes.values();
  }

  Map<String, Double> scores(Node node) {
    return game.scores(node.state);
  }

  /**
   * The states from which a player can force one of some ends, each with the moves that it takes.
   */
  Map<Node, Integer> forced(String player, Predicate<Outcome> end, boolean luckHelps) {
    Map<Node, Integer> moves = new HashMap<>();
    List<Node> found =
        nodes().stream().filter(node -> node.state.outcome().filter(end).isPresent()).toList();
    Predicate<List<Node>> leadsThere =
        sides ->
            luckHelps
                ? sides.stream().anyMatch(moves::containsKey)
                : moves.keySet().containsAll(sides);
    for (int needed = 0; !found.isEmpty(); needed++) {
      for (Node node : found) {
        moves.put(node, needed);
      }
      found =
          nodes().stream()
              .filter(node -> !moves.containsKey(node) && !node.state.isOver())
              .filter(
                  node ->
                      node.mover().equals(player)
                          ? node.moves.values().stream().anyMatch(leadsThere)
                          : node.moves.values().stream().allMatch(leadsThere))
              .toList();
    }
    return moves;
  }

  /** The first player's share of wins under best play, if a game with no end is worth so much. */
  double bestShare(double endless) {
    Map<Node, Double> worth = new HashMap<>();
    ToDoubleFunction<List<Node>> mean =
        sides ->
            sides.stream()
                .mapToDouble(node -> worth.getOrDefault(node, endless))
                .average()
                .orElseThrow();
    for (int sweep = 0; sweep < 500; sweep++) {
      for (Node node : nodes()) {
        DoubleStream moves = node.moves.values().stream().mapToDouble(mean);
        List<String> winners = node.state.winners();
        worth.put(
            node,
            node.state.isOver()
                ? winners.size() != 1 ? 0.5 : winners.contains(players.get(0)) ? 1 : 0
                : (node.mover().equals(players.get(0)) ? moves.max() : moves.min()).orElseThrow());
      }
    }
    return mean.applyAsDouble(starts);
  }

  /** The mean over random games of what their end gives, and of so much for each move. */
  double mean(ToDoubleFunction<Outcome> atEnd, double aMove) {
    Map<Node, Double> known = new HashMap<>();
    return starts.stream()
        .mapToDouble(start -> mean(start, atEnd, aMove, known))
        .average()
        .orElseThrow();
  }

  private double mean(
      Node node, ToDoubleFunction<Outcome> atEnd, double aMove, Map<Node, Double> known) {
    if (!known.containsKey(node)) {
      double sum = 0;
      for (List<Node> sides : node.moves.values()) {
        for (Node next : sides) {
          sum += (aMove + mean(next, atEnd, aMove, known)) / sides.size() / node.moves.size();
        }
      }
      known.put(
          node,
          node.state.isOver() ? atEnd.applyAsDouble(node.state.outcome().orElseThrow()) : sum);
    }
    return requireNonNull(known.get(node));
  }

  private List<Node> toss(LongFunction<State> step, List<String> earlier) {
    State first = step.apply(COIN.get(0));
    if (first.seed() == COIN.get(0)) {
      return List.of(visit(first, earlier));
    }
    isLucky = true;
    return List.of(visit(first, earlier), visit(step.apply(COIN.get(1)), earlier));
  }

  private Node visit(State state, List<String> earlier) {
    Map<String, ?> turn = state.facts().get(0).fields();
    Map<Object, Object> counted = new TreeMap<>((Map<?, ?>) requireNonNull(turn.get("position")));
    counted.remove("mood");
    boolean repeated = !"0".equals(counted.remove("repeated"));
    String standing = turn.get("player") + " " + counted;
    if (rules.repetition() && (repeated || !state.isOver())) {
      assertThat(repeated)
          .as("%s is drawn after %s in%n%s", standing, earlier, rules)
          .isEqualTo(earlier.contains(standing));
    }
    String position = standing + turn.get("roll") + state.outcome();
    String name =
        position
            + state.questions().stream().map(Question::optionNames).toList()
            + (rules.readsRound() ? state.round() : "")
            + (rules.repetition() ? earlier.stream().sorted().toList() : "");
    Node known = nodes.get(name);
    if (known != null) {
      isEndless |= onTheWay.contains(known);
      return known;
    }
    Node node = new Node(state, position);
    nodes.put(name, node);
    if (!state.isOver() && isWhole()) {
      List<String> longer = new ArrayList<>(earlier);
      longer.add(standing);
      Question question = state.questions().get(0);
      onTheWay.add(node);
      for (String move : question.optionNames()) {
        node.moves.put(
            move,
            toss(
                seed -> game.choose(state.reseeded(seed), Choice.of(question, move)).state(),
                longer));
      }
      onTheWay.remove(node);
    }
    return node;
  }
}
