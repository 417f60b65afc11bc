package ruleboard.pack;

import java.util.List;
import java.util.Map;
import ruleboard.board.Problem;

/**
 * The rules that a board asked for. If there are problems, the rulebook is only good enough to find
 * the board's other errors with.
 *
 * @param packs the board's own packs, in their standard spelling
 * @param settings the board's own settings, in their standard spelling
 */
public record Assembly(
    Rulebook rulebook, List<String> packs, Map<String, String> settings, List<Problem> problems) {}
