package ruleboard.pack;

import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.kit.Kit;
import ruleboard.kit.Terms;

/**
 * A game's pack and the added ones, put together but not compiled.
 *
 * @param registers how many a round has
 * @param mostRegisters the most that any of the packs gives a round, which a board may name
 * @param packs the game's own first, then the added ones in the order in which they replace rules
 * @param phases every phase, in order
 * @param settings every setting, by name
 * @param elements every element type, by name
 * @param without the rules to switch off, each with where that was asked for
 */
public record Rulebook(
    String game,
    Kit kit,
    Terms terms,
    int registers,
    int mostRegisters,
    int minPlayers,
    int maxPlayers,
    List<Pack> packs,
    List<PhaseSpec> phases,
    Map<String, Setting> settings,
    Map<String, ElementType> elements,
    Map<String, Location> without) {

  public int minPlayersOn(Board board) {
    return Math.max(minPlayers, board.players().size());
  }

  public int maxPlayersOn(Board board) {
    return Math.min(maxPlayers, kit.seatsOn(board));
  }
}
