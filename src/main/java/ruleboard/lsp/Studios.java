package ruleboard.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.pack.RuleOptions;

/** The studios that the editor has opened. Each is a process, since it works on the saved files. */
final class Studios implements AutoCloseable {
  private static final Pattern ADDRESS = Pattern.compile("http://\\S+");

  private record Running(Process process, String address) {}

  private final Map<List<String>, Running> running = new HashMap<>();
  private final Class<?> main;
  private final Consumer<String> show;

  /** Takes the class of the command line, and what shows an address in a browser. */
  Studios(Class<?> main, Consumer<String> show) {
    this.main = main;
    this.show = show;
  }

  /** Gives a line for the user. */
  synchronized String open(Path board, RuleOptions options) {
    if (!Files.exists(board)) {
      return "Save the board first.";
    }
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                "studio",
                board.toString()));
    options.packs().forEach(pack -> command.add("--rules=" + pack));
    Stream.ofNullable(options.rulesDir()).forEach(folder -> command.add("--rules-dir=" + folder));
    Running studio =
        Optional.ofNullable(running.get(command))
            .filter(old -> old.process.isAlive())
            .orElseGet(() -> start(command, board));
    running.put(command, studio);
    show.accept(studio.address);
    return "The studio is open at " + studio.address;
  }

  private static Running start(List<String> command, Path board) {
    try {
      Process process =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      return process
          .inputReader(UTF_8)
          .lines()
          .flatMap(line -> ADDRESS.matcher(line).results())
          .findFirst()
          .map(address -> new Running(process, address.group()))
          .orElseThrow(
              () ->
                  new BadInputException(
                      ruleboard.board.Location.of(board.toString()),
                      "\"ruleboard studio\" tells why it cannot be opened"));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  @Override
  public synchronized void close() {
    running.values().forEach(studio -> studio.process.destroy());
  }
}
