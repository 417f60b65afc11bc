package ruleboard.facts;

import java.util.Optional;

/** An immutable list of a question's options that knows why something else is not among them. */
public interface Options {
  /** The option of that name, found without a walk through the list. */
  Optional<Object> named(String name);

  String whyNot(String name);

  /** A value that is equal for equal options, and quick to compare. */
  default Object key() {
    return this;
  }
}
