package ruleboard.rules.translate;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import ruleboard.rules.state.Schema;

/**
 * The types, functions and globals that a rulebook's expressions can name.
 *
 * @param types finds the class of a name, as the imports have it
 * @param staticImports the functions among them
 */
public record Names(
    Function<String, Optional<Class<?>>> types,
    Collection<String> imports,
    Collection<String> staticImports,
    Map<String, Class<?>> globals,
    Schema schema) {
  Optional<Class<?>> type(String name) {
    return Stream.<Class<?>>of(
            int.class,
            long.class,
            double.class,
            float.class,
            short.class,
            byte.class,
            char.class,
            boolean.class)
        .filter(primitive -> primitive.getName().equals(name))
        .findFirst()
        .or(() -> types.apply(name));
  }

  /**
   * The class of a function, or of a static member that is imported. As in Java, stars come last.
   */
  Optional<Class<?>> holderOf(String member) {
    return Stream.of("." + member, ".*")
        .flatMap(end -> staticImports.stream().filter(name -> name.endsWith(end)).sorted())
        .flatMap(name -> types.apply(name.substring(0, name.lastIndexOf('.'))).stream())
        .filter(
            type ->
                Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getFields()))
                    .anyMatch(
                        each ->
                            each.getName().equals(member)
                                && Modifier.isStatic(each.getModifiers())))
        .findFirst();
  }

  List<String> functions() {
    return staticImports.stream().map(name -> name.substring(name.lastIndexOf('.') + 1)).toList();
  }

  /** Whether a value of a type may be a fact, or hold one. */
  boolean mayHoldFacts(Class<?> type) {
    boolean ofKit = type.getPackageName().startsWith("ruleboard.facts");
    return type == Object.class
        || schema.isFact(type)
        || (!ofKit
            && (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)));
  }
}
