package ruleboard.analysis.tune;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Tally;
import ruleboard.formats.BoardFile;

/** A board that is being tried. */
final class Contender {
  /** What one change weighs against the logarithm of the chance to meet the goals. */
  static final double A_CHANGE = 0.5;

  private final Supplier<BoardFile> reading;
  private final Function<Contender, Playtest> preparing;
  private @Nullable BoardFile file;
  private @Nullable Playtest playtest;

  Readout seen = Readout.NONE;

  /** How far the games of the search have come. Those of a confirmation have other seeds. */
  int played;

  /** The search's own games, for a report if it is stopped. */
  @Nullable Tally tally;

  /** Whether a confirmation has failed, or more games could not tell. */
  boolean isSpent;

  /** Whether {@code check} finds nothing new, once that is known. */
  @Nullable Boolean isSound;

  Contender(Supplier<BoardFile> reading, Function<Contender, Playtest> preparing) {
    this.reading = reading;
    this.preparing = preparing;
  }

  BoardFile file() {
    file = file == null ? reading.get() : file;
    return file;
  }

  Playtest playtest() {
    playtest = playtest == null ? preparing.apply(this) : playtest;
    return playtest;
  }

  /** Lets go of what its bots have learnt. */
  void rest() {
    playtest = null;
  }
}
