package ruleboard.pack;

import java.util.List;
import java.util.Optional;
import ruleboard.text.yaml.Scalars;

/**
 * The values that a setting may have.
 *
 * @param type Integer, Boolean or String
 * @param choices the only values, or empty if any of the type will do
 */
record SettingRange(Class<?> type, int min, int max, List<String> choices) {
  static SettingRange like(Object value) {
    return new SettingRange(value.getClass(), Integer.MIN_VALUE, Integer.MAX_VALUE, List.of());
  }

  /** The value that a text stands for, if it is allowed. */
  Optional<Object> parse(String text) {
    if (type == Boolean.class) {
      return Scalars.truth(text).map(truth -> truth);
    }
    if (type == Integer.class) {
      return Scalars.number(text)
          .filter(number -> number >= min && number <= max)
          .filter(number -> choices.isEmpty() || choices.contains(number.toString()))
          .map(number -> number);
    }
    return choices.isEmpty() ? Optional.of(text) : Scalars.among(text, choices).map(word -> word);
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
    if (max == Integer.MAX_VALUE) {
      return min == Integer.MIN_VALUE ? "any whole number" : min + " or more";
    }
    return min == Integer.MIN_VALUE ? max + " or less" : min + " to " + max;
  }
}
