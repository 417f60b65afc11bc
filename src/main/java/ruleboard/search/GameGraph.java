package ruleboard.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Outcome;
import ruleboard.game.State;

/** The states that a search has met, each once, and the moves between them. */
final class GameGraph {
  /** A state, which is dropped once its moves are known. */
  static final class Node {
    final Object likeness;
    final @Nullable Outcome outcome;
    private @Nullable State state;
    private List<Node> next = List.of();
    private int waysIn;

    private Node(State state, boolean goesOn) {
      likeness = state.likeness();
      outcome = state.outcome().orElse(null);
      this.state = goesOn && !state.isOver() ? state : null;
    }

    /** Where each of its moves leads. */
    List<Node> next() {
      return next;
    }
  }

  private final Branches moves;
  private final Map<Object, Node> nodes = new ConcurrentHashMap<>();

  GameGraph(Branches moves) {
    this.moves = moves;
  }

  Node nodeOf(State state, boolean goesOn) {
    return nodes.computeIfAbsent(state.positionKey(), key -> new Node(state, goesOn));
  }

  /**
   * Finds the moves of some nodes. Those that are known already count towards the limit again.
   *
   * @param goesOn whether the moves of the nodes that these lead to may be asked for
   */
  void expand(Collection<Node> level, boolean goesOn) {
    List.copyOf(level).parallelStream()
        .forEach(
            node -> {
              State state = node.state;
              moves.spend(node.next.size());
              if (state != null) {
                node.next =
                    Branches.question(state).getOptions().stream()
                        .map(option -> nodeOf(moves.after(state, option), goesOn))
                        .toList();
                node.state = null;
              }
            });
  }

  /** Whether the known moves lead from some state back to it. */
  boolean hasCircle() {
    nodes.values().forEach(node -> node.waysIn = 0);
    nodes.values().forEach(node -> node.next.forEach(next -> next.waysIn++));
    Deque<Node> free = new ArrayDeque<>();
    nodes.values().stream().filter(node -> node.waysIn == 0).forEach(free::add);
    int left = nodes.size();
    for (; !free.isEmpty(); left--) {
      for (Node next : requireNonNull(free.poll()).next) {
        if (--next.waysIn == 0) {
          free.add(next);
        }
      }
    }
    return left > 0;
  }

  int positions() {
    return positionsAmong(nodes.values());
  }

  static int positionsAmong(Collection<Node> some) {
    return (int) some.stream().map(node -> node.likeness).distinct().count();
  }
}
