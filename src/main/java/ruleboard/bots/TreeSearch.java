package ruleboard.bots;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.bots.Node.Branch;
import ruleboard.facts.Chance;
import ruleboard.facts.Options;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.UnknownPastException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Playout;
import ruleboard.game.Ratings;
import ruleboard.game.State;
import ruleboard.search.Plays;
import ruleboard.search.SearchHints;

/**
 * One Monte Carlo tree search. Each game of it is played in one of some worlds, and a node stands
 * for all that its player can tell apart, so nobody in it acts on a secret or on a sealed answer.
 */
final class TreeSearch {
  /** A step from one state to the next costs about this many moves of a playout. */
  private static final int STEP_COST = 3;

  /** So many branches cost as much to make as a move. */
  private static final int BRANCHES_A_MOVE = 8;

  /**
   * A node keeps all its moves in memory, so a branch needs a visit for each so many to get one.
   */
  private static final int BRANCHES_A_VISIT = 32;

  /** The rating of the option that a kit's hints rank first, where the usual one has none. */
  private static final double FOR_HINTS = 7;

  private final Game game;
  private final Rewards rewards;
  private final SearchHints hints;
  private final Playouts playouts;
  private final Chance chance;
  private final boolean isOpen;
  private final boolean isPlain;
  private final Map<Object, Node> bySight = new HashMap<>();
  private final long wholeBudget;
  private long budget;

  TreeSearch(Game game, Rewards rewards, Chance chance, long budget) {
    this.game = game.guided();
    this.rewards = rewards;
    this.chance = chance;
    this.budget = budget;
    wholeBudget = budget;
    hints = SearchHints.of(game);
    playouts = new Playouts(game, rewards, chance);
    isOpen = !game.hasSecrets();
    isPlain = game.isPlain();
  }

  /** The root of a new tree. */
  Node rootFor(State world, Question question) {
    Question asked = like(question, world);
    return nodeFor(world, asked, isOpen, List.of(), Ratings.of(game, world).orElse(null));
  }

  /**
   * Plays games from a root until the budget is spent, or more would change nothing.
   *
   * @param onFault takes each fault of the rules; if it returns, the search goes on
   */
  void grow(Node root, List<State> worlds, Consumer<RuntimeException> onFault) {
    // As a board fills up, games get short and fewer are needed, so each counts for more moves.
    long squares = game.board().squares().size();
    long round = Math.min(root.state.round(), squares);
    long forLateness = isPlain ? 2 * round * round / squares : 0;
    int games = 0;
    do {
      State world = root.isCertain ? root.state : chance.oneOf(worlds);
      playouts.beginGame();
      try {
        visit(root, world, like(root.question, world), new ArrayList<>());
      } catch (RuleFaultException | UnknownPastException fault) {
        budget -= 10 * STEP_COST;
        onFault.accept(fault);
      }
      budget -= playouts.movesMade() + forLateness;
    } while (budget > 0 && (++games % 16 != 0 || !isSettled(root, games)));
  }

  long spent() {
    return wholeBudget - budget;
  }

  private boolean isSettled(Node root, int games) {
    return root.question.getCount() == 1
        && (root.proof() != null
            || (isPlain && budget < wholeBudget * 3 / 4 && root.isDecided())
            || root.isSettled((double) games * budget / (wholeBudget - budget)));
  }

  /** The places among a root's options of its best picks, or none if no game could be played. */
  static List<Integer> best(Node root) {
    List<Object> left = new ArrayList<>(root.question.getOptions());
    List<Integer> places = new ArrayList<>();
    for (Node node = root; root.visits > 0 && places.size() < root.question.getCount(); ) {
      Branch best = node == null ? null : node.ranked().get(0);
      int place =
          best != null
              ? left.indexOf(best.option)
              : IntStream.range(0, left.size())
                  .filter(at -> !places.contains(at))
                  .findFirst()
                  .orElseThrow();
      // Two options may be alike, and each can be picked.
      left.set(place, places);
      places.add(place);
      node = best == null ? null : best.node;
    }
    return places;
  }

  /** The part of an earlier tree that begins at a state, if it has come so far. */
  static Optional<Node> within(Node earlier, State state) {
    long wanted = state.fingerprint();
    Deque<Node> open = new ArrayDeque<>(List.of(earlier));
    while (!open.isEmpty()) {
      Node node = open.remove();
      if (node.state.round() == state.round()
          && node.state.fingerprint() == wanted
          && node.state.positionKey().equals(state.positionKey())) {
        return Optional.of(node);
      }
      if (node.state.round() <= state.round() && node.question.getCount() == 1) {
        node.branches.stream().map(each -> each.node).filter(Objects::nonNull).forEach(open::add);
      }
    }
    return Optional.empty();
  }

  private static Question like(Question question, State world) {
    List<Question> open = world.questions();
    return open.size() == 1
        ? open.get(0)
        : open.stream().filter(Choice.of(question)::answers).findFirst().orElseThrow();
  }

  /** Plays one game from a node. Takes the picks that its question has had. */
  private Result visit(Node node, State state, Question question, List<Object> picks) {
    Branch branch = node.next();
    int before = picks.size();
    playouts.noteInTree(branch.option);
    picks.add(branch.option);
    Result result;
    if (branch.proof != null) {
      budget -= STEP_COST;
      result = branch.proof;
    } else if (picks.size() < question.getCount()) {
      if (branch.node == null) {
        branch.node = nodeFor(node.state, node.question, node.isCertain, picks, null);
      }
      result = visit(branch.node, state, question, picks);
    } else if (branch.node != null) {
      result = visit(branch.node, branch.node.state, branch.node.question, new ArrayList<>());
    } else {
      result = follow(node, branch, state, question, picks);
    }
    if (branch.proof == null && branch.node != null && isDecisive(result, branch.node)) {
      branch.proof = branch.node.proof();
    }
    String mover = question.getPlayer();
    double reward = result.worth().applyAsDouble(mover);
    node.note(branch, reward);
    playouts.noteEarlier(branch.slot, mover);
    if (node.sharesResults) {
      List<Object> later = question.getCount() > 1 ? picks.subList(before, picks.size()) : null;
      for (Branch other : node.branches) {
        if (later == null ? playouts.wasMade(other.slot, mover) : later.contains(other.option)) {
          other.alsoSeen(reward);
        }
      }
    }
    return result;
  }

  /** Whether a game has ended in a proof below a node, where nobody chooses blind. */
  @SuppressWarnings("ReferenceEquality") // It is the very result that was found.
  private static boolean isDecisive(Result result, Node node) {
    if (!node.isCertain || node.state.questions().size() > 1) {
      return false;
    }
    for (Branch each : node.branches) {
      if (each.proof == result) {
        return true;
      }
    }
    return false;
  }

  /** Makes the choice, and goes on from the node that it leads to. A new one gets a playout. */
  private Result follow(
      Node node, Branch branch, State state, Question question, List<Object> picks) {
    budget -= STEP_COST;
    long seed = Plays.newSeed(chance);
    Node known;
    State next;
    try (Playout playout = game.playout(state.reseeded(seed))) {
      playout.answer(
          question, picks.stream().map(pick -> optionLike(pick, node.question, question)).toList());
      boolean isOver = playout.questions().isEmpty();
      if (isPlain && !isOver && branch.visits <= node.branches.size() / BRANCHES_A_VISIT) {
        return playouts.playOut(playout);
      }
      next = playout.state();
      boolean isCertain = node.isCertain && next.seed() == seed && !next.hasSealedAnswers();
      if (isOver) {
        Result end = rewards.of(playout);
        branch.proof = isCertain && !state.hasSealedAnswers() ? end : null;
        return end;
      }
      Question asked = next.questions().get(0);
      if (isCertain) {
        branch.node = nodeFor(next, asked, true, List.of(), null);
        known = isPlain ? branch.node : null;
      } else {
        known = seenBefore(next, asked);
      }
      // Rules may come back to one position in one round, for ever.
      if (known == null || budget < 0) {
        return playouts.playOut(playout);
      }
    }
    return known.isCertain
        ? visit(known, known.state, known.question, new ArrayList<>())
        : visit(known, next, next.questions().get(0), new ArrayList<>());
  }

  /** The node for what a question's player sees. If there is none, it is made for the next time. */
  private @Nullable Node seenBefore(State state, Question asked) {
    boolean isKnown = isOpen && !state.hasSealedAnswers();
    Object sight =
        isKnown
            ? List.of(state.round(), state.positionKey())
            : List.of(asked.getPlayer(), state.sightOf(asked.getPlayer()));
    Node known = bySight.get(sight);
    if (known == null) {
      bySight.put(sight, nodeFor(state, asked, isKnown, List.of(), null));
    }
    return known;
  }

  @SuppressWarnings("ReferenceEquality") // A short cut.
  private static Object optionLike(Object option, Question from, Question in) {
    return from == in ? option : in.getOptions().get(from.getOptions().indexOf(option));
  }

  /** Takes the options with their ratings, if the question's own lack them. */
  private Node nodeFor(
      State state,
      Question question,
      boolean isCertain,
      List<Object> picked,
      @Nullable Options<?> rated) {
    boolean isUsual = question.getCount() == 1 && state.questions().size() == 1;
    List<Object> options =
        new ArrayList<>(isUsual ? hints.worthALook(game.board(), state) : question.getOptions());
    picked.forEach(options::remove);
    Map<Object, Integer> ratings =
        rated != null
            ? rated.ratings()
            : question.getOptions() instanceof Options<?> own ? own.ratings() : Map.of();
    double usual =
        options.stream().mapToInt(option -> hints.rank(game.board(), option)).average().orElse(0);
    List<Branch> branches = new ArrayList<>(options.size());
    for (Object option : options) {
      branches.add(
          new Branch(
              option,
              Playouts.slotOf(question, option),
              ratings.getOrDefault(option, 0)
                  + FOR_HINTS * (usual - hints.rank(game.board(), option)) / Math.max(1, usual)));
      Collections.swap(branches, branches.size() - 1, chance.below(branches.size()));
    }
    budget -= branches.size() / BRANCHES_A_MOVE;
    boolean sharesResults = (isPlain && isCertain && isUsual) || question.getCount() > 1;
    return new Node(state, question, isCertain, sharesResults, branches);
  }
}
