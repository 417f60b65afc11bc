package ruleboard.rules.translate;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.TypeUtils;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.drl.Members;
import ruleboard.rules.drl.Mistake;
import ruleboard.text.NearWord;

/** Writes the reading of properties and the calls of methods, and notes which facts they read. */
final class Accesses {
  /** These tell facts apart, and read nothing in them. */
  private static final Set<String> BY_IDENTITY =
      Set.of("equals", "contains", "indexOf", "containsKey");

  private final Names names;
  private final Scope scope;
  private final Reads reads;

  Accesses(Names names, Scope scope, Reads reads) {
    this.names = names;
    this.scope = scope;
    this.reads = reads;
  }

  static boolean has(Code owner, String name) {
    return Members.property(owner.boxed(), name).isPresent()
        || field(owner.raw(), name).isPresent();
  }

  Code property(Code owner, String name) {
    reads.mayThrow |= owner.mayBeNull();
    Optional<Method> getter = Members.property(owner.boxed(), name);
    if (getter.isPresent()) {
      reads.mayThrow |= getter.get().getExceptionTypes().length > 0;
      note(owner, Members.propertyName(getter.get().getName()));
      return result(owner, getter.get(), List.of());
    }
    if (owner.raw().isArray() && name.equals("length")) {
      return Code.of(int.class, "%s.length", owner);
    }
    if (owner.is(Map.class)) {
      return index(owner, Literals.of('"' + name + '"'));
    }
    return constant(owner, name);
  }

  /** A public field of a value, or a static one of a type. */
  static Code constant(Code owner, String name) {
    return field(owner.raw(), name)
        .map(field -> Code.of(field.getGenericType(), "%s.%s", owner, name))
        .orElseThrow(() -> missing(owner, name));
  }

  static Mistake missing(Code owner, String name) {
    String advice =
        owner.raw() == Object.class
            ? "; say what type the value is, as in ((Robot) pick)." + name
            : NearWord.hint(name, Members.propertiesOf(owner.raw()));
    return new Mistake(name, owner.raw().getSimpleName() + " has no " + name + advice);
  }

  Code index(Code whole, Code index) {
    reads.mayThrow = true;
    return whole.raw().isArray()
        ? Code.of(
                whole.raw().getComponentType(),
                "%s[%s]",
                whole,
                Overloads.converted(index, int.class))
            .orNull()
        : call(whole, "get", List.of(index));
  }

  Code call(Code owner, String name, List<Code> arguments) {
    List<Method> named = Members.methods(owner.boxed(), name);
    if (named.isEmpty()) {
      throw new Mistake(
          name,
          owner.raw().getSimpleName()
              + " has no method "
              + name
              + Members.hintForMethod(name, Members.methodsOf(owner.raw())));
    }
    Overloads.Choice<Method> choice = Overloads.choose(name, named, arguments);
    reads.mayThrow = true;
    if (!BY_IDENTITY.contains(name)) {
      note(owner, arguments.isEmpty() ? Members.propertyName(name) : Reads.ALL);
      arguments.forEach(this::escape);
    }
    if (choice.target().getReturnType() == void.class) {
      throw new Mistake(
          name, name + " changes something and gives no value, so it belongs in a consequence");
    }
    return result(owner, choice.target(), choice.arguments());
  }

  Code construct(Class<?> type, List<Code> arguments) {
    reads.mayThrow = true;
    List<Constructor<?>> all = List.of(type.getConstructors());
    return Code.of(
        type,
        "(new %s(%s))",
        Code.nameOf(type),
        Code.joined(Overloads.choose(type.getSimpleName(), all, arguments).arguments()));
  }

  /** Code that is given a fact may read anything in it, and through it. */
  void escape(Code passed) {
    if (passed.origin().equals(Code.THIS)) {
      reads.ownProperties().add(Reads.ALL);
    }
    if (names.mayHoldFacts(passed.raw())) {
      reads.hidden().add(Object.class);
    }
  }

  private void note(Code owner, String property) {
    if (!owner.origin().isEmpty()) {
      reads.propertiesOf(owner.origin()).add(property);
    }
    boolean isWatched = owner.origin().equals(Code.THIS) && scope.watchesSelf();
    if (!isWatched
        && names.schema().isFact(owner.raw())
        && names.schema().canChange(owner.raw(), property)) {
      reads.hidden().add(owner.raw());
    }
  }

  private static Code result(Code owner, Method method, List<Code> arguments) {
    Code holder = owner.raw().isPrimitive() ? owner.as(owner.boxed()) : owner;
    String text = "%s.%s(%s)".formatted(holder, method.getName(), Code.joined(arguments));
    Type declared = method.getGenericReturnType();
    if (!TypeUtils.containsTypeVariables(declared)) {
      return new Code(text, declared, mayGiveNull(method), "");
    }
    // Java knows less than this of a variable's type, and more of a generic method's.
    Code value = new Code(text, resolved(method, holder, arguments), mayGiveNull(method), "");
    return new Code(
        "((%s) (Object) %s)".formatted(Code.nameOf(value.raw()), text),
        value.type(),
        value.mayBeNull(),
        "");
  }

  /** The type that a method gives, for those arguments of types that are known. */
  private static Type resolved(Method method, Code owner, List<Code> arguments) {
    Map<TypeVariable<?>, Type> known =
        new HashMap<>(
            requireNonNullElse(
                TypeUtils.getTypeArguments(owner.type(), method.getDeclaringClass()), Map.of()));
    known.values().removeIf(TypeUtils::containsTypeVariables);
    boolean areAlike =
        arguments.stream().map(Code::boxed).distinct().count() == 1 && !arguments.get(0).isNull();
    for (TypeVariable<Method> own : method.getTypeParameters()) {
      if (areAlike && Stream.of(method.getGenericParameterTypes()).allMatch(own::equals)) {
        known.put(own, arguments.get(0).boxed());
      }
    }
    Type declared = method.getGenericReturnType();
    Type[] parts =
        declared instanceof ParameterizedType generic
            ? generic.getActualTypeArguments()
            : new Type[] {declared};
    if (!known.keySet().containsAll(List.of(parts))) {
      return method.getReturnType();
    }
    Type[] filled = Stream.of(parts).map(known::get).toArray(Type[]::new);
    return declared instanceof ParameterizedType
        ? TypeUtils.parameterize(method.getReturnType(), filled)
        : filled[0];
  }

  /** Ruleboard's own classes say where they give null. */
  private static boolean mayGiveNull(Method method) {
    return !method.getReturnType().isPrimitive()
        && (!method.getDeclaringClass().getPackage().isAnnotationPresent(NullMarked.class)
            || method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class));
  }

  private static Optional<java.lang.reflect.Field> field(Class<?> type, String name) {
    return Stream.of(type.getFields()).filter(field -> field.getName().equals(name)).findFirst();
  }
}
