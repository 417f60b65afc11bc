package ruleboard.benchmark;

import java.io.IOException;
import java.lang.reflect.Field;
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

  /** Takes a board, a player, and any other checkouts that have built their jar and benchmark. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    List<Side> sides = new ArrayList<>();
    for (String engine : List.of("drools", "compiled")) {
      sides.add(
          new Side(
              engine, Path.of(""), Map.of("board", args[0], "player", args[1], "engine", engine)));
    }
    for (String checkout : List.of(args).subList(2, args.length)) {
      sides.add(new Side(checkout, Path.of(checkout), Map.of("board", args[0])));
    }
    for (int turn = -WARM_TURNS; turn < MEASURED_TURNS; turn++) {
      for (Side side : sides) {
        side.takeTurn(turn >= 0);
      }
    }
    for (Side side : sides) {
      System.out.printf(
          Locale.ROOT,
          "%s %s, %s: %,.0f games and %,.0f steps a second, %.2f times drools%n",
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
    private final ClassLoader loader;
    private final Object benchmark;
    private final Object counters;
    private final Method playOne;
    private final Field counted;
    private long nanos;

    Side(String name, Path checkout, Map<String, String> parameters)
        throws IOException, ReflectiveOperationException {
      this.name = name;
      URL[] classes = {
        checkout.resolve("target/ruleboard.jar").toRealPath().toUri().toURL(),
        checkout.resolve("target/benchmark/test-classes").toRealPath().toUri().toURL()
      };
      loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader());
      Thread.currentThread().setContextClassLoader(loader);
      Class<?> type = loader.loadClass(BENCHMARK);
      benchmark = type.getConstructor().newInstance();
      for (Map.Entry<String, String> parameter : parameters.entrySet()) {
        type.getField(parameter.getKey()).set(benchmark, parameter.getValue());
      }
      type.getMethod("load").invoke(benchmark);
      counters = loader.loadClass(BENCHMARK + "$Counters").getConstructor().newInstance();
      playOne = type.getMethod("games", counters.getClass());
      counted = counters.getClass().getField("steps");
    }

    void takeTurn(boolean measured) throws ReflectiveOperationException {
      Thread.currentThread().setContextClassLoader(loader);
      counted.setLong(counters, 0);
      long start = System.nanoTime();
      long played = 0;
      for (; System.nanoTime() - start < TURN_NANOS; played++) {
        playOne.invoke(benchmark, counters);
      }
      if (measured) {
        nanos += System.nanoTime() - start;
        games += played;
        steps += counted.getLong(counters);
      }
    }

    double perSecond(long count) {
      return count * 1e9 / nanos;
    }
  }
}
