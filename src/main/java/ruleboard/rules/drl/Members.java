package ruleboard.rules.drl;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.text.Words;

/** Finds the methods of a class that a condition's words stand for. */
public final class Members {
  private Members() {}

  /** The getter of a property, or the method of just that name. */
  public static Optional<Method> property(Class<?> type, String name) {
    String capital = Words.capital(name);
    return Stream.of("get" + capital, "is" + capital, name)
        .flatMap(getter -> methods(type, getter, 0).stream())
        .findFirst();
  }

  /** The public methods of a name that take so many arguments. */
  public static List<Method> methods(Class<?> type, String name, int arguments) {
    Stream<Method> all =
        type.isInterface()
            ? Stream.concat(Stream.of(type.getMethods()), Stream.of(Object.class.getMethods()))
            : Stream.of(type.getMethods());
    return all.filter(
            method ->
                method.getName().equals(name)
                    && !method.isBridge()
                    && (method.getParameterCount() == arguments
                        || (method.isVarArgs() && method.getParameterCount() <= arguments + 1)))
        .toList();
  }

  /** The property that a getter gives; any other name stays as it is. */
  public static String propertyName(String method) {
    String bare = method.replaceFirst("^(get|is)(?=[A-Z])", "");
    return bare.equals(method) ? method : Character.toLowerCase(bare.charAt(0)) + bare.substring(1);
  }
}
