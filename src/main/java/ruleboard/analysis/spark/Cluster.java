package ruleboard.analysis.spark;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.text.TextFile;

/** Loads Spark from where it is installed, and has it run each order as a job. */
final class Cluster implements AutoCloseable {
  static final Location OPTION = Location.of("--spark");

  private final ClassLoader loader;

  /** A {@link SparkJobs} of that loader. */
  private final Object jobs;

  Cluster(String master) {
    URL jar = Cluster.class.getProtectionDomain().getCodeSource().getLocation();
    loader =
        new URLClassLoader(
            Stream.concat(sparkJars().stream(), Stream.of(jar)).toArray(URL[]::new),
            ClassLoader.getPlatformClassLoader());
    System.getProperties()
        .putIfAbsent(
            "log4j2.configurationFile", "classpath:ruleboard/analysis/spark/log4j2.properties");
    // That loader sees our own provider of logs too, and would say so.
    System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
    jobs =
        call(
            () ->
                loader
                    .loadClass(Cluster.class.getPackageName() + ".SparkJobs")
                    .getConstructor(String.class, String.class)
                    .newInstance(master, jar.toString()));
  }

  int cores() {
    return call(((IntSupplier) jobs)::getAsInt);
  }

  @SuppressWarnings("unchecked") // SparkJobs is one.
  Future<List<byte[]>> submit(byte[] order) {
    return call(() -> ((Function<byte[], Future<List<byte[]>>>) jobs).apply(order));
  }

  @Override
  public void close() {
    call(
        () -> {
          ((AutoCloseable) jobs).close();
          return true;
        });
  }

  static BadInputException failure(Throwable thrown) {
    String cause = String.valueOf(ExceptionUtils.getRootCause(thrown).getMessage());
    return new BadInputException(
        OPTION, "Spark has failed: " + cause.lines().findFirst().orElse(""));
  }

  private <T> T call(Callable<T> work) {
    ClassLoader own = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    try {
      return work.call();
    } catch (Exception | LinkageError thrown) {
      throw failure(thrown);
    } finally {
      Thread.currentThread().setContextClassLoader(own);
    }
  }

  private static List<URL> sparkJars() {
    String home = requireNonNullElse(System.getenv("SPARK_HOME"), "");
    if (home.isEmpty()) {
      throw new BadInputException(
          OPTION,
          "Spark is not part of Ruleboard; install the version that the cluster runs, and set SPARK_HOME to its folder");
    }
    List<URL> jars = new ArrayList<>();
    try (Stream<Path> files = Files.list(TextFile.path(home).resolve("jars"))) {
      for (Path file : files.sorted().toList()) {
        jars.add(file.toUri().toURL());
      }
    } catch (IOException none) {
      throw new BadInputException(OPTION, "SPARK_HOME is " + home + ", which has no folder jars");
    }
    return jars;
  }
}
