package ruleboard.facts.robots;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.Direction;
import ruleboard.board.PublicApi;
import ruleboard.board.Standee;
import ruleboard.facts.Lasting;

/** A flag. It is a fact so that rules can move it. */
@PublicApi
public final class Flag implements Lasting {
  private final int number;
  private final Tile home;
  private Tile at;

  public Flag(int number, Tile home) {
    this.number = number;
    this.home = home;
    this.at = home;
  }

  /** Its place in the race, from 1. */
  public int getNumber() {
    return number;
  }

  /** Where the board puts it. */
  public Tile getHome() {
    return home;
  }

  public Tile getAt() {
    return at;
  }

  public void setAt(Tile at) {
    this.at = requireNonNull(at, "at");
  }

  @Override
  public Flag copy() {
    Flag copy = new Flag(number, home);
    copy.at = at;
    return copy;
  }

  @Override
  public int rank() {
    return 100 + number;
  }

  @Override
  public Object key() {
    return at;
  }

  @Override
  public Map<String, Object> describe() {
    return Map.of("at", at);
  }

  @Override
  public String toString() {
    return "flag " + number;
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

  @Override
  public Optional<Standee> standee() {
    return Optional.of(new Standee(Fixtures.FLAG, number, at.getSquare(), Direction.NORTH, false));
  }
}
