package ruleboard.rules.translate;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import ruleboard.rules.drl.Mistake;

/** Picks the method or constructor that Java would, and fits the arguments to it. */
final class Overloads {
  record Choice<T extends Executable>(T target, List<Code> arguments) {}

  /** Java's three tries, and then one for values whose types are known only as the rules run. */
  private enum Try {
    AS_THEY_ARE,
    BOXED,
    SPREAD,
    CONVERTED
  }

  private Overloads() {}

  static <T extends Executable> Choice<T> choose(
      String name, List<T> candidates, List<Code> given) {
    for (Try attempt : Try.values()) {
      List<Code> arguments = given;
      List<T> fitting = fitting(candidates, arguments, attempt);
      if (attempt != Try.AS_THEY_ARE
          && fitting.stream()
              .noneMatch(each -> List.of(each.getParameterTypes()).contains(char.class))) {
        arguments = given.stream().map(Literals::asText).toList();
        fitting = fitting(candidates, arguments, attempt);
      }
      if (attempt == Try.CONVERTED && fitting.size() > 1) {
        throw new Mistake(
            name,
            "%s takes several types, so say which is meant, as in (int) or (String) before the value"
                .formatted(name));
      }
      Optional<T> best = mostSpecific(fitting, arguments.size(), attempt);
      if (best.isPresent()) {
        return new Choice<>(best.get(), fitted(best.get(), arguments, attempt));
      }
    }
    throw new Mistake(
        name,
        "%s takes ( %s ), and not ( %s )"
            .formatted(
                name,
                candidates.stream()
                    .map(
                        each ->
                            Stream.of(each.getParameterTypes())
                                .map(Class::getSimpleName)
                                .collect(joining(", ")))
                    .sorted()
                    .distinct()
                    .collect(joining(" ) or ( ")),
                given.stream()
                    .map(each -> each.isNull() ? "null" : each.raw().getSimpleName())
                    .collect(joining(", "))));
  }

  private static <T extends Executable> List<T> fitting(
      List<T> candidates, List<Code> arguments, Try attempt) {
    return candidates.stream()
        .filter(
            each ->
                attempt == Try.SPREAD
                    ? each.isVarArgs() && arguments.size() >= each.getParameterCount() - 1
                    : arguments.size() == each.getParameterCount())
        .filter(
            each ->
                IntStream.range(0, arguments.size())
                    .allMatch(at -> fits(arguments.get(at), parameter(each, at, attempt), attempt)))
        .toList();
  }

  private static <T extends Executable> Optional<T> mostSpecific(
      List<T> fitting, int count, Try attempt) {
    return fitting.stream()
        .filter(
            one ->
                fitting.stream()
                    .allMatch(
                        other ->
                            IntStream.range(0, count)
                                .allMatch(
                                    at ->
                                        ClassUtils.isAssignable(
                                            parameter(one, at, attempt),
                                            parameter(other, at, attempt),
                                            false))))
        .findFirst();
  }

  private static Class<?> parameter(Executable target, int at, Try attempt) {
    Class<?>[] types = target.getParameterTypes();
    return attempt == Try.SPREAD && at >= types.length - 1
        ? types[types.length - 1].getComponentType()
        : types[at];
  }

  private static boolean fits(Code value, Class<?> wanted, Try attempt) {
    if (ClassUtils.isAssignable(
        value.isNull() ? null : value.raw(), wanted, attempt != Try.AS_THEY_ARE)) {
      return true;
    }
    Code parameter = Code.of(wanted, "");
    return attempt == Try.CONVERTED
        && (value.raw().isAssignableFrom(parameter.boxed())
            || (value.is(Number.class) && parameter.is(Number.class) && wanted.isPrimitive()));
  }

  private static List<Code> fitted(Executable target, List<Code> arguments, Try attempt) {
    return attempt != Try.CONVERTED
        ? arguments
        : IntStream.range(0, arguments.size())
            .mapToObj(at -> converted(arguments.get(at), target.getParameterTypes()[at]))
            .toList();
  }

  /** A value as another type, which must hold it whole. */
  static Code converted(Code value, Class<?> wanted) {
    if (fits(value, wanted, Try.BOXED)) {
      return value;
    }
    Code parameter = Code.of(wanted, "");
    if (!wanted.isPrimitive() || !parameter.is(Number.class)) {
      return value.as(parameter.boxed());
    }
    if (parameter.isFloating()) {
      return Code.of(wanted, "%s.number(%s).%sValue()", Code.NUMBERS, value, wanted);
    }
    Code whole = Code.of(long.class, "%s.whole(%s)", Code.NUMBERS, value);
    return wanted == long.class
        ? whole
        : Code.of(int.class, "Math.toIntExact(%s)", whole).as(wanted);
  }
}
