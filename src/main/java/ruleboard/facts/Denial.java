package ruleboard.facts;

import java.util.function.Predicate;

/** A choice that one player is not offered, to see what it is worth. Not public API. */
public interface Denial {
  String player();

  /** Which of a question's options it is about. */
  Predicate<Object> optionsOf(Question question);
}
