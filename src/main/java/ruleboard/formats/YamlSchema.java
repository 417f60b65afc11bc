package ruleboard.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.Locale;
import ruleboard.text.Resources;

/** The JSON Schemas with which editors complete and check our YAML files. */
public enum YamlSchema {
  BOARD,
  PACK;

  public String file() {
    return name().toLowerCase(Locale.ROOT) + ".schema.json";
  }

  /** The comment that makes an editor use a copy in the file's own folder. */
  public String modeLine() {
    return "# yaml-language-server: $schema=./" + file() + "\n";
  }

  public String text() {
    return this == BOARD
        ? Resources.read(YamlSchema.class, file())
        : tree().toPrettyString() + "\n";
  }

  /** A pack may give a board's keys, so its schema gets a copy of them. */
  public JsonNode tree() {
    try {
      ObjectNode own =
          (ObjectNode) new ObjectMapper().readTree(Resources.read(YamlSchema.class, file()));
      if (this == PACK) {
        JsonNode board = BOARD.tree();
        own.set(
            "definitions",
            ((ObjectNode) board.path("definitions")).set("board", board.path("properties")));
      }
      return own;
    } catch (JsonProcessingException error) {
      throw new UncheckedIOException(error);
    }
  }
}
