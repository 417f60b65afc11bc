package ruleboard.lsp.drl;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.FieldUtils;
import ruleboard.facts.Glossary;
import ruleboard.lsp.assist.Offer;
import ruleboard.pack.Rulebook;
import ruleboard.rules.drl.Block;
import ruleboard.rules.drl.Members;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.text.SourceText;
import ruleboard.text.Words;

/** The types, globals and functions that the rules of a game can use. */
final class Types {
  /** What a list of ours has from Java, and authors need. */
  private static final Set<String> OF_LISTS =
      Set.of("size", "isEmpty", "contains", "get", "indexOf", "stream");

  private final Map<String, ValueType> byName = new LinkedHashMap<>();
  private final Map<String, ValueType> globals = new TreeMap<>();
  private final Map<String, ValueType.Declared> functions = new LinkedHashMap<>();
  private final List<Class<?>> builtIn;

  /** Takes the DRL files, the latest last. */
  Types(Rulebook rulebook, List<SourceText> files) {
    Vocabulary vocabulary = Vocabulary.of(rulebook.kit());
    builtIn = vocabulary.typesIn(rulebook);
    builtIn.forEach(type -> byName.put(type.getSimpleName(), new ValueType.Java(type)));
    vocabulary.globals().forEach((name, type) -> globals.put(name, new ValueType.Java(type)));
    for (SourceText file : files) {
      for (Block block : Blocks.of(file.text())) {
        if (block.keyword().equals("declare")) {
          byName.put(block.name(), new ValueType.Declared(block, file));
        } else if (block.keyword().equals("function")) {
          functions.put(block.name(), new ValueType.Declared(block, file));
        }
      }
    }
  }

  List<Class<?>> builtIn() {
    return builtIn;
  }

  Collection<ValueType> all() {
    return byName.values();
  }

  Map<String, ValueType> globals() {
    return globals;
  }

  Map<String, ValueType.Declared> functions() {
    return functions;
  }

  Optional<ValueType> named(String name) {
    return Optional.ofNullable(byName.get(name))
        .or(
            () ->
                Stream.of(
                        String.class,
                        Integer.class,
                        Long.class,
                        Double.class,
                        Number.class,
                        Math.class,
                        Object.class,
                        Set.class,
                        Map.class,
                        int.class,
                        double.class,
                        boolean.class)
                    .filter(type -> type.getSimpleName().equals(name))
                    .findFirst()
                    .map(ValueType.Java::new));
  }

  Offer offer(ValueType type) {
    return type instanceof ValueType.Declared own
        ? Offer.of(own.name(), Offer.Kind.TYPE, "A type that a pack declares.")
            .showing(own.file().text().substring(own.block().start(), own.block().end()))
            .at(own.file().locate(own.block().nameToken().offset()))
        : Offer.of(type.name(), Offer.Kind.TYPE, meaningOf(type));
  }

  static String meaningOf(ValueType type) {
    return type instanceof ValueType.Java java
        ? Glossary.of(java.raw()).map(Glossary.Entry::meaning).orElse("")
        : "";
  }

  /** What a field or a method gives, also one that the glossary leaves out. */
  Optional<ValueType> result(ValueType owner, String name, int arguments) {
    if (owner instanceof ValueType.Name type) {
      return type.of() instanceof ValueType.Declared own
          ? Optional.of(own)
          : result(type.of(), name, arguments);
    }
    if (owner instanceof ValueType.Java java) {
      Optional<Method> method =
          arguments < 0
              ? Members.property(java.raw(), name)
              : methodOf(java.raw(), name, arguments)
                  .or(() -> Members.methods(java.raw(), name).stream().findFirst());
      return method
          .map(found -> java.giving(found.getGenericReturnType(), found.getDeclaringClass()))
          .or(
              () ->
                  Optional.ofNullable(FieldUtils.getField(java.raw(), name))
                      .map(field -> new ValueType.Java(field.getGenericType())));
    }
    return lineOf((ValueType.Declared) owner)
        .flatMap(type -> type.block().fields().entrySet().stream())
        .filter(field -> field.getKey().text().equals(Members.propertyName(name)))
        .findFirst()
        .flatMap(field -> named(field.getValue()));
  }

  /** Those that may follow a dot, and its constructors. */
  List<Member> membersOf(ValueType owner) {
    ValueType type = owner instanceof ValueType.Name name ? name.of() : owner;
    List<Member> all =
        type instanceof ValueType.Java java
            ? membersOf(java.raw())
            : membersOf((ValueType.Declared) type);
    return all.stream()
        .filter(
            member ->
                (member.use() == Member.Use.STATIC || member.use() == Member.Use.MAKES)
                    == (owner instanceof ValueType.Name))
        .toList();
  }

  private static List<Member> membersOf(Class<?> type) {
    List<Member> members = new ArrayList<>();
    Glossary.of(type).stream()
        .flatMap(entry -> entry.members().stream())
        .forEach(
            entry -> {
              Member member = memberOf(type, entry);
              members.add(member);
              if (entry.parameters().isEmpty()
                  && methodOf(type, member.setter().name(), 1).isPresent()) {
                members.add(member.setter());
              }
            });
    boolean isOfJava = type.getName().startsWith("java.");
    for (String name :
        isOfJava || List.class.isAssignableFrom(type)
            ? Members.methodsOf(type)
            : Set.<String>of()) {
      if ((isOfJava || OF_LISTS.contains(name))
          && members.stream().noneMatch(member -> member.name().equals(name))) {
        Method method =
            Collections.min(
                Members.methods(type, name), Comparator.comparingInt(Method::getParameterCount));
        members.add(
            new Member(
                new Glossary.Named(name, name),
                name,
                Optional.of(
                    Collections.nCopies(
                        method.getParameterCount(), new Glossary.Named("value", "value"))),
                Modifier.isStatic(method.getModifiers()) ? Member.Use.STATIC : Member.Use.READS,
                "",
                null));
      }
    }
    return members;
  }

  private static Member memberOf(Class<?> type, Glossary.Member entry) {
    if (entry.name().equals("new")) {
      return new Member(
          entry.named(),
          type.getSimpleName(),
          entry.parameters(),
          Member.Use.MAKES,
          entry.meaning(),
          null);
    }
    Optional<Method> method =
        entry.parameters().isEmpty()
            ? Members.property(type, entry.name())
            : methodOf(type, entry.name(), entry.parameters().get().size());
    Member.Use use =
        method
            .map(
                found ->
                    Modifier.isStatic(found.getModifiers())
                        ? Member.Use.STATIC
                        : found.getReturnType() == void.class
                            ? Member.Use.CHANGES
                            : Member.Use.READS)
            .orElse(type.isEnum() ? Member.Use.STATIC : Member.Use.READS);
    return new Member(
        entry.named(),
        method.map(Method::getName).orElse(type.isEnum() ? entry.name() : ""),
        entry.parameters(),
        use,
        entry.meaning(),
        null);
  }

  private List<Member> membersOf(ValueType.Declared type) {
    List<Member> members = new ArrayList<>();
    List<Glossary.Named> fields = new ArrayList<>();
    lineOf(type)
        .forEach(
            own ->
                own.block()
                    .fields()
                    .forEach(
                        (field, its) -> {
                          Glossary.Named named =
                              new Glossary.Named(field.text(), own.name() + "." + field.text());
                          Member member =
                              new Member(
                                  named,
                                  (its.equals("boolean") ? "is" : "get")
                                      + Words.capital(field.text()),
                                  Optional.empty(),
                                  Member.Use.READS,
                                  "A field of %s, of the type %s.".formatted(own.name(), its),
                                  own.file().locate(field.offset()));
                          fields.add(named);
                          members.addAll(List.of(member, member.setter()));
                        }));
    members.add(
        new Member(
            new Glossary.Named("new", "new"),
            type.name(),
            Optional.of(fields),
            Member.Use.MAKES,
            "A type that a pack declares.",
            offer(type).home()));
    return members;
  }

  /** A declared type after those that it extends. */
  private Stream<ValueType.Declared> lineOf(ValueType.Declared type) {
    Deque<ValueType.Declared> line = new ArrayDeque<>();
    for (ValueType next = type;
        next instanceof ValueType.Declared own && !line.contains(own);
        next = own.block().parent().map(name -> byName.get(name.text())).orElse(null)) {
      line.addFirst(own);
    }
    return line.stream();
  }

  private static Optional<Method> methodOf(Class<?> type, String name, int arguments) {
    return Members.methods(type, name).stream()
        .filter(method -> method.getParameterCount() == arguments)
        .findFirst();
  }
}
