package ruleboard.facts.robots;

import java.util.LinkedHashMap;
import java.util.Map;
import ruleboard.board.Direction;
import ruleboard.board.PublicApi;
import ruleboard.facts.Lasting;

/** A dock that a player has taken. Setup uses it up. */
@PublicApi
public final class Start implements Lasting {
  private final int number;
  private final Tile at;
  private final Direction facing;

  public Start(int number, Tile at, Direction facing) {
    this.number = number;
    this.at = at;
    this.facing = facing;
  }

  public int getNumber() {
    return number;
  }

  public Tile getAt() {
    return at;
  }

  public Direction getFacing() {
    return facing;
  }

  @Override
  public Start copy() {
    return this;
  }

  @Override
  public int rank() {
    return -number;
  }

  @Override
  public Map<String, Object> describe() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("at", at);
    fields.put("facing", facing);
    return fields;
  }

  @Override
  public String toString() {
    return "dock " + number;
  }

  @Override
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>(Map.of("number", number));
    fields.putAll(describe());
    return fields;
  }

  @Override
  public Object shortName() {
    return number;
  }
}
