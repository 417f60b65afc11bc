package ruleboard.analysis.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.State;

/**
 * Perfect play. It proves, for one player at a time, whether that player can force a win against
 * all the others together; with two players that is the whole truth. Threads may share one.
 */
public final class Solver {
  /** A deeper line would overflow the stack, and most likely goes round in a circle. */
  private static final int DEEPEST = 400;

  private static final int MOST_REMEMBERED = 1_000_000;

  /**
   * The result of perfect play.
   *
   * @param winner who can force a win, if anyone
   * @param move a best move, unless the game is over
   */
  public record Solution(Optional<String> winner, Optional<Object> move) {}

  private record Child(Object option, State state) {}

  private final Board board;
  private final Moves moves;

  /** The transposition tables: for each player, whether a position is a forced win. */
  private final Map<String, Map<Object, Boolean>> proven = new HashMap<>();

  /** How often each move has settled a position, which says what to try first. */
  private final Map<Object, Integer> settled = new ConcurrentHashMap<>();

  public Solver(Game game, long limit) {
    board = game.board();
    moves = new Moves(game, limit);
    board.players().forEach(player -> proven.put(player, new ConcurrentHashMap<>()));
  }

  public long movesTried() {
    return moves.made();
  }

  /** Solves a position, and of equally good moves takes the one nearest the centre. */
  public Solution solve(State state) {
    return solve(state, options -> options.sort(Comparator.comparingInt(this::offCentre)));
  }

  /** Solves a position, and of equally good moves takes the first in the order given. */
  public Solution solve(State state, Consumer<List<Object>> order) {
    Optional<String> winner = forcedWinner(state);
    if (state.isOver()) {
      return new Solution(winner, Optional.empty());
    }
    String mover = Moves.question(state).getPlayer();
    List<Object> options = new ArrayList<>(Moves.question(state).getOptions());
    order.accept(options);
    List<Child> children =
        options.stream().map(option -> new Child(option, moves.after(state, option))).toList();
    Predicate<State> winsNow = next -> next.winner().equals(Optional.of(mover));
    Predicate<State> keepsResult = next -> forcedWinner(next).equals(winner);
    Predicate<State> holdsOut = next -> !losesAtOnce(next, mover);
    boolean lost = winner.isPresent() && !winner.get().equals(mover);
    Child best =
        first(children, winsNow)
            .or(() -> first(children, lost ? holdsOut : keepsResult))
            .or(() -> first(children, next -> !next.isOver()))
            .orElse(children.get(0));
    return new Solution(winner, Optional.of(best.option()));
  }

  private static Optional<Child> first(List<Child> children, Predicate<State> wanted) {
    return children.stream().filter(child -> wanted.test(child.state())).findFirst();
  }

  private Optional<String> forcedWinner(State state) {
    return board.players().stream().filter(player -> canForceWin(state, player, 0)).findFirst();
  }

  private boolean losesAtOnce(State state, String player) {
    if (state.isOver()) {
      return state.winner().filter(winner -> !winner.equals(player)).isPresent();
    }
    Question reply = Moves.question(state);
    return !reply.getPlayer().equals(player)
        && reply.getOptions().stream()
            .anyMatch(
                option ->
                    moves.after(state, option).winner().equals(Optional.of(reply.getPlayer())));
  }

  private boolean canForceWin(State state, String player, int depth) {
    Boolean known = known(state, player);
    if (known != null) {
      return known;
    }
    if (depth > DEEPEST) {
      throw new UnsearchableException(
          "the search is too large: a game can go on for over " + DEEPEST + " moves");
    }
    boolean result = search(state, player, depth);
    Map<Object, Boolean> table = requireNonNull(proven.get(player));
    if (table.size() >= MOST_REMEMBERED) {
      table.clear();
    }
    table.put(state.positionKey(), result);
    return result;
  }

  /** The player needs one move that wins; anyone else needs one that does not let them. */
  private boolean search(State state, String player, int depth) {
    Question question = Moves.question(state);
    boolean wanted = question.getPlayer().equals(player);
    List<Child> open = new ArrayList<>();
    for (Object option : inLikelyOrder(question.getOptions())) {
      State next = moves.after(state, option);
      Boolean known = known(next, player);
      if (known == null) {
        open.add(new Child(option, next));
      } else if (known == wanted) {
        settled.merge(option, 1, Integer::sum);
        return wanted;
      }
    }
    for (Child child : open) {
      if (canForceWin(child.state(), player, depth + 1) == wanted) {
        settled.merge(child.option(), 1, Integer::sum);
        return wanted;
      }
    }
    return !wanted;
  }

  private @Nullable Boolean known(State state, String player) {
    if (state.isOver()) {
      return state.winner().equals(Optional.of(player));
    }
    return requireNonNull(proven.get(player)).get(state.positionKey());
  }

  private List<Object> inLikelyOrder(List<?> options) {
    // The counts are read once, because another thread may change them during the sort.
    Map<Object, Integer> counts = new HashMap<>();
    options.forEach(option -> counts.put(option, settled.getOrDefault(option, 0)));
    List<Object> sorted = new ArrayList<>(options);
    sorted.sort(
        Comparator.comparingInt(this::offCentre)
            .thenComparingInt(option -> -counts.getOrDefault(option, 0)));
    return sorted;
  }

  private int offCentre(Object option) {
    return option instanceof Square square
        ? Math.abs(2 * square.column() + 1 - board.width())
            + Math.abs(2 * square.row() + 1 - board.height())
        : 0;
  }
}
