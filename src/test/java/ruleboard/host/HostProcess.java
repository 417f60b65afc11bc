package ruleboard.host;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ruleboard.worker.Json;

/** {@code ruleboard host} in a process of its own, so that it can be killed. */
public final class HostProcess implements AutoCloseable {
  private final Process process;
  private final JsonNode links;

  public HostProcess(Object... args) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "ruleboard.cli.Main",
                "host",
                "--json"));
    Stream.of(args).map(String::valueOf).forEach(command::add);
    process = new ProcessBuilder(command).start();
    String first = process.inputReader().readLine();
    links = Json.read(first == null ? fail(errors()) : first, JsonNode.class);
  }

  public String seat(String player) {
    return links.get("seats").get(player).asText();
  }

  public String watch() {
    return links.get("watch").asText();
  }

  void type(String line) throws IOException {
    process.outputWriter().append(line).append("\n").flush();
  }

  /** All that it says on standard error, once it has ended. */
  String errors() {
    return process.errorReader().lines().collect(joining("\n"));
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
