package ruleboard.facts.marks;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import ruleboard.board.PublicApi;
import ruleboard.facts.InTurn;
import ruleboard.facts.Lasting;

/** Whose turn it is. */
@PublicApi
public final class Turn implements Lasting, InTurn {
  private String player;

  public Turn(String player) {
    this.player = player;
  }

  @Override
  public String getPlayer() {
    return player;
  }

  public void setPlayer(String player) {
    this.player = requireNonNull(player, "player");
  }

  @Override
  public Turn copy() {
    return new Turn(player);
  }

  @Override
  public int rank() {
    return 1;
  }

  @Override
  public Object key() {
    return player;
  }

  @Override
  public Map<String, Object> describe() {
    return Map.of("player", player);
  }

  @Override
  public String toString() {
    return "the turn";
  }
}
