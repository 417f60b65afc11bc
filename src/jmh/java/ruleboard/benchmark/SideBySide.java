package ruleboard.benchmark;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Runs {@link PlayoutBenchmark} in both engines, and in other checkouts, in short turns. A shared
 * machine changes its speed from one JMH fork to the next, but slows all of these alike.
 */
public final class SideBySide {
  private static final long TURN_NANOS = 50_000_000;
  private static final int WARM_TURNS = 400;
  private static final int MEASURED_TURNS = 160;
  private static final String BENCHMARK = "ruleboard.benchmark.PlayoutBenchmark";

  private SideBySide() {}

  /**
   * Takes a board, a player, and the sides: an engine, one with "-twice" for two threads, or
   * another checkout that has built its jar and benchmark.
   */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    List<Side> sides = new ArrayList<>();
    for (String name : List.of(args).subList(2, args.length)) {
      String engine = name.replaceFirst("-twice$", "");
      sides.add(
          List.of("drools", "compiled").contains(engine)
              ? new Side(
                  name,
                  Path.of(""),
                  engine.equals(name) ? 1 : 2,
                  Map.of("board", args[0], "player", args[1], "engine", engine))
              : new Side(name, Path.of(name), 1, Map.of("board", args[0])));
    }
    for (int turn = -WARM_TURNS; turn < MEASURED_TURNS; turn++) {
      for (Side side : sides) {
        side.takeTurn(turn >= 0);
      }
    }
    for (Side side : sides) {
      System.out.printf(
          Locale.ROOT,
          "%s %s, %s: %,.0f games and %,.0f steps a second, %.2f times the first%n",
          args[0],
          args[1],
          side.name,
          side.perSecond(side.games),
          side.perSecond(side.steps),
          side.perSecond(side.steps) / sides.get(0).perSecond(sides.get(0).steps));
    }
  }

  /** It has classes of its own, so that the JIT compiler treats it as if it ran alone. */
  private static final class Side {
    final String name;
    long games;
    long steps;
    private final List<Worker> workers = new ArrayList<>();
    private long nanos;

    Side(String name, Path checkout, int threads, Map<String, String> parameters)
        throws IOException, ReflectiveOperationException {
      this.name = name;
      URL[] classes = {
        checkout.resolve("target/ruleboard.jar").toRealPath().toUri().toURL(),
        checkout.resolve("target/benchmark/test-classes").toRealPath().toUri().toURL()
      };
      ClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader());
      Thread.currentThread().setContextClassLoader(loader);
      while (workers.size() < threads) {
        workers.add(new Worker(loader, parameters));
      }
    }

    void takeTurn(boolean measured) {
      long start = System.nanoTime();
      List<Work> done =
          workers.parallelStream().map(worker -> worker.playUntil(start + TURN_NANOS)).toList();
      if (measured) {
        nanos += System.nanoTime() - start;
        games += done.stream().mapToLong(Work::games).sum();
        steps += done.stream().mapToLong(Work::steps).sum();
      }
    }

    double perSecond(long count) {
      return count * 1e9 / nanos;
    }
  }

  private record Work(long games, long steps) {}

  /** One thread's benchmark. */
  private static final class Worker {
    private final Object benchmark;
    private final Class<?> counting;
    private final Method playOne;

    Worker(ClassLoader loader, Map<String, String> parameters) throws ReflectiveOperationException {
      Class<?> type = loader.loadClass(BENCHMARK);
      benchmark = type.getConstructor().newInstance();
      for (Map.Entry<String, String> parameter : parameters.entrySet()) {
        type.getField(parameter.getKey()).set(benchmark, parameter.getValue());
      }
      type.getMethod("load").invoke(benchmark);
      counting = loader.loadClass(BENCHMARK + "$Counters");
      playOne = type.getMethod("games", counting);
    }

    Work playUntil(long end) {
      Thread.currentThread().setContextClassLoader(counting.getClassLoader());
      try {
        Object counters = counting.getConstructor().newInstance();
        long played = 0;
        for (; System.nanoTime() - end < 0; played++) {
          playOne.invoke(benchmark, counters);
        }
        return new Work(played, counting.getField("steps").getLong(counters));
      } catch (ReflectiveOperationException failed) {
        throw new IllegalStateException(failed);
      }
    }
  }
}
