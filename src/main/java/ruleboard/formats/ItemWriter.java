package ruleboard.formats;

import java.util.LinkedHashMap;
import java.util.Map;
import ruleboard.board.Element;
import ruleboard.pack.ElementType;
import ruleboard.pack.Rulebook;
import ruleboard.text.yaml.YamlValue;

/** Writes one item of a board's lists, on one line and without what goes without saying. */
public final class ItemWriter {
  private ItemWriter() {}

  public static String element(Element element, Rulebook rulebook) {
    ElementType type = rulebook.elements().get(element.type());
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("type", YamlValue.scalar(element.type()));
    fields.put("at", element.at().toString());
    element
        .attributes()
        .forEach(
            (name, value) -> {
              if (type == null || !value.equals(type.attributes().get(name))) {
                fields.put(
                    name, value instanceof String text ? YamlValue.scalar(text) : value.toString());
              }
            });
    return YamlValue.map(fields);
  }

  public static YamlValue settings(Map<String, String> settings) {
    Map<String, String> written = new LinkedHashMap<>(settings);
    written.replaceAll((name, value) -> YamlValue.typed(value));
    return YamlValue.inline(YamlValue.map(written));
  }
}
