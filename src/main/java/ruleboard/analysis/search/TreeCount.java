package ruleboard.analysis.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Outcome;
import ruleboard.game.Game;
import ruleboard.game.State;

/**
 * The size of a game's tree.
 *
 * @param paths by depth from 0, the sequences of moves of that length
 * @param positions by depth, the different positions that they lead to
 * @param wins the games that each player wins within that depth
 * @param games all that end within it; a shared win is one
 * @param stopped why the count ended before it was done, if it did
 */
public record TreeCount(
    List<BigInteger> paths,
    List<Integer> positions,
    Map<String, BigInteger> wins,
    BigInteger draws,
    BigInteger games,
    Optional<String> stopped) {

  /** A position and the number of paths to it. The state is dropped if it leads nowhere. */
  private record Reached(@Nullable State state, @Nullable Outcome outcome, BigInteger paths) {
    Reached plus(Reached other) {
      return new Reached(state, outcome, paths.add(other.paths));
    }
  }

  /** Counts level by level, so that each position is expanded once however many paths reach it. */
  public static TreeCount of(Game game, State start, int depth, long limit) {
    Moves moves = new Moves(game, limit);
    List<BigInteger> paths = new ArrayList<>();
    List<Integer> positions = new ArrayList<>();
    Map<String, BigInteger> wins = new LinkedHashMap<>();
    start.players().forEach(player -> wins.put(player, BigInteger.ZERO));
    BigInteger draws = BigInteger.ZERO;
    BigInteger games = BigInteger.ZERO;
    Collection<Reached> level = List.of(reached(start, BigInteger.ONE, depth == 0));
    while (!level.isEmpty()) {
      paths.add(level.stream().map(Reached::paths).reduce(BigInteger.ZERO, BigInteger::add));
      positions.add(level.size());
      for (Reached position : level) {
        Outcome outcome = position.outcome();
        if (outcome != null) {
          games = games.add(position.paths());
          draws = outcome.winners().isEmpty() ? draws.add(position.paths()) : draws;
          outcome
              .winners()
              .forEach(winner -> wins.merge(winner, position.paths(), BigInteger::add));
        }
      }
      try {
        level = next(moves, level, paths.size() == depth);
      } catch (UnsearchableException stop) {
        return new TreeCount(
            paths, positions, wins, draws, games, Optional.ofNullable(stop.getMessage()));
      }
    }
    return new TreeCount(paths, positions, wins, draws, games, Optional.empty());
  }

  private static Collection<Reached> next(Moves moves, Collection<Reached> level, boolean last) {
    Map<Object, Reached> next = new ConcurrentHashMap<>();
    level.parallelStream()
        .forEach(
            from -> {
              State state = from.state();
              if (state != null) {
                for (Object option : Moves.question(state).getOptions()) {
                  State after = moves.after(state, option);
                  next.merge(
                      after.positionKey(), reached(after, from.paths(), last), Reached::plus);
                }
              }
            });
    return List.copyOf(next.values());
  }

  private static Reached reached(State state, BigInteger paths, boolean last) {
    return new Reached(last || state.isOver() ? null : state, state.outcome().orElse(null), paths);
  }
}
