package ruleboard.rules.translate;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What an expression depends on. */
public final class Reads {
  /** Stands for every property. */
  public static final String ALL = "*";

  private final Map<String, Class<?>> variables = new TreeMap<>();
  private final Map<String, Class<?>> globals = new TreeMap<>();
  private final Map<String, Set<String>> properties = new TreeMap<>();
  private final Set<Class<?>> hidden = new HashSet<>();
  boolean self;
  boolean mayThrow;

  /** The variables of earlier patterns, with their types. */
  public Map<String, Class<?>> variables() {
    return variables;
  }

  public Map<String, Class<?>> globals() {
    return globals;
  }

  public boolean usesSelf() {
    return self;
  }

  public boolean mayThrow() {
    return mayThrow;
  }

  /** The properties of the fact at hand. */
  public Set<String> ownProperties() {
    return propertiesOf(Code.THIS);
  }

  /** Those that it reads straight from a variable. */
  public Set<String> propertiesOf(String variable) {
    return properties.computeIfAbsent(variable, each -> new TreeSet<>());
  }

  /**
   * The classes of the facts that it reads without matching them, as {@code Option( robot.damage >
   * 0 )} reads a robot; {@code Object} is any. Drools would never learn that these have changed.
   */
  public Set<Class<?>> hidden() {
    return hidden;
  }

  void add(Reads other) {
    variables.putAll(other.variables);
    globals.putAll(other.globals);
    other.properties.forEach((owner, names) -> propertiesOf(owner).addAll(names));
    hidden.addAll(other.hidden);
    self |= other.self;
    mayThrow |= other.mayThrow;
  }
}
