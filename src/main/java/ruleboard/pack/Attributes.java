package ruleboard.pack;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ruleboard.board.Direction;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlNode;

/** Reads the values of elements' attributes. An attribute's default gives its type. */
public final class Attributes {

  private static final String REGISTERS = "registers";
  private static final List<String> DIRECTIONS = List.of("north", "east", "south", "west");

  private Attributes() {}

  /** A value of the same type as the default. */
  public static Optional<Object> read(
      String name, YamlNode node, Object defaultValue, int lastRegister) {
    Optional<?> value;
    if (defaultValue instanceof List) {
      value = name.equalsIgnoreCase(REGISTERS) ? registers(node, lastRegister) : numbers(node);
    } else if (defaultValue instanceof Integer) {
      value = node.number();
    } else if (defaultValue instanceof Boolean) {
      value = node.truth();
    } else if (defaultValue instanceof Direction) {
      value = direction(node);
    } else {
      value = node.text();
    }
    return value.map(Object.class::cast);
  }

  /** A list of registers, sorted. */
  public static Optional<List<Integer>> registers(YamlNode node, int lastRegister) {
    List<Integer> registers = new ArrayList<>();
    for (YamlNode item : node.items()) {
      Optional<Integer> register = item.number(1, lastRegister);
      if (register.isPresent() && registers.contains(register.get())) {
        item.error("register " + register.get() + " is listed twice");
      }
      register.ifPresent(registers::add);
    }
    return registers.size() == node.items().size()
        ? Optional.of(registers.stream().sorted().toList())
        : Optional.empty();
  }

  public static Optional<Direction> direction(YamlNode node) {
    return node.rawText("a direction")
        .flatMap(
            text ->
                Direction.parse(text).or(() -> node.oneOf(DIRECTIONS).flatMap(Direction::parse)));
  }

  /** The default that a pack declares. */
  static Optional<Object> declared(String name, YamlNode node, int lastRegister) {
    if (node.isList() || name.equalsIgnoreCase(REGISTERS)) {
      return read(name, node, List.of(), lastRegister);
    }
    // An attribute has no decimals, so such a default is a text.
    return Scalars.typed(node)
        .map(value -> value instanceof BigDecimal ? node.text().orElseThrow() : value)
        .map(
            value ->
                Scalars.among(value.toString(), DIRECTIONS)
                    .<Object>flatMap(Direction::parse)
                    .orElse(value));
  }

  private static Optional<List<Integer>> numbers(YamlNode node) {
    return Optional.of(node.items().stream().flatMap(item -> item.number().stream()).toList());
  }
}
