package ruleboard.facts;

import java.util.Map;
import java.util.TreeMap;
import ruleboard.board.PublicApi;

/** The global {@code settings}: the value of every setting that the packs declare. */
@PublicApi
public final class Settings {
  private final Names names;
  private final Object[] values;

  private final int registers;

  /** Not public API. */
  public Settings(Map<String, Object> values, int registers) {
    Map<String, Object> sorted = new TreeMap<>(values);
    names = new Names("setting", sorted.keySet());
    this.values = sorted.values().toArray();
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
    int index = names.find(name);
    if (index < 0) {
      throw new IllegalArgumentException(
          "no pack declares the setting \"%s\"%s".formatted(name, names.hint(name)));
    }
    return values[index];
  }
}
