package ruleboard.search.odds;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.search.Branches;
import ruleboard.search.UnsearchableException;

/**
 * Solves a game of luck with no secrets, by value iteration over its positions. It iterates from
 * below and from above, so the bounds hold whatever a game that never ends is taken to be worth.
 */
final class OpenGame {
  private static final double NEAR_ENOUGH = 1e-7;
  private static final long MOST_UPDATES = 4_000_000_000L;

  /**
   * There is a secret after all: players choose at once, or luck may lie unseen in fleeting facts.
   */
  static final class NotOpen extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Where a move may lead, and how likely each is. */
  private static final class Spread {
    private final Node[] ends;
    private final double[] odds;

    Spread(Map<Node, Double> shares) {
      ends = shares.keySet().toArray(Node[]::new);
      odds = shares.values().stream().mapToDouble(each -> each).toArray();
    }

    double mean(boolean ofMost) {
      double sum = 0;
      for (int at = 0; at < ends.length; at++) {
        sum += odds[at] * (ofMost ? ends[at].most : ends[at].least);
      }
      return sum;
    }
  }

  private static final class Node {
    private List<Spread> moves = List.of();
    private boolean isFirsts;
    private double least;
    private double most;

    double best(boolean ofMost) {
      double best = moves.get(0).mean(ofMost);
      for (int at = 1; at < moves.size(); at++) {
        double mean = moves.get(at).mean(ofMost);
        best = isFirsts ? Math.max(best, mean) : Math.min(best, mean);
      }
      return best;
    }
  }

  private record Waiting(Node node, Luck.Branch at) {}

  private final Luck luck;
  private final Payoffs payoffs;
  private final Map<Object, Node> known = new HashMap<>();
  private final Map<Double, Node> ends = new HashMap<>();
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private final List<Node> choices = new ArrayList<>();

  OpenGame(Game game, Branches moves, Payoffs payoffs) {
    luck = new Luck(game.quiet(), moves);
    this.payoffs = payoffs;
  }

  Bounds solve(State from) {
    List<Luck.Branch> starts = luck.all(Map.of(), game -> game.proceed(from));
    Spread start = spread(starts);
    while (!waiting.isEmpty()) {
      expand(waiting.remove());
    }
    known.clear();
    if (ends.isEmpty()) {
      throw new UnsearchableException("not decided: no game ever ends");
    }
    iterate(start);
    return new Bounds(
        start.mean(false),
        start.mean(true),
        starts.size() > 1 || starts.get(0).state().isOver()
            ? Optional.empty()
            : Optional.of(bestMove(start.ends[0], starts.get(0).state())));
  }

  private void expand(Waiting next) {
    State state = next.at.state();
    Question question = Branches.question(state);
    if (!next.at.drawn().isEmpty()
        || state.questions().stream()
            .anyMatch(other -> !other.getPlayer().equals(question.getPlayer()))) {
      throw new NotOpen();
    }
    next.node.isFirsts = question.getPlayer().equals(state.players().get(0));
    next.node.moves =
        question.getOptions().stream()
            .map(option -> Choice.of(question, List.of(option)))
            .map(choice -> spread(luck.all(next.at.drawn(), game -> game.choose(state, choice))))
            .toList();
    choices.add(next.node);
  }

  private Spread spread(List<Luck.Branch> branches) {
    Map<Node, Double> odds = new LinkedHashMap<>();
    branches.forEach(branch -> odds.merge(nodeOf(branch), branch.odds(), Double::sum));
    return new Spread(odds);
  }

  private Node nodeOf(Luck.Branch branch) {
    if (branch.state().isOver()) {
      return ends.computeIfAbsent(payoffs.of(branch.state()), OpenGame::worth);
    }
    return known.computeIfAbsent(
        branch.key(),
        key -> {
          Node node = new Node();
          waiting.add(new Waiting(node, branch));
          return node;
        });
  }

  private static Node worth(double value) {
    Node node = new Node();
    node.least = value;
    node.most = value;
    return node;
  }

  private void iterate(Spread start) {
    double lowest = Math.min(0, Collections.min(ends.keySet()));
    double highest = Math.max(payoffs.areStakes() ? 0 : 1, Collections.max(ends.keySet()));
    for (Node node : choices) {
      node.least = lowest;
      node.most = highest;
    }
    Collections.reverse(choices);
    boolean changes = true;
    for (long updates = 0;
        changes && updates < MOST_UPDATES && start.mean(true) - start.mean(false) > NEAR_ENOUGH;
        updates += choices.size()) {
      changes = false;
      for (Node node : choices) {
        double gap = node.most - node.least;
        node.least = node.best(false);
        node.most = node.best(true);
        changes |= gap - (node.most - node.least) > 1e-14;
      }
    }
  }

  /** The move with the best bound that its player can be sure of. */
  private static String bestMove(Node node, State state) {
    boolean ofMost = !node.isFirsts;
    double best = node.best(ofMost);
    int at = 0;
    while (node.moves.get(at).mean(ofMost) != best) {
      at++;
    }
    return Branches.question(state).optionNames().get(at);
  }
}
