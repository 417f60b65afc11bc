package ruleboard.analysis.spark;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** The one class that knows Spark. It is loaded beside Spark's libraries, and uses no other. */
public final class SparkJobs
    implements Function<byte[], Future<List<byte[]>>>, IntSupplier, AutoCloseable {
  private final JavaSparkContext context;

  public SparkJobs(String master, String jar) {
    SparkConf conf =
        new SparkConf()
            .setMaster(master)
            .setAppName("ruleboard")
            .setJars(new String[] {jar})
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "false");
    // Whoever reaches a driver can run code in it, so it stays on loopback if its cluster does.
    if (master.matches("local.*|spark://(localhost|127\\.0\\.0\\.1):.*")) {
      conf.setIfMissing("spark.driver.host", "127.0.0.1");
    }
    context = new JavaSparkContext(conf);
  }

  @Override
  public Future<List<byte[]>> apply(byte[] order) {
    return context.parallelize(new ArrayList<>(List.of(order)), 1).map(new Call()).collectAsync();
  }

  @Override
  public int getAsInt() {
    return context.defaultParallelism();
  }

  @Override
  public void close() {
    context.stop();
  }

  /** Hands an order to a {@link Guest} that has Ruleboard's own libraries. */
  private static final class Call
      implements org.apache.spark.api.java.function.Function<byte[], byte[]> {
    private static final long serialVersionUID = 1;

    private static final ClassLoader OWN =
        new URLClassLoader(
            new URL[] {Call.class.getProtectionDomain().getCodeSource().getLocation()},
            ClassLoader.getPlatformClassLoader());

    @Override
    public byte[] call(byte[] order) throws ReflectiveOperationException {
      ClassLoader sparks = Thread.currentThread().getContextClassLoader();
      Thread.currentThread().setContextClassLoader(OWN);
      try {
        return (byte[])
            OWN.loadClass(Call.class.getPackageName() + ".Guest")
                .getMethod("play", byte[].class)
                .invoke(null, (Object) order);
      } finally {
        Thread.currentThread().setContextClassLoader(sparks);
      }
    }
  }
}
