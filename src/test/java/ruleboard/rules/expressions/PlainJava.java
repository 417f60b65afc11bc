package ruleboard.rules.expressions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.tools.ToolProvider;

/** The judge: javac works the expressions out. It shares no code with the product. */
public final class PlainJava {
  /** The values of one fact. */
  public record Box(
      int id,
      int n,
      int m,
      long big,
      double ratio,
      float share,
      boolean flag,
      String word,
      String note,
      Integer maybe,
      BigDecimal exact,
      Object thing,
      List<?> items) {}

  public static final List<Box> BOXES =
      List.of(
          new Box(
              0,
              4,
              3,
              9007199254740993L,
              1.5,
              0.1f,
              true,
              "roll",
              null,
              null,
              new BigDecimal("2.00"),
              2L,
              List.of(1, 2L, 1.5)),
          new Box(
              1,
              -7,
              2,
              9007199254740992L,
              0.1,
              1.5f,
              false,
              "hold",
              "roll",
              1000,
              new BigDecimal("1.5"),
              "4",
              List.of()),
          new Box(
              2,
              20,
              1000,
              2,
              2.0,
              2f,
              true,
              "4",
              "hold",
              2,
              new BigDecimal("4"),
              7.0,
              List.of(7, 20)));

  private PlainJava() {}

  /** For each expression its values for the boxes, or nothing if it throws for one. */
  static List<Optional<List<Object>>> valuesOf(List<Term> terms, Path folder) throws Exception {
    StringBuilder java =
        new StringBuilder(
            "import static %1$s.*; import %1$s.Box; public class Judge { static int $k = 3; static String $w = new String(\"hold\");\n"
                .formatted(PlainJava.class.getName()));
    for (int at = 0; at < terms.size(); at++) {
      java.append(
          "public static Object term%d(Box box) { return %s; }\n"
              .formatted(at, terms.get(at).java()));
    }
    Path source = Files.writeString(folder.resolve("Judge.java"), java + "}");
    Path own = Path.of(PlainJava.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                errors,
                errors,
                "-proc:none",
                "-XDstringConcat=inline",
                "-cp",
                own.toString(),
                source.toString());
    assertThat(status).as(errors.toString(UTF_8)).isZero();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, PlainJava.class.getClassLoader())) {
      List<Optional<List<Object>>> all = new ArrayList<>();
      for (int at = 0; at < terms.size(); at++) {
        all.add(valuesOf(loader.loadClass("Judge").getMethod("term" + at, Box.class)));
      }
      return all;
    }
  }

  private static Optional<List<Object>> valuesOf(Method term) throws IllegalAccessException {
    List<Object> values = new ArrayList<>();
    try {
      for (Box box : BOXES) {
        values.add(term.invoke(null, box));
      }
      return Optional.of(values);
    } catch (InvocationTargetException thrown) {
      return Optional.empty();
    }
  }

  public static int twice(int n) {
    return 2 * n;
  }

  public static boolean same(Object one, Object other) {
    return one instanceof Number left && other instanceof Number right
        ? order(left, right) == 0
        : Objects.equals(one, other);
  }

  public static boolean holds(List<?> items, Object item) {
    return items.stream().anyMatch(each -> same(each, item));
  }

  public static double order(Number one, Number other) {
    if (!Double.isFinite(one.doubleValue()) || !Double.isFinite(other.doubleValue())) {
      return one.doubleValue() == other.doubleValue() ? 0 : one.doubleValue() - other.doubleValue();
    }
    return exactly(one).compareTo(exactly(other));
  }

  private static BigDecimal exactly(Number number) {
    return number instanceof Double || number instanceof Float
        ? new BigDecimal(number.doubleValue())
        : new BigDecimal(number.toString());
  }
}
