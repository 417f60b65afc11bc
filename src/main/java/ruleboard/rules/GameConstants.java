package ruleboard.rules;

import ruleboard.facts.Settings;

/**
 * What stays the same throughout a game.
 *
 * @param board the global of that name: a {@code Board} or a {@code Course}
 * @param squares the size of the board, which bounds how often rules may rightly fire
 * @param stopsAtRolls whether a roll stays open like any question, and is not left to chance at
 *     once
 */
public record GameConstants(Object board, Settings settings, int squares, boolean stopsAtRolls) {}
