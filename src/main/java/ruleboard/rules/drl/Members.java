package ruleboard.rules.drl;

import static java.util.stream.Collectors.groupingBy;

import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ruleboard.text.NearWord;
import ruleboard.text.Words;
import ruleboard.text.yaml.Scalars;

/** Finds the methods of a class that a rule's words stand for. */
public final class Members {
  private static final Set<String> IN_PLACE =
      Set.of(
          "add",
          "addAll",
          "addFirst",
          "addLast",
          "remove",
          "removeAll",
          "removeIf",
          "removeFirst",
          "removeLast",
          "retainAll",
          "replaceAll",
          "clear",
          "put",
          "putAll",
          "putIfAbsent",
          "merge",
          "compute",
          "computeIfAbsent",
          "set",
          "sort",
          "poll",
          "pop",
          "push");

  /** What facts have for the engine's sake. */
  private static final Pattern NOT_FOR_AUTHORS =
      Pattern.compile(
          "equals|hashCode|toString|copy|rank|key|describe|seenBy|plain|fields|summary|shortName|isSecret|nicknames|label|takenByPointing");

  private static final ClassValue<Map<String, List<Method>>> BY_NAME =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> type) {
          List<Method> all = new ArrayList<>(List.of(type.getMethods()));
          if (type.isInterface()) {
            all.addAll(List.of(Object.class.getMethods()));
          }
          // A bridge counts only where it is the one way to a method of a class that is not public.
          all.sort(Comparator.comparing(Method::isBridge));
          Set<List<Object>> signatures = new HashSet<>();
          return all.stream()
              .filter(
                  method ->
                      signatures.add(
                          List.of(method.getName(), List.of(method.getParameterTypes()))))
              .filter(method -> !method.isBridge() || !method.getName().equals("compareTo"))
              .collect(groupingBy(Method::getName));
        }
      };

  private Members() {}

  /** The getter of a property, or the method of just that name. */
  public static Optional<Method> property(Class<?> type, String name) {
    String capital = Words.capital(name);
    return Stream.of("get" + capital, "is" + capital, name)
        .flatMap(getter -> methods(type, getter).stream())
        .filter(method -> method.getParameterCount() == 0 && method.getReturnType() != void.class)
        .findFirst();
  }

  /** The public methods of a name. */
  public static List<Method> methods(Class<?> type, String name) {
    return BY_NAME.get(type).getOrDefault(name, List.of());
  }

  /** The property that a getter gives or a setter sets; any other name stays as it is. */
  public static String propertyName(String method) {
    String bare = method.replaceFirst("^(get|set|is)(?=\\p{Lu})", "");
    return bare.equals(method) || bare.matches("\\p{Lu}{2}.*")
        ? bare
        : Character.toLowerCase(bare.charAt(0)) + bare.substring(1);
  }

  public static boolean isSetter(String method) {
    return method.matches("set\\p{Lu}.*");
  }

  /** Whether a method of that name changes the list, set or map that it is called on. */
  public static boolean changesInPlace(String method) {
    return IN_PLACE.contains(method);
  }

  /** What a type offers, as Java writes it. */
  public static SortedSet<String> methodsOf(Class<?> type) {
    return Stream.of(type.getMethods())
        .filter(method -> method.getDeclaringClass() != Object.class)
        .map(Method::getName)
        .filter(name -> !NOT_FOR_AUTHORS.matcher(name).matches())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The same as a condition writes it. */
  public static SortedSet<String> propertiesOf(Class<?> type) {
    return Stream.concat(
            methodsOf(type).stream().filter(name -> !isSetter(name)).map(Members::propertyName),
            Stream.of(type.getFields()).map(Member::getName))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** A value has {@code row()} where a fact has {@code getRow()}. */
  public static String hintForMethod(String word, Collection<String> known) {
    String bare = word.replaceFirst("^(get|is)(?=[A-Z])", "");
    return Stream.of(bare, "get" + word, "is" + word)
        .flatMap(name -> Scalars.among(name, known).stream())
        .findFirst()
        .map(name -> "; did you mean \"" + name + "()\"?")
        .orElseGet(() -> hintForName(word, known));
  }

  public static String hintForName(String word, Collection<String> known) {
    List<String> alike =
        known.stream()
            .filter(name -> !name.equals(word) && name.startsWith("$") == word.startsWith("$"))
            .toList();
    return NearWord.to(word, alike).map(other -> "; did you mean \"" + other + "\"?").orElse("");
  }
}
