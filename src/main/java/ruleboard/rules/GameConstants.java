package ruleboard.rules;

import org.jspecify.annotations.Nullable;
import ruleboard.facts.Denial;
import ruleboard.facts.Lots;
import ruleboard.facts.Settings;

/**
 * What stays the same throughout a game.
 *
 * @param board the global of that name: a {@code Board} or a {@code Course}
 * @param squares the size of the board, which bounds how often rules may rightly fire
 * @param stopsAtRolls whether a roll stays open like any question, and is not left to chance at
 *     once
 * @param guided whether the phases for a bot's search run too
 * @param lots what gives the luck, if the seed does not
 * @param denial what a player is not offered, in an experiment
 * @param imagined whether it is no real game, so that nothing in it is a breach
 * @param tape what keeps the sessions of a real game, if anything does
 */
public record GameConstants(
    Object board,
    Settings settings,
    int squares,
    boolean stopsAtRolls,
    boolean guided,
    @Nullable Lots lots,
    @Nullable Denial denial,
    boolean imagined,
    @Nullable Tape tape) {
  public GameConstants(Object board, Settings settings, int squares) {
    this(board, settings, squares, false, false, null, null, false, null);
  }

  public GameConstants on(Object other) {
    return new GameConstants(
        other, settings, squares, stopsAtRolls, guided, lots, denial, imagined, tape);
  }

  public GameConstants stoppingAtRolls() {
    return new GameConstants(board, settings, squares, true, guided, lots, denial, imagined, tape);
  }

  public GameConstants withGuide() {
    return new GameConstants(
        board, settings, squares, stopsAtRolls, true, lots, denial, imagined, tape);
  }

  public GameConstants drawingFrom(Lots other) {
    return new GameConstants(
        board, settings, squares, stopsAtRolls, guided, other, denial, imagined, tape);
  }

  public GameConstants denying(Denial other) {
    return new GameConstants(
        board, settings, squares, stopsAtRolls, guided, lots, other, imagined, tape);
  }

  public GameConstants asImagined() {
    return new GameConstants(
        board, settings, squares, stopsAtRolls, guided, lots, denial, true, null);
  }

  public GameConstants keptOn(@Nullable Tape other) {
    return new GameConstants(
        board, settings, squares, stopsAtRolls, guided, lots, denial, imagined, other);
  }
}
