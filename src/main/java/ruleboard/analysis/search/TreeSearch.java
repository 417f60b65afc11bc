package ruleboard.analysis.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;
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
  /** With more options than this, only those near a mark are worth a look. */
  public static final int WIDE = 30;

  private static final double EXPLORATION = 0.35;

  /** The visits at which a move's own results count as much as its estimate. */
  private static final double ESTIMATE_WEIGHT = 100;

  /** A step through the tree costs about this many moves of a playout. */
  private static final int STEP_COST = 3;

  private static final int LOCAL_TRIES = 6;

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
  private final Chance chance;
  private long budget;

  public TreeSearch(Game game, Chance chance, long budget) {
    this.game = game;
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

  /** Plays one game from a node, adds its moves to the list, and gives its winner. */
  private Optional<String> visit(Node node, List<Played> played) {
    budget--;
    if (node.state.isOver()) {
      return node.state.winner();
    }
    if (node.branches.isEmpty()) {
      node.branches = worthALook(node.state).stream().map(Branch::new).toList();
    }
    String mover = node.state.questions().get(0).getPlayer();
    Branch branch =
        Collections.max(
            node.branches, Comparator.comparingDouble(each -> each.promise(node.visits)));
    int from = played.size();
    played.add(new Played(mover, branch.option));
    Optional<String> winner;
    if (branch.node == null) {
      budget -= STEP_COST;
      branch.node =
          new Node(
              Moves.play(
                  game, node.state.reseeded(chance.below(Integer.MAX_VALUE)), branch.option));
      winner = playOut(branch.node.state, played);
    } else {
      winner = visit(branch.node, played);
    }
    double reward = winner.map(who -> who.equals(mover) ? 1.0 : 0.0).orElse(0.5);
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
    return winner;
  }

  private Optional<String> playOut(State from, List<Played> played) {
    if (from.isOver()) {
      return from.winner();
    }
    Player random = Player.random(chance.below(Integer.MAX_VALUE));
    // Rules that never end a game, or a huge board, must not hold up the search.
    int left = Math.min(2 * game.board().squares().size() + 10, 1000);
    try (Playout playout = game.playout(from)) {
      for (List<Question> open = playout.questions();
          !open.isEmpty() && left-- > 0;
          open = playout.questions()) {
        Question question = open.get(0);
        Object local = question.getOptions().size() > WIDE ? inLine(question, played) : null;
        List<?> picks = local == null ? random.pick(question, playout::state) : List.of(local);
        playout.answer(question, picks);
        picks.forEach(pick -> played.add(new Played(question.getPlayer(), pick)));
        budget--;
      }
      return playout.outcome().map(Outcome::winner);
    }
  }

  /** A square beside a recent move. On a wide board, even chances would scatter the marks. */
  private @Nullable Object inLine(Question question, List<Played> played) {
    for (int tries = 0; tries < LOCAL_TRIES && question.getCount() == 1; tries++) {
      Played recent = played.get(played.size() - 1 - chance.below(Math.min(played.size(), 6)));
      if (recent.option() instanceof Square at) {
        Square near = new Square(at.column() + chance.below(3) - 1, at.row() + chance.below(3) - 1);
        if (question.getOptions().contains(near)) {
          return near;
        }
      }
    }
    return null;
  }

  private List<Object> worthALook(State state) {
    List<?> all = Moves.question(state).getOptions();
    List<Object> options = all.size() > WIDE ? Moves.besideMarks(state) : new ArrayList<>();
    if (options.isEmpty()) {
      Square centre = new Square(game.board().width() / 2, game.board().height() / 2);
      options.addAll(all.size() > WIDE && all.contains(centre) ? List.of(centre) : all);
    }
    Collections.shuffle(options, new Random(chance.below(Integer.MAX_VALUE)));
    return options;
  }
}
