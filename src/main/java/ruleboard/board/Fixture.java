package ruleboard.board;

import java.util.Comparator;

/** A thing that a kit's boards list beside their grid. Not public API. */
public interface Fixture {
  /**
   * Numbered ones of a kind keep their order. The others get one, so that boards are equal however
   * their files list them.
   */
  Comparator<Fixture> ORDER =
      Comparator.comparing(Fixture::noun)
          .thenComparing(
              (one, other) ->
                  one.numbered()
                      ? 0
                      : Comparator.comparing(Fixture::at)
                          .thenComparing(Fixture::way)
                          .thenComparing(Fixture::written)
                          .compare(one, other));

  /** What its kind is called, which no other kind is. */
  String noun();

  Square at();

  Direction way();

  /** The same on another square, and turned clockwise. */
  Fixture moved(Square to, int quarters);

  /** As a board's file lists it, on one line. */
  String written();

  /** Whether it counts by its place in its list. Any other hangs on the wall behind it. */
  boolean numbered();

  /** Whether a game can move it, so that it is drawn as a {@link Standee}. */
  default boolean movable() {
    return false;
  }
}
