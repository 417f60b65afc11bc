package ruleboard.bots;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.UnknownPastException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Playout;
import ruleboard.game.State;

/**
 * One Monte Carlo tree search. Each game of it is played in one of some worlds, and a node stands
 * for all that its player can tell apart, so nobody in it acts on a secret or on a sealed answer.
 * Its budget is in moves and not in time, so the same seed gives the same answer.
 */
public final class TreeSearch {
  private static final double EXPLORATION = 0.35;

  /** Luck and secrets make a result say less. */
  private static final double EXPLORATION_IN_DOUBT = 0.6;

  /** The visits at which a move's own results count as much as its all-moves-as-first estimate. */
  private static final double ESTIMATE_WEIGHT = 100;

  /** A step through the tree costs about this many moves of a playout. */
  private static final int STEP_COST = 3;

  /** How many moves a playout has, where points foretell the end. */
  private static final int SHORT_PLAYOUT = 2;

  private record Played(String player, Object option) {}

  private static final class Branch {
    final Object option;

    /** The next pick of the same question, or the next question where that is certain. */
    @Nullable Node node;

    int visits;
    double score;
    int seen;
    double seenScore;

    Branch(Object option) {
      this.option = option;
    }

    double promise(int parentVisits, boolean byEstimate) {
      if (!byEstimate) {
        return visits == 0
            ? Double.MAX_VALUE
            : score / visits + EXPLORATION_IN_DOUBT * Math.sqrt(Math.log(parentVisits) / visits);
      }
      double estimate = (seenScore + 0.6) / (seen + 1);
      double weight = Math.sqrt(ESTIMATE_WEIGHT / (3 * visits + ESTIMATE_WEIGHT));
      double own = visits == 0 ? 0 : score / visits;
      return weight * estimate
          + (1 - weight) * own
          + EXPLORATION * Math.sqrt(Math.log(parentVisits + 1.0) / (visits + 2));
    }
  }

  private static final class Node {
    /** The first that has come here. Where the node is certain there is no other. */
    final State state;

    final Question question;
    final boolean isCertain;
    List<Branch> branches = List.of();
    int visits;

    Node(State state, Question question, boolean isCertain) {
      this.state = state;
      this.question = question;
      this.isCertain = isCertain;
    }
  }

  private final Game game;
  private final Rewards rewards;
  private final SearchHints hints;
  private final Chance chance;
  private final boolean isOpen;
  private final boolean isPlain;
  private final Map<Object, Node> bySight = new HashMap<>();
  private final Map<Branch, ToDoubleFunction<String>> ends = new HashMap<>();
  private long budget;

  public TreeSearch(Game game, Chance chance, long budget) {
    this(game, new Rewards(game), chance, budget);
  }

  TreeSearch(Game game, Rewards rewards, Chance chance, long budget) {
    this.game = game;
    this.rewards = rewards;
    hints = SearchHints.of(game);
    this.chance = chance;
    this.budget = budget;
    isOpen = !game.hasSecrets();
    isPlain = isOpen && !game.hasLuck();
  }

  /** The options of an open game's first question that were searched, the most promising first. */
  public List<Object> rank(State state) {
    Node root =
        search(
            List.of(state),
            state.questions().get(0),
            fault -> {
              throw fault;
            });
    return ranked(root).map(branch -> branch.option).toList();
  }

  /**
   * The places among a question's options of the best picks, or none if no game could be played.
   *
   * @param onFault takes each fault of the rules; if it returns, the search goes on
   */
  List<Integer> best(List<State> worlds, Question question, Consumer<RuntimeException> onFault) {
    Node root = search(worlds, question, onFault);
    List<Object> left = new ArrayList<>(root.question.getOptions());
    List<Integer> places = new ArrayList<>();
    for (Node node = root; root.visits > 0 && places.size() < question.getCount(); ) {
      Optional<Branch> best = node == null ? Optional.empty() : ranked(node).findFirst();
      int place =
          best.isPresent()
              ? left.indexOf(best.get().option)
              : IntStream.range(0, left.size())
                  .filter(at -> !places.contains(at))
                  .findFirst()
                  .orElseThrow();
      // Two options may be alike, and each can be picked.
      left.set(place, places);
      places.add(place);
      node = best.map(branch -> branch.node).orElse(null);
    }
    return places;
  }

  private Node search(List<State> worlds, Question question, Consumer<RuntimeException> onFault) {
    Node root = new Node(worlds.get(0), like(question, worlds.get(0)), isOpen);
    do {
      State world = worlds.size() == 1 ? worlds.get(0) : chance.oneOf(worlds);
      try {
        visit(root, world, like(question, world), new ArrayList<>(), new ArrayList<>());
      } catch (RuleFaultException | UnknownPastException fault) {
        budget -= 10 * STEP_COST;
        onFault.accept(fault);
      }
    } while (budget > 0);
    return root;
  }

  private static Question like(Question question, State world) {
    return world.questions().stream()
        .filter(Choice.of(question)::answers)
        .findFirst()
        .orElseThrow();
  }

  private static Stream<Branch> ranked(Node node) {
    return node.branches.stream()
        .sorted(
            Comparator.comparingDouble(
                branch -> -branch.visits - branch.score / (branch.visits + 1)));
  }

  /**
   * Plays one game from a node, and adds its moves to the list. Takes the picks that its question
   * has had.
   */
  private ToDoubleFunction<String> visit(
      Node node, State state, Question question, List<Object> picks, List<Played> played) {
    budget--;
    if (node.branches.isEmpty()) {
      node.branches = worthALook(node, picks).stream().map(Branch::new).toList();
    }
    String mover = question.getPlayer();
    boolean byEstimate =
        (isPlain && node.isCertain && state.questions().size() == 1) || question.getCount() > 1;
    Branch branch =
        Collections.max(
            node.branches,
            Comparator.comparingDouble(each -> each.promise(node.visits, byEstimate)));
    int from = played.size();
    played.add(new Played(mover, branch.option));
    picks.add(branch.option);
    ToDoubleFunction<String> result;
    if (picks.size() < question.getCount()) {
      branch.node =
          requireNonNullElseGet(
              branch.node, () -> new Node(node.state, node.question, node.isCertain));
      result = visit(branch.node, state, question, picks, played);
    } else {
      result = follow(node, branch, state, question, picks, played);
    }
    double reward = result.applyAsDouble(mover);
    node.visits++;
    branch.visits++;
    branch.score += reward;
    if (byEstimate) {
      Set<Played> later =
          new HashSet<>(
              played.subList(
                  from,
                  question.getCount() > 1
                      ? from + question.getCount() - picks.indexOf(branch.option)
                      : played.size()));
      for (Branch other : node.branches) {
        if (later.contains(new Played(mover, other.option))) {
          other.seen++;
          other.seenScore += reward;
        }
      }
    }
    return result;
  }

  /** Makes the choice, and goes on from the node that it leads to. A new one gets a playout. */
  private ToDoubleFunction<String> follow(
      Node node,
      Branch branch,
      State state,
      Question question,
      List<Object> picks,
      List<Played> played) {
    if (branch.node != null) {
      return visit(branch.node, branch.node.state, branch.node.question, new ArrayList<>(), played);
    }
    if (ends.containsKey(branch)) {
      budget--;
      return ends.get(branch);
    }
    budget -= STEP_COST;
    long seed = Plays.newSeed(chance);
    List<?> own = picks.stream().map(pick -> optionLike(pick, node.question, question)).toList();
    State next = Plays.after(game, state.reseeded(seed), question, own);
    boolean isCertain = node.isCertain && next.seed() == seed && !next.hasSealedAnswers();
    if (next.isOver()) {
      ToDoubleFunction<String> end = rewards.of(next);
      if (isCertain) {
        ends.put(branch, end);
      }
      return end;
    }
    Question asked = next.questions().get(0);
    if (isCertain) {
      branch.node = new Node(next, asked, true);
      return playOut(next, played);
    }
    boolean isKnown = isOpen && !next.hasSealedAnswers();
    Object sight =
        isKnown
            ? List.of(next.round(), next.positionKey())
            : List.of(asked.getPlayer(), next.sightOf(asked.getPlayer()));
    Node known = bySight.putIfAbsent(sight, new Node(next, asked, isKnown));
    // Rules may come back to one position in one round, for ever.
    return known == null || budget < 0
        ? playOut(next, played)
        : visit(
            known,
            known.isCertain ? known.state : next,
            known.isCertain ? known.question : asked,
            new ArrayList<>(),
            played);
  }

  @SuppressWarnings("ReferenceEquality") // A short cut.
  private static Object optionLike(Object option, Question from, Question in) {
    return from == in ? option : in.getOptions().get(from.getOptions().indexOf(option));
  }

  private ToDoubleFunction<String> playOut(State from, List<Played> played) {
    Player random = Player.random(Plays.newSeed(chance));
    // Rules that never end a game, or a huge board, must not hold up the search.
    int lastRound =
        from.round()
            + (isPlain && game.board().squares().size() > 1
                ? Math.min(2 * game.board().squares().size() + 10, 1000)
                : 200);
    int movesLeft = rewards.canCutShort() ? SHORT_PLAYOUT : Integer.MAX_VALUE;
    List<Object> options = new ArrayList<>(played.stream().map(Played::option).toList());
    try (Playout playout = game.playout(from)) {
      for (List<Question> open = playout.questions();
          !open.isEmpty() && playout.round() < lastRound && movesLeft-- > 0;
          open = playout.questions()) {
        Question question = open.get(0);
        Object local = question.getCount() == 1 ? hints.followUp(question, options, chance) : null;
        List<?> picks = local == null ? random.pick(question, playout::state) : List.of(local);
        playout.answer(question, picks);
        picks.forEach(pick -> played.add(new Played(question.getPlayer(), pick)));
        options.addAll(picks);
        budget--;
      }
      return rewards.canCutShort() || rewards.isForStakes()
          ? rewards.of(playout.state())
          : Rewards.ofWinners(playout.outcome().map(Outcome::winners).orElse(List.of()));
    }
  }

  private List<Object> worthALook(Node node, List<Object> picked) {
    boolean isUsual = node.question.getCount() == 1 && node.state.questions().size() == 1;
    List<Object> options =
        new ArrayList<>(
            isUsual ? hints.worthALook(game.board(), node.state) : node.question.getOptions());
    picked.forEach(options::remove);
    Collections.shuffle(options, new Random(Plays.newSeed(chance)));
    return options;
  }
}
