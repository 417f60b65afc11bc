package ruleboard.facts;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import ruleboard.board.PublicApi;
import ruleboard.text.NearWord;

/** The global {@code settings}: the value of every setting that the packs declare. */
@PublicApi
public final class Settings {
  private final Map<String, Object> values;

  public Settings(Map<String, Object> values) {
    this.values = new HashMap<>(values);
  }

  public int number(String name) {
    if (value(name) instanceof Integer number) {
      return number;
    }
    throw new IllegalArgumentException("the setting \"" + name + "\" is not a number");
  }

  public boolean isOn(String name) {
    if (value(name) instanceof Boolean on) {
      return on;
    }
    throw new IllegalArgumentException("the setting \"" + name + "\" is not true or false");
  }

  public String text(String name) {
    return value(name).toString();
  }

  private Object value(String name) {
    Object value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          "no pack declares the setting \"%s\"%s"
              .formatted(name, NearWord.hint(name, new TreeSet<>(values.keySet()))));
    }
    return value;
  }
}
