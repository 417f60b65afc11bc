package ruleboard.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.function.BiConsumer;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;

/** One run of {@link RulesMain}, on this program's own Java and class path. */
final class ChildJvm {
  /** Options for memory and speed. Others, such as a debugger's port, cannot serve two JVMs. */
  private static final Pattern INHERITED =
      Pattern.compile(
          "-Xm[xn].*|-Xss.*|-Xlog:disable|-XX:(\\+Use(\\w+GC|CondCardMark)|(SharedArchiveFile|Tier\\w+)=.*)");

  private final Process process;

  // A child that reads nothing must not block those who send, or it could never be ended.
  private final ExecutorService sender = Threads.inOrder("to-rules");

  /** Takes whether it may use the user's cache of compiled rules. */
  ChildJvm(Class<? extends Tasks> tasks, boolean usesCache) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-XX:+ExitOnOutOfMemoryError"));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(INHERITED.asMatchPredicate())
        .forEach(command::add);
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            RulesMain.class.getName(),
            tasks.getName()));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    if (!usesCache) {
      builder.environment().remove("RULEBOARD_CACHE");
    }
    try {
      process = builder.start();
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

  /** The processor time that it has used. */
  Duration worked() {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
