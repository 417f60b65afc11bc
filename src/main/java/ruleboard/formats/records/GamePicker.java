package ruleboard.formats.records;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the games of a file as a reader passes them, and keeps the one of a number. */
final class GamePicker {
  private final int number;
  private int count;
  private @Nullable GameRecord wanted;

  GamePicker(int number) {
    this.number = number;
  }

  void add(Supplier<GameRecord> game) {
    if (++count == number) {
      wanted = game.get();
    }
  }

  Optional<GameRecord> wanted() {
    return Optional.ofNullable(wanted);
  }

  int count() {
    return count;
  }
}
