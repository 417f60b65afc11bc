package ruleboard.rules.state;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Nicknamed;

/**
 * An option that is or holds a fact. Each session finds its own copy of that.
 *
 * @param value its stored form
 */
record FactOption(String name, List<String> nicknames, @Nullable Object value)
    implements Nicknamed {
  @Override
  public String toString() {
    return name;
  }
}
