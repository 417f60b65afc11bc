package ruleboard.search;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.State;

/**
 * The result of perfect play, and by how much or how soon.
 *
 * @param winner who can force a win; of several who win together, the player in turn
 * @param plies the moves until a win, when the winner hurries and the losers delay, if that was
 *     found within the limit
 * @param margin in a game that is won on points, the lead of the player in turn
 */
public record PerfectPlay(
    Result result,
    Optional<String> winner,
    Optional<Object> move,
    OptionalInt plies,
    OptionalDouble margin) {
  /** What can be forced. */
  public enum Result {
    WON,
    DRAW,
    /** Nobody can force a win, and what happens rests on games that a rule gives up. */
    UNFINISHED,
    /** Of three or more players, none can force a win against the others. */
    OPEN
  }

  /**
   * A game that need not end is searched move by move, and that gets this share of the limit first.
   */
  private static final int SHARE_FOR_SHORT_WINS = 10;

  private static final int LONGEST_WIN = 400;

  public static PerfectPlay of(Game game, State state, long limit) {
    Searchable.checkSolvable(game);
    if (game.answers(Score.POINTS) && state.players().size() == 2 && !scoresByLuck(game)) {
      try {
        return onPoints(game, state, limit);
      } catch (MarginSolver.NotOnPoints otherwise) {
        return onWins(game, state, limit);
      }
    }
    return onWins(game, state, limit);
  }

  private static boolean scoresByLuck(Game game) {
    return game.usages().stream()
        .anyMatch(rule -> Score.POINTS.equals(rule.rule().phase()) && rule.has("chance"));
  }

  private static PerfectPlay onPoints(Game game, State state, long limit) {
    Branches moves = new Branches(game, limit);
    String mover =
        state.isOver()
            ? state.playerInTurn().orElse(state.players().get(0))
            : Branches.question(state).getPlayer();
    MarginSolver solver = new MarginSolver(game, moves, mover);
    double margin = solver.margin(state);
    Optional<String> winner =
        state.players().stream()
            .filter(player -> margin != 0 && player.equals(mover) == margin > 0)
            .findFirst();
    return new PerfectPlay(
        winner.isPresent() ? Result.WON : Result.DRAW,
        winner,
        first(game, state, option -> solver.keeps(moves.after(state, option), margin)),
        OptionalInt.empty(),
        OptionalDouble.of(margin));
  }

  private static PerfectPlay onWins(Game game, State state, long limit) {
    Optional<PerfectPlay> soon =
        quickest(
            game,
            state,
            state.players(),
            Math.min(limit, 2_000_000) / SHARE_FOR_SHORT_WINS,
            state.isOver() ? 0 : 9);
    if (soon.isPresent()) {
      return soon.get();
    }
    Solver.Solution solved = new Solver(game, limit).solve(state);
    return solved
        .winner()
        .flatMap(winner -> quickest(game, state, List.of(winner), limit, LONGEST_WIN))
        .orElse(
            new PerfectPlay(
                resultOf(solved, state),
                solved.winner(),
                solved.move(),
                OptionalInt.empty(),
                OptionalDouble.empty()));
  }

  private static Result resultOf(Solver.Solution solved, State state) {
    if (solved.winner().isPresent()) {
      return Result.WON;
    }
    if (solved.unfinished()) {
      return Result.UNFINISHED;
    }
    return state.players().size() > 2 && !state.isOver() ? Result.OPEN : Result.DRAW;
  }

  private static Optional<PerfectPlay> quickest(
      Game game, State state, List<String> candidates, long limit, int mostPlies) {
    Branches moves = new Branches(game, limit);
    Optional<String> mover =
        state.isOver() ? Optional.empty() : Optional.of(Branches.question(state).getPlayer());
    // Of players who win together, the one in turn is named.
    Map<String, QuickestWin> searches = new LinkedHashMap<>();
    Stream.concat(mover.filter(candidates::contains).stream(), candidates.stream())
        .forEach(player -> searches.putIfAbsent(player, new QuickestWin(moves, player)));
    try {
      for (int plies = 0; plies <= mostPlies; plies++) {
        for (Map.Entry<String, QuickestWin> each : searches.entrySet()) {
          if (each.getValue().winsWithin(state, plies)) {
            boolean hurries = mover.equals(Optional.of(each.getKey()));
            if (!hurries
                && mover.filter(candidates::contains).isPresent()
                && each.getValue().metSharedWin()) {
              // The player in turn may be able to share that win, which takes a whole search to
              // tell.
              return Optional.empty();
            }
            int left = hurries ? plies - 1 : plies - 2;
            Optional<Object> move =
                first(
                    game,
                    state,
                    option ->
                        each.getValue().winsWithin(moves.after(state, option), left) == hurries);
            return Optional.of(
                new PerfectPlay(
                    Result.WON,
                    Optional.of(each.getKey()),
                    move,
                    OptionalInt.of(plies),
                    OptionalDouble.empty()));
          }
        }
      }
    } catch (UnsearchableException notFound) {
      return Optional.empty();
    }
    return Optional.empty();
  }

  /** Of the best moves, the one that the kit's hints rank first. */
  private static Optional<Object> first(Game game, State state, Predicate<Object> isBest) {
    SearchHints hints = SearchHints.of(game);
    return state.isOver()
        ? Optional.empty()
        : Branches.question(state).getOptions().stream()
            .<Object>map(option -> option)
            .sorted(Comparator.comparingInt(option -> hints.rank(game.board(), option)))
            .toList()
            .stream()
            .filter(isBest)
            .findFirst();
  }
}
