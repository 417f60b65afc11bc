package ruleboard.facts.marks;

import java.util.LinkedHashMap;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Lasting;
import ruleboard.facts.Owned;

/** The mark that was just placed. It lasts until a rule deletes it, at the end of the turn. */
@PublicApi
public final class Move implements Lasting, Owned {
  private final String player;
  private final Square at;

  public Move(String player, Square at) {
    this.player = player;
    this.at = at;
  }

  @Override
  public String getPlayer() {
    return player;
  }

  public Square getAt() {
    return at;
  }

  @Override
  public Move copy() {
    return this;
  }

  @Override
  public int rank() {
    return 2 + at.row() * Board.MAX_SIDE + at.column();
  }

  @Override
  public Object key() {
    return toString();
  }

  @Override
  public Map<String, Object> describe() {
    return Map.of();
  }

  @Override
  public String toString() {
    return player + "'s move " + at;
  }

  @Override
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("player", player);
    fields.put("at", at);
    return fields;
  }
}
