package ruleboard.facts.pieces;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/** Some places in an order, such as a zone or a group of pieces: an immutable list. */
@PublicApi
public final class Region extends AbstractList<Place> implements RandomAccess {
  private final Place[] places;
  private final int size;

  /** For a zone: by place, where it comes in the list, from 1. */
  private final int @Nullable [] order;

  Region(Place[] places, int size) {
    this.places = places;
    this.size = size;
    order = null;
  }

  Region(List<Place> zone, int placesOnBoard) {
    places = zone.toArray(Place[]::new);
    size = places.length;
    order = new int[placesOnBoard];
    for (int at = size; at > 0; at--) {
      order[places[at - 1].index] = at;
    }
  }

  static Region of(Stream<Place> places) {
    Place[] all = places.toArray(Place[]::new);
    return new Region(all, all.length);
  }

  /** Those of its places that another has too. */
  public Region within(Region other) {
    return of(stream().filter(other::contains));
  }

  /** Its places from the last to the first. */
  public Region backwards() {
    Place[] turned = new Place[size];
    Arrays.setAll(turned, at -> places[size - 1 - at]);
    return new Region(turned, size);
  }

  /** How many of the two shades of a chequered board its places have. */
  public int shades() {
    return (int) stream().map(Place::isDark).distinct().count();
  }

  /** Whether it has a place in common with another. */
  public boolean touches(Region other) {
    for (int at = 0; at < size; at++) {
      if (other.contains(places[at])) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Place get(int index) {
    return places[Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return indexOf(item) >= 0;
  }

  @Override
  public int indexOf(@Nullable Object item) {
    return order != null && item instanceof Place place
        ? order[place.index] - 1
        : super.indexOf(item);
  }
}
