package ruleboard.analysis.tune;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.analysis.playtest.Conditions;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Venue;
import ruleboard.board.BadInputException;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Location;
import ruleboard.facts.Chance;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.formats.StarterBoard;
import ruleboard.formats.grid.Size;
import ruleboard.game.Game;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;

/**
 * Lays out a new board, as a search's first step.
 *
 * @param file the name that messages give it
 */
public record Invention(
    StarterBoard starter, Optional<Size> size, String file, RuleOptions options) {
  private static final int MOST_TRIES = 20;
  private static final int ENOUGH = 6;
  private static final int FIRST_GAMES = 100;
  private static final int GAMES = 700;

  /** Of several that pass their checks the nearest to the goals, so that little need be moved. */
  public BoardFile nearest(Goals goals, Conditions conditions, Venue venue, Progress progress) {
    progress.begin("Laying out");
    Goals.Length length = goals.length();
    OptionalDouble turns =
        length == null ? OptionalDouble.empty() : OptionalDouble.of(length.middle());
    Chance chance = new Chance(conditions.seed());
    SortedMap<Double, BoardFile> byMiss = new TreeMap<>();
    for (int tries = 0, fitting = 0;
        tries < MOST_TRIES && fitting < ENOUGH && (byMiss.isEmpty() || !progress.isCancelled());
        tries++) {
      BoardFile board = any(conditions.seats().size(), turns, chance);
      Playtest playtest =
          new Playtest(Game.of(board).forLongWork(), conditions.seats(), conditions.seed());
      if (Trials.faultsOf(board, options).isEmpty()) {
        Readout seen = read(venue, progress, playtest, 0, FIRST_GAMES);
        boolean fits = goals.lengthAlone().seemMet(seen);
        fitting += fits ? 1 : 0;
        byMiss.putIfAbsent(
            fits
                ? goals.miss(seen.plus(read(venue, progress, playtest, FIRST_GAMES, GAMES)))
                : 1 + goals.miss(seen),
            board);
        if (length != null) {
          turns =
              OptionalDouble.of(
                  turns.orElseThrow() * Math.sqrt(length.middle() / Math.max(1, seen.median())));
        }
      }
    }
    return byMiss.values().stream()
        .findFirst()
        .orElseThrow(
            () ->
                refusal("none of " + MOST_TRIES + " layouts passed its checks under these rules"));
  }

  private static Readout read(Venue venue, Progress progress, Playtest playtest, int from, int to) {
    progress.plan(to - from);
    return Readout.of(playtest, venue.play(new Venue.Job(playtest, from, to), progress));
  }

  private BoardFile any(int players, OptionalDouble turns, Chance chance) {
    Rulebook rulebook = starter.rulebook();
    BoardBuilder board =
        Layouts.of(rulebook)
            .invent(rulebook, size, players, turns, chance)
            .orElseThrow(
                () -> refusal("no boards can be generated for the game " + rulebook.game()));
    return Boards.parse(starter.textOf(board), new Location(file, 1, 1), Path.of(""), options);
  }

  private static BadInputException refusal(String why) {
    return new BadInputException(Location.of("--generate"), why);
  }
}
