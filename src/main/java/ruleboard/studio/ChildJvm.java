package ruleboard.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.function.BiConsumer;
import java.util.function.ObjIntConsumer;

/** One run of {@link RulesMain}, on this program's own Java and class path. */
final class ChildJvm {
  private final Process process;

  // A child that reads nothing must not block those who send, or it could never be ended.
  private final ExecutorService sender = Threads.inOrder("to-rules");

  ChildJvm() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    try {
      process =
          new ProcessBuilder(
                  java,
                  "-Xmx" + Runtime.getRuntime().maxMemory() / 1024 + "k",
                  "-XX:+ExitOnOutOfMemoryError",
                  "-XX:+UseParallelGC",
                  "-cp",
                  System.getProperty("java.class.path"),
                  RulesMain.class.getName())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
    } catch (IOException error) {
      throw new UncheckedIOException("cannot start " + java + " to run the rules", error);
    }
  }

  /** Passes on each reply, and at last the exit status. */
  void listen(BiConsumer<ChildJvm, Wire.Reply> onReply, ObjIntConsumer<ChildJvm> onExit) {
    Threads.start(
        "from-rules",
        () -> {
          try (BufferedReader replies = process.inputReader(UTF_8)) {
            // The JVM itself may write there too.
            replies
                .lines()
                .filter(line -> line.startsWith("{") && line.endsWith("}"))
                .forEach(line -> onReply.accept(this, Json.read(line, Wire.Reply.class)));
          } catch (IOException | UncheckedIOException cutOff) {
            process.destroyForcibly();
          }
          onExit.accept(this, process.onExit().join().exitValue());
        });
  }

  void send(Wire.Request request) {
    sender.execute(
        () -> {
          try {
            process.getOutputStream().write((Json.write(request) + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
          } catch (IOException gone) {
            process.destroyForcibly();
          }
        });
  }

  boolean isAlive() {
    return process.isAlive();
  }

  void end() {
    sender.shutdownNow();
    process.toHandle().destroyForcibly();
  }
}
