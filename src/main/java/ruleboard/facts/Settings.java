package ruleboard.facts;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import ruleboard.board.PublicApi;
import ruleboard.text.NearWord;

/** The global {@code settings}: the value of every setting that the packs declare. */
@PublicApi
public final class Settings {
  private final Map<String, Object> values = new HashMap<>();

  private final int registers;

  /** Not public API. */
  public Settings(Map<String, Object> values, int registers) {
    // Rules name a setting by a literal, which is then found without a comparison of letters.
    values.forEach((name, value) -> this.values.put(name.intern(), value));
    this.registers = registers;
  }

  /** How many registers a round has. */
  public int registers() {
    return registers;
  }

  /** A setting whose default is a decimal or a whole number. */
  public double decimal(String name) {
    if (value(name) instanceof Number number) {
      return number.doubleValue();
    }
    throw new IllegalArgumentException("the setting \"" + name + "\" is not a number");
  }

  public int number(String name) {
    if (value(name) instanceof Integer number) {
      return number;
    }
    String why =
        value(name) instanceof Number
            ? "is a decimal; read it with settings.decimal"
            : "is not a number";
    throw new IllegalArgumentException("the setting \"" + name + "\" " + why);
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
