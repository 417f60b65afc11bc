package ruleboard.pack;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.text.yaml.Scalars;

/**
 * The values that a setting may have.
 *
 * @param type Integer, BigDecimal, Boolean or String
 * @param min the least of a number, if there is one
 * @param choices the only values, or empty if any of the type will do
 */
record SettingRange(
    Class<?> type, @Nullable BigDecimal min, @Nullable BigDecimal max, List<String> choices) {
  /** The values that are worth a try on each side of one. */
  private static final int STEPS = 4;

  static SettingRange like(Object value) {
    return new SettingRange(value.getClass(), null, null, List.of());
  }

  boolean isNumeric() {
    return Number.class.isAssignableFrom(type);
  }

  /** The value that a text stands for, if it is allowed. */
  Optional<Object> parse(String text) {
    if (type == Boolean.class) {
      return Scalars.truth(text).map(truth -> truth);
    }
    if (isNumeric()) {
      Optional<?> number = type == Integer.class ? Scalars.number(text) : Scalars.decimal(text);
      return number.filter(value -> allows(new BigDecimal(value.toString()))).map(value -> value);
    }
    return choices.isEmpty() ? Optional.of(text) : Scalars.among(text, choices).map(word -> word);
  }

  private boolean allows(BigDecimal number) {
    return (min == null || number.compareTo(min) >= 0)
        && (max == null || number.compareTo(max) <= 0)
        && (choices.isEmpty()
            || choices.stream().anyMatch(choice -> new BigDecimal(choice).compareTo(number) == 0));
  }

  /** All the values if they are few, or else some around one; none of a free text. */
  List<String> around(Object value) {
    if (type == Boolean.class) {
      return List.of("false", "true");
    }
    if (!choices.isEmpty() || !isNumeric()) {
      return choices;
    }
    BigDecimal middle = new BigDecimal(value.toString());
    boolean isSmall =
        type != Integer.class
            && middle.signum() != 0
            && middle.abs().compareTo(BigDecimal.ONE) < 0
            && middle.scale() > 1;
    BigDecimal step = isSmall ? middle.ulp() : BigDecimal.ONE;
    step =
        step.multiply(
            middle
                .abs()
                .divide(step.multiply(BigDecimal.valueOf(STEPS)), 0, RoundingMode.CEILING)
                .max(BigDecimal.ONE));
    List<String> values = new ArrayList<>();
    for (int steps = -STEPS; steps <= STEPS; steps++) {
      String text = middle.add(step.multiply(BigDecimal.valueOf(steps))).toPlainString();
      parse(text).ifPresent(allowed -> values.add(text));
    }
    return values;
  }

  /** The range, as {@link Setting#range} gives it. */
  String inWords() {
    if (type == Boolean.class) {
      return "true or false";
    }
    if (!choices.isEmpty()) {
      int last = choices.size() - 1;
      String others = String.join(", ", choices.subList(0, last));
      return last == 0 ? choices.get(0) : others + " or " + choices.get(last);
    }
    if (type == String.class) {
      return "any text";
    }
    if (max == null) {
      String any = type == Integer.class ? "any whole number" : "any number, such as 0.5";
      return min == null ? any : min + " or more";
    }
    return min == null ? max + " or less" : min + " to " + max;
  }
}
