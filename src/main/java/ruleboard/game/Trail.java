package ruleboard.game;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** How a game with secrets came to a state: its start, and the choices since. */
final class Trail {
  final @Nullable Trail before;
  private final @Nullable Choice choice;

  /** By player and type, what a bot has made of the game up to here. */
  final Map<Object, Object> notes = new ConcurrentHashMap<>();

  private volatile @Nullable State after;

  Trail(State beforeSetup) {
    before = null;
    choice = null;
    after = beforeSetup;
  }

  Trail(Trail before, Choice choice) {
    this.before = before;
    this.choice = choice;
  }

  /** The choice that led here from the one before. */
  Choice choice() {
    return requireNonNull(choice);
  }

  /** The state at its next questions, which is played again when it is first needed. */
  State state(Game game) {
    State known = after;
    if (known == null) {
      known = game.choose(requireNonNull(before).state(game), choice()).state();
    } else if (known.questions().isEmpty() && !known.isOver()) {
      known = game.proceed(known).state();
    }
    after = known;
    return known;
  }
}
