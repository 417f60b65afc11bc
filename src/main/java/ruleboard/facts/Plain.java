package ruleboard.facts;

/** A value of a kit that has a simpler form for {@link Fact}s. */
public interface Plain {
  /** A square, a text, or a list or map of values. */
  Object plain();
}
