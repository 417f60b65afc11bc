package ruleboard.analysis.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Playout;
import ruleboard.game.State;

/**
 * One Monte Carlo tree search, with all-moves-as-first estimates (RAVE). Its budget is in moves and
 * not in time, so the same seed gives the same answer.
 */
public final class TreeSearch {

  private static final double EXPLORATION = 0.35;

  /** The visits at which a move's own results count as much as its estimate. */
  private static final double ESTIMATE_WEIGHT = 100;

  /** A step through the tree costs about this many moves of a playout. */
  private static final int STEP_COST = 3;

  private record Played(String player, Object option) {}

  private static final class Branch {
    final Object option;
    @Nullable Node node;
    int visits;
    double score;
    int seen;
    double seenScore;

    Branch(Object option) {
      this.option = option;
    }

    double promise(int parentVisits) {
      double estimate = (seenScore + 0.6) / (seen + 1);
      double weight = Math.sqrt(ESTIMATE_WEIGHT / (3 * visits + ESTIMATE_WEIGHT));
      double own = visits == 0 ? 0 : score / visits;
      return weight * estimate
          + (1 - weight) * own
          + EXPLORATION * Math.sqrt(Math.log(parentVisits + 1.0) / (visits + 2));
    }
  }

  private static final class Node {
    final State state;
    List<Branch> branches = List.of();
    int visits;

    Node(State state) {
      this.state = state;
    }
  }

  private final Game game;
  private final Game stopping;
  private final SearchHints hints;
  private final Chance chance;
  private long budget;

  public TreeSearch(Game game, Chance chance, long budget) {
    this.game = game;
    stopping = game.stoppingAtRolls();
    hints = SearchHints.of(game);
    this.chance = chance;
    this.budget = budget;
  }

  /** The options that were searched, the most promising first. */
  public List<Object> rank(State state) {
    Node root = new Node(state);
    do {
      visit(root, new ArrayList<>());
    } while (budget > 0);
    return root.branches.stream()
        .sorted(
            Comparator.comparingDouble(
                branch -> -branch.visits - branch.score / (branch.visits + 1)))
        .map(branch -> branch.option)
        .toList();
  }

  /** Plays one game from a node, adds its moves to the list, and gives its winners. */
  private List<String> visit(Node node, List<Played> played) {
    budget--;
    if (node.state.isOver()) {
      return node.state.winners();
    }
    if (node.branches.isEmpty()) {
      node.branches = worthALook(node.state).stream().map(Branch::new).toList();
    }
    Question asked = node.state.questions().get(0);
    String mover = asked.getPlayer();
    Object rolled = asked.isRoll() ? asked.rolled(chance) : null;
    Branch branch =
        Collections.max(
            node.branches,
            Comparator.comparingDouble(
                each ->
                    rolled == null
                        ? each.promise(node.visits)
                        : each.option.equals(rolled) ? 1 : 0));
    int from = played.size();
    played.add(new Played(mover, branch.option));
    List<String> winners;
    if (branch.node == null) {
      budget -= STEP_COST;
      branch.node =
          new Node(
              Moves.play(
                  stopping, node.state.reseeded(chance.below(Integer.MAX_VALUE)), branch.option));
      winners = playOut(branch.node.state, played);
    } else {
      winners = visit(branch.node, played);
    }
    double reward = winners.isEmpty() ? 0.5 : winners.contains(mover) ? 1 : 0;
    node.visits++;
    branch.visits++;
    branch.score += reward;
    Set<Played> later = new HashSet<>(played.subList(from, played.size()));
    for (Branch other : node.branches) {
      if (later.contains(new Played(mover, other.option))) {
        other.seen++;
        other.seenScore += reward;
      }
    }
    return winners;
  }

  private List<String> playOut(State from, List<Played> played) {
    if (from.isOver()) {
      return from.winners();
    }
    Player random = Player.random(chance.below(Integer.MAX_VALUE));
    // Rules that never end a game, or a huge board, must not hold up the search.
    int lastRound = from.round() + Math.min(2 * game.board().squares().size() + 10, 1000);
    List<Object> options = new ArrayList<>(played.stream().map(Played::option).toList());
    try (Playout playout = game.playout(from)) {
      for (List<Question> open = playout.questions();
          !open.isEmpty() && playout.round() < lastRound;
          open = playout.questions()) {
        Question question = open.get(0);
        Object local = hints.followUp(question, options, chance);
        List<?> picks =
            question.isRoll()
                ? List.of()
                : local == null ? random.pick(question, playout::state) : List.of(local);
        playout.answer(question, picks);
        picks.forEach(pick -> played.add(new Played(question.getPlayer(), pick)));
        options.addAll(picks);
        budget--;
      }
      return playout.outcome().map(Outcome::winners).orElse(List.of());
    }
  }

  private List<Object> worthALook(State state) {
    Moves.question(state);
    List<Object> options = new ArrayList<>(hints.worthALook(game.board(), state));
    Collections.shuffle(options, new Random(chance.below(Integer.MAX_VALUE)));
    return options;
  }
}
