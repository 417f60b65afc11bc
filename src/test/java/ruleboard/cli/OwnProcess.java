package ruleboard.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The command in a JVM of its own, for what ends a process or depends on its directory. */
public record OwnProcess(Process process, Path out, Path err) {
  public static OwnProcess start(Path folder, Object... args) throws IOException {
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(joining(File.pathSeparator));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, Main.class.getName()));
    Arrays.stream(args).map(String::valueOf).forEach(command::add);
    Path out = folder.resolve("out.log");
    Path err = folder.resolve("err.log");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    return new OwnProcess(
        builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  public Cli finish() throws IOException, InterruptedException {
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("the command ends").isTrue();
      return new Cli(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
    }
  }
}
