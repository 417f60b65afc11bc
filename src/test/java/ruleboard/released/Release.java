package ruleboard.released;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What one release made public, as its folder keeps it. */
record Release(Path folder) {
  static Stream<Release> all() {
    return list(Path.of("src/test/resources/released")).stream().map(Release::new);
  }

  JsonNode names() {
    try {
      return new YAMLMapper().readTree(folder.resolve("names.yaml").toFile());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Games of random players, as the release saved them. */
  List<Path> games() {
    return list(folder.resolve("games"));
  }

  static List<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asText).toList();
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
