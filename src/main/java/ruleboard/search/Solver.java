package ruleboard.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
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
   * @param unfinished whether nobody can, but somebody could if unfinished games were theirs
   * @param move a best move, unless the game is over
   */
  public record Solution(Optional<String> winner, boolean unfinished, Optional<Object> move) {}

  /** What a player tries to force: a win, and perhaps an unfinished game too. */
  private record Aim(String player, boolean orUnfinished) {}

  private record Child(Object option, State state) {}

  private final Board board;
  private final SearchHints hints;
  private final Branches moves;

  /** The transposition tables: for each aim, whether it can be forced from a position. */
  private final Map<Aim, Map<Object, Boolean>> proven = new ConcurrentHashMap<>();

  /** Until a search has met an unfinished game, no result can rest on one. */
  private volatile boolean metUnfinished;

  /** How often each move has settled a position, which says what to try first. */
  private final Map<Object, Integer> settled = new ConcurrentHashMap<>();

  public Solver(Game game, long limit) {
    board = game.board();
    moves = new Branches(game, limit);
    hints = SearchHints.of(game);
  }

  public long movesTried() {
    return moves.made();
  }

  /** Solves a position, and of equally good moves takes the one that the kit's hints rank first. */
  public Solution solve(State state) {
    return solve(state, options -> options.sort(Comparator.comparingInt(this::rank)));
  }

  /** Solves a position, and of equally good moves takes the first in the order given. */
  public Solution solve(State state, Consumer<List<Object>> order) {
    Optional<Aim> forced = forced(state);
    Optional<String> winner = forced.filter(aim -> !aim.orUnfinished()).map(Aim::player);
    boolean unfinished = forced.isPresent() && winner.isEmpty();
    if (state.isOver()) {
      return new Solution(winner, unfinished, Optional.empty());
    }
    String mover = Branches.question(state).getPlayer();
    List<Object> options = new ArrayList<>(Branches.question(state).getOptions());
    order.accept(options);
    List<Child> children =
        options.stream().map(option -> new Child(option, moves.after(state, option))).toList();
    Predicate<State> winsNow = next -> next.winners().contains(mover);
    Predicate<State> keepsResult =
        next ->
            forced
                .map(
                    aim ->
                        aim.player().equals(mover)
                            ? canForce(next, aim, 0)
                            : forced(next, false).isEmpty())
                .orElseGet(() -> forced(next).isEmpty());
    Predicate<State> holdsOut = next -> !losesAtOnce(next, mover);
    boolean lost = winner.isPresent() && !winner.get().equals(mover);
    Child best =
        first(children, winsNow)
            .or(() -> first(children, lost ? holdsOut : keepsResult))
            .or(() -> first(children, next -> !lost && forced(next, false).isEmpty()))
            .or(() -> first(children, next -> !next.isOver()))
            .orElse(children.get(0));
    return new Solution(winner, unfinished, Optional.of(best.option()));
  }

  private static Optional<Child> first(List<Child> children, Predicate<State> wanted) {
    return children.stream().filter(child -> wanted.test(child.state())).findFirst();
  }

  /** A win that someone can force, or else a win or an unfinished game. */
  private Optional<Aim> forced(State state) {
    return forced(state, false).or(() -> metUnfinished ? forced(state, true) : Optional.empty());
  }

  private Optional<Aim> forced(State state, boolean orUnfinished) {
    // Of players who win together, the one in turn is named.
    Stream<String> inTurn =
        state.isOver() ? Stream.empty() : Stream.of(Branches.question(state).getPlayer());
    return Stream.concat(inTurn, state.players().stream())
        .distinct()
        .map(player -> new Aim(player, orUnfinished))
        .filter(aim -> canForce(state, aim, 0))
        .findFirst();
  }

  private boolean losesAtOnce(State state, String player) {
    if (state.isOver()) {
      return !state.winners().isEmpty() && !state.winners().contains(player);
    }
    Question reply = Branches.question(state);
    return !reply.getPlayer().equals(player)
        && reply.getOptions().stream()
            .anyMatch(option -> moves.after(state, option).winners().contains(reply.getPlayer()));
  }

  private boolean canForce(State state, Aim aim, int depth) {
    Boolean known = known(state, aim);
    if (known != null) {
      return known;
    }
    if (depth > DEEPEST) {
      throw new UnsearchableException(
          "not decided: the search is too large: a game can go on for over " + DEEPEST + " moves");
    }
    boolean result = search(state, aim, depth);
    Map<Object, Boolean> table = tableOf(aim);
    if (table.size() >= MOST_REMEMBERED) {
      table.clear();
    }
    table.put(state.positionKey(), result);
    return result;
  }

  /** The player needs one move that wins; anyone else needs one that does not let them. */
  private boolean search(State state, Aim aim, int depth) {
    Question question = Branches.soleQuestion(state);
    boolean wanted = question.getPlayer().equals(aim.player());
    List<Child> open = new ArrayList<>();
    for (Object option : inLikelyOrder(question.getOptions())) {
      State next = moves.after(state, option);
      Boolean known = known(next, aim);
      if (known == null) {
        open.add(new Child(option, next));
      } else if (known == wanted) {
        settled.merge(option, 1, Integer::sum);
        return wanted;
      }
    }
    for (Child child : open) {
      if (canForce(child.state(), aim, depth + 1) == wanted) {
        settled.merge(child.option(), 1, Integer::sum);
        return wanted;
      }
    }
    return !wanted;
  }

  private @Nullable Boolean known(State state, Aim aim) {
    if (Branches.isUnfinished(state)) {
      metUnfinished = true;
      return aim.orUnfinished();
    }
    if (state.isOver()) {
      return state.winners().contains(aim.player());
    }
    return tableOf(aim).get(state.positionKey());
  }

  private List<Object> inLikelyOrder(List<?> options) {
    // The counts are read once, because another thread may change them during the sort.
    Map<Object, Integer> counts = new HashMap<>();
    options.forEach(option -> counts.put(option, settled.getOrDefault(option, 0)));
    List<Object> sorted = new ArrayList<>(options);
    sorted.sort(
        Comparator.comparingInt(this::rank)
            .thenComparingInt(option -> -counts.getOrDefault(option, 0)));
    return sorted;
  }

  private Map<Object, Boolean> tableOf(Aim aim) {
    return proven.computeIfAbsent(aim, unused -> new ConcurrentHashMap<>());
  }

  private int rank(Object option) {
    return hints.rank(board, option);
  }
}
