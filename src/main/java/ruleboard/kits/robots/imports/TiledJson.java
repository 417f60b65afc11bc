package ruleboard.kits.robots.imports;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import ruleboard.text.Findings;

/** Reads Tiled's JSON form into the tags of its XML form, whose fields mean the same. */
final class TiledJson {
  private static final Map<String, String> LAYERS =
      Map.of(
          "tilelayer",
          "layer",
          "group",
          "group",
          "objectgroup",
          "objectgroup",
          "imagelayer",
          "imagelayer");
  private static final Map<String, String> LISTS =
      Map.of("layers", "", "tilesets", "tileset", "objects", "object");
  private static final int DEEPEST = 80;

  private TiledJson() {}

  static XmlTag read(Findings findings) {
    JsonFactory factory =
        JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .build();
    try (JsonParser json = factory.createParser(findings.source().text())) {
      json.nextToken();
      return tag(json, "map");
    } catch (JsonProcessingException error) {
      int offset = error.getLocation() == null ? 0 : (int) error.getLocation().getCharOffset();
      throw findings.fatal(
          Math.max(0, offset), "this is not valid JSON: " + error.getOriginalMessage());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static XmlTag tag(JsonParser json, String name) throws IOException {
    int offset = (int) json.currentTokenLocation().getCharOffset();
    Map<String, String> attributes = new HashMap<>();
    List<XmlTag> children = new ArrayList<>();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String key = json.currentName();
      JsonToken value = json.nextToken();
      if (value == JsonToken.START_ARRAY && key.equals("data")) {
        StringJoiner cells = new StringJoiner(",");
        while (json.nextToken() != JsonToken.END_ARRAY) {
          cells.add(json.getText());
          json.skipChildren();
        }
        attributes.put(key, cells.toString());
      } else if (value == JsonToken.START_ARRAY && LISTS.containsKey(key)) {
        while (json.nextToken() == JsonToken.START_OBJECT) {
          children.add(tag(json, LISTS.get(key)));
        }
      } else if (value.isScalarValue()) {
        attributes.put(
            key, value.isBoolean() ? (json.getBooleanValue() ? "1" : "0") : json.getText());
      } else {
        json.skipChildren();
      }
    }
    if (attributes.containsKey("data")) {
      attributes.putIfAbsent("encoding", "csv");
      children.add(
          new XmlTag(
              "data",
              attributes,
              List.of(),
              new StringBuilder(attributes.get("data")),
              offset,
              offset));
    }
    String kind =
        name.isEmpty() ? LAYERS.getOrDefault(attributes.getOrDefault("type", ""), "") : name;
    return new XmlTag(kind, attributes, children, new StringBuilder(), offset, offset);
  }
}
