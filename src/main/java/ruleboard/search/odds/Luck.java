package ruleboard.search.odds;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Lots;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.search.Branches;

/** Takes a step under each way that its luck can fall. For one thread. */
final class Luck implements Lots {
  /**
   * One way for a step to go.
   *
   * @param drawn the draws of a phase that stands midway, which going on from there makes again
   */
  record Branch(Step step, Map<Long, Integer> drawn, double odds) {
    State state() {
      return step.state();
    }

    /** A value that is equal where the game goes on alike. */
    Object key() {
      return drawn.isEmpty()
          ? state().positionKey()
          : List.of(state().positionKey(), List.copyOf(drawn.values()));
    }
  }

  private record Draw(int value, int bound) {}

  private final Game game;
  private final Branches moves;
  private final List<Draw> script = new ArrayList<>();
  private Map<Long, Integer> drawn = new LinkedHashMap<>();
  private int used;
  private @Nullable Chance sampling;

  Luck(Game game, Branches moves) {
    this.game = game.drawingFrom(this);
    this.moves = moves;
  }

  @Override
  public int draw(long seed, int bound) {
    return drawn.computeIfAbsent(
        seed,
        fresh -> {
          if (used == script.size()) {
            script.add(new Draw(sampling == null ? 0 : sampling.below(bound), bound));
          }
          return script.get(used++).value;
        });
  }

  /** Every way, with odds that add up to 1. */
  List<Branch> all(Map<Long, Integer> earlier, Function<Game, Step> step) {
    List<Branch> branches = new ArrayList<>();
    sampling = null;
    script.clear();
    do {
      Branch branch = take(earlier, step);
      moves.foresee(1 / branch.odds);
      branches.add(branch);
    } while (turnToNext());
    return branches;
  }

  /** One way, as luck would have it. */
  Branch any(Map<Long, Integer> earlier, Function<Game, Step> step, Chance chance) {
    sampling = chance;
    script.clear();
    return take(earlier, step);
  }

  private Branch take(Map<Long, Integer> earlier, Function<Game, Step> step) {
    moves.spend(1);
    drawn = new LinkedHashMap<>(earlier);
    used = 0;
    Step taken = step.apply(game);
    taken
        .refusal()
        .ifPresent(
            why -> {
              throw new IllegalStateException(why);
            });
    return new Branch(
        taken,
        taken.state().isMidway() ? drawn : Map.of(),
        script.stream()
            .mapToDouble(draw -> 1.0 / draw.bound)
            .reduce(1, (one, other) -> one * other));
  }

  private boolean turnToNext() {
    while (!script.isEmpty()) {
      Draw last = script.remove(script.size() - 1);
      if (last.value + 1 < last.bound) {
        script.add(new Draw(last.value + 1, last.bound));
        return true;
      }
    }
    return false;
  }
}
