package ruleboard.story;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Fact;
import ruleboard.text.Words;

/** Lasting facts as {@code --json} gives them. */
public final class FactsJson {
  private static final String TYPE = "type";

  private FactsJson() {}

  public static Map<String, @Nullable Object> of(Fact fact) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put(TYPE, fact.type());
    fact.fields()
        .forEach(
            (name, value) ->
                json.put(name.equals(TYPE) ? fact.type() + "." + TYPE : name, value(value)));
    return json;
  }

  private static @Nullable Object value(@Nullable Object value) {
    if (value instanceof Fact.Ref other) {
      return other.name();
    }
    if (value instanceof List<?> items) {
      return items.stream().map(FactsJson::value).toList();
    }
    if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> json = new LinkedHashMap<>();
      map.forEach((key, item) -> json.put(Fact.text(key), value(item)));
      return json;
    }
    return value == null || value instanceof Number || value instanceof Boolean
        ? value
        : value.toString();
  }

  /** Points, with those that are whole written without a fraction. */
  public static Map<String, Number> numbers(Map<String, Double> points) {
    Map<String, Number> written = new LinkedHashMap<>();
    points.forEach((player, value) -> written.put(player, new BigDecimal(Words.exact(value))));
    return written;
  }
}
