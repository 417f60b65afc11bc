package ruleboard.lsp.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import ruleboard.formats.YamlSchema;
import ruleboard.lsp.assist.Offer;

/** What a JSON Schema allows under some keys. */
final class SchemaWalk {
  private final JsonNode root;

  SchemaWalk(YamlSchema schema) {
    root = schema.tree();
  }

  /** Takes whether the colon must be typed too. */
  Stream<Offer> keys(List<String> path, boolean needsColon) {
    return at(path)
        .flatMap(schema -> schema.path("properties").properties().stream())
        .map(
            key ->
                Offer.of(key.getKey(), Offer.Kind.FIELD, describe(expanded(key.getValue())))
                    .typing(
                        !needsColon
                            ? ""
                            : key.getKey() + (key.getKey().equals("grid") ? ": |\n  " : ": ")));
  }

  Stream<Offer> values(List<String> path) {
    String meaning = describe(at(path));
    return at(path)
        .flatMap(
            schema ->
                schema.path("type").asText().equals("boolean")
                    ? Stream.of("true", "false")
                    : Stream.of("enum", "examples")
                        .flatMap(key -> schema.path(key).valueStream())
                        .map(JsonNode::asText))
        .distinct()
        .map(value -> Offer.of(value, Offer.Kind.VALUE, meaning));
  }

  private Stream<JsonNode> at(List<String> path) {
    Stream<JsonNode> schemas = expanded(root);
    for (String step : path) {
      schemas =
          schemas
              .map(
                  schema ->
                      step.equals(YamlScan.ITEM)
                          ? schema.path("items")
                          : schema.path("properties").has(step)
                              ? schema.path("properties").path(step)
                              : schema.path("additionalProperties"))
              .flatMap(this::expanded);
    }
    return schemas;
  }

  private Stream<JsonNode> expanded(JsonNode schema) {
    Stream<JsonNode> others =
        Stream.concat(
            Stream.of("anyOf", "allOf").flatMap(key -> schema.path(key).valueStream()),
            schema.has("$ref")
                ? Stream.of(root.at(schema.path("$ref").asText().substring(1)))
                : Stream.empty());
    return Stream.concat(Stream.of(schema), others.flatMap(this::expanded));
  }

  private static String describe(Stream<JsonNode> schemas) {
    return schemas
        .map(schema -> schema.path("description").asText())
        .filter(text -> !text.isEmpty())
        .findFirst()
        .orElse("");
  }
}
