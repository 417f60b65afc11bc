package ruleboard.search;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.State;

/**
 * Perfect play in a game of two that is won on points: the largest lead that the player in turn can
 * be sure of.
 */
final class MarginSolver {
  private static final int DEEPEST = 400;
  private static final int MOST_REMEMBERED = 1_000_000;

  /** A game has ended in which the most points did not win, so points do not measure a result. */
  static final class NotOnPoints extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private record Child(Object option, State state) {}

  /** What is known of a position's margin, and the move that was best in it. */
  private record Known(double least, double most, @Nullable Object best) {}

  private final Game game;
  private final Branches moves;
  private final String player;
  private final Map<Object, Known> known = new HashMap<>();

  MarginSolver(Game game, Branches moves, String player) {
    this.game = game.quiet();
    this.moves = moves;
    this.player = player;
  }

  /** Closes in on the margin with searches that each ask only whether it reaches a bound. */
  double margin(State state) {
    double least = Double.NEGATIVE_INFINITY;
    double most = Double.POSITIVE_INFINITY;
    double guess = 0;
    while (least < most) {
      double bound = guess == least ? Math.nextUp(guess) : guess;
      guess = bound(state, bound, 0);
      least = guess >= bound ? guess : least;
      most = guess >= bound ? most : guess;
    }
    return guess;
  }

  /** Whether a position keeps a margin. */
  boolean keeps(State state, double margin) {
    return bound(state, margin, 0) >= margin;
  }

  /**
   * A margin that the player can reach, if that is at least what is wanted, and else one that they
   * cannot pass.
   */
  private double bound(State state, double wanted, int depth) {
    if (state.isOver()) {
      return finalMargin(state);
    }
    Object key = state.positionKey();
    Known before =
        known.getOrDefault(
            key, new Known(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, null));
    if (before.least() >= wanted || before.most() < wanted) {
      return before.least() >= wanted ? before.least() : before.most();
    }
    if (depth > DEEPEST) {
      throw new UnsearchableException(
          "not decided: the search is too large: a game can go on for over " + DEEPEST + " moves");
    }
    boolean mine = Branches.soleQuestion(state).getPlayer().equals(player);
    double best = mine ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    Object bestOption = null;
    for (Iterator<Child> children = children(state, before.best());
        children.hasNext() && (best >= wanted) != mine; ) {
      Child child = children.next();
      double value = bound(child.state(), wanted, depth + 1);
      if (mine ? value > best : value < best) {
        best = value;
        bestOption = child.option();
      }
    }
    if (known.size() >= MOST_REMEMBERED) {
      known.clear();
    }
    known.put(
        key,
        best >= wanted
            ? new Known(best, before.most(), bestOption)
            : new Known(before.least(), best, bestOption));
    return best;
  }

  /** The move that was best before, and then those that leave the other player the fewest. */
  private Iterator<Child> children(State state, @Nullable Object first) {
    Question question = Branches.question(state);
    Function<Object, Child> play = option -> new Child(option, moves.after(state, option));
    ToIntFunction<Child> replies =
        child ->
            child.state().isOver()
                    || Branches.question(child.state()).getPlayer().equals(question.getPlayer())
                ? 0
                : Branches.question(child.state()).getOptions().size();
    Supplier<Stream<Child>> rest =
        () ->
            question.getOptions().stream()
                .filter(option -> !option.equals(first))
                .map(play)
                .sorted(Comparator.comparingInt(replies));
    return first == null || !question.getOptions().contains(first)
        ? rest.get().iterator()
        : Stream.<Supplier<Stream<Child>>>of(() -> Stream.of(play.apply(first)), rest)
            .flatMap(Supplier::get)
            .iterator();
  }

  private double finalMargin(State state) {
    double margin =
        game.scores(state).entrySet().stream()
            .mapToDouble(each -> each.getKey().equals(player) ? each.getValue() : -each.getValue())
            .sum();
    int result = state.winners().size() == 1 ? (state.winners().contains(player) ? 1 : -1) : 0;
    if (Math.signum(margin) != result
        || state.winners().size() > 1
        || Branches.isUnfinished(state)) {
      throw new NotOnPoints();
    }
    return margin + 0.0;
  }
}
