package ruleboard.facts.robots;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.PublicApi;

/** A square and a facing, as a returning robot chooses them. */
@PublicApi
public final class Place {
  private final Tile at;
  private final Direction facing;

  public Place(Tile at, Direction facing) {
    this.at = at;
    this.facing = facing;
  }

  public Tile getAt() {
    return at;
  }

  public Direction getFacing() {
    return facing;
  }

  /** The four ways to stand on a square. */
  public static List<Place> allOn(Tile at) {
    return Arrays.stream(Direction.values()).map(facing -> new Place(at, facing)).toList();
  }

  public static List<Place> inReadingOrder(Collection<Place> places) {
    return places.stream().sorted(Comparator.comparingInt(Place::getOrder)).toList();
  }

  /** Rises in reading order, and on one square clockwise from north. */
  public int getOrder() {
    return at.index() * 4 + facing.index();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place place && at.equals(place.at) && facing == place.facing;
  }

  @Override
  public int hashCode() {
    return getOrder();
  }

  @Override
  public String toString() {
    return at + " " + facing;
  }
}
