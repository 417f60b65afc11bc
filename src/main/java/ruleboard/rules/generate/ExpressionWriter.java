package ruleboard.rules.generate;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.commons.lang3.reflect.TypeUtils;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.drl.Expression;
import ruleboard.rules.drl.Members;

/** Turns one expression of a condition, which is MVEL, into Java. */
final class ExpressionWriter {
  private static final Map<String, Class<?>> NUMBERS =
      Map.of(
          "0|[1-9]\\d{0,8}",
          int.class,
          "[1-9]\\d{0,17}[lL]|0[lL]",
          long.class,
          "\\d+\\.\\d+[dD]?",
          double.class);

  private final Names names;
  private final Map<String, Code> variables;
  private final @Nullable Code self;

  /** The variables that go before a property of the same name. */
  private final Set<String> preferred;

  private boolean mayThrow;

  ExpressionWriter(
      Names names, Map<String, Code> variables, @Nullable Code self, Set<String> preferred) {
    this.names = names;
    this.variables = variables;
    this.self = self;
    this.preferred = preferred;
  }

  Code write(String text) {
    try {
      return write(Expression.parse(text).orElseThrow(() -> new Obstacle("a form of expression")));
    } catch (Obstacle obstacle) {
      throw obstacle.within(text);
    }
  }

  /** Whether what has been written can fail on some fact. */
  boolean mayThrow() {
    return mayThrow;
  }

  private Code write(Expression part) {
    if (part instanceof Expression.Literal literal) {
      return literal(literal.text());
    } else if (part instanceof Expression.Name name) {
      return valueNamed(name.name()).orElseThrow(() -> new Obstacle("the name " + name.name()));
    } else if (part instanceof Expression.Member member) {
      return typeNamed(member.of())
          .map(type -> constant(type, member.name()))
          .orElseGet(() -> member(write(member.of()), member.name()));
    } else if (part instanceof Expression.Call call) {
      return call(call);
    } else if (part instanceof Expression.Binary both) {
      mayThrow |= both.operator().equals("%");
      return Operators.apply(write(both.left()), both.operator(), write(both.right()));
    } else if (part instanceof Expression.Unary one) {
      Code value = write(one.operand());
      return one.operator().equals("!")
          ? Code.of(boolean.class, "(!%s)", Operators.test(value))
          : Code.of(Operators.widest(value, value), "(-%s)", value);
    } else if (part instanceof Expression.Index index) {
      Code whole = write(index.of());
      mayThrow = true;
      return invoke(whole, "get", List.of(write(index.index())));
    } else if (part instanceof Expression.Conditional choice) {
      return conditional(
          Operators.test(write(choice.test())), write(choice.then()), write(choice.otherwise()));
    } else if (part instanceof Expression.Cast cast) {
      mayThrow = true;
      return write(cast.operand()).as(type(cast.type()));
    } else if (part instanceof Expression.InstanceOf test) {
      return Code.of(
          boolean.class,
          "((Object) %s instanceof %s)",
          write(test.operand()),
          Code.nameOf(type(test.type())));
    }
    return Code.of(
        List.class,
        "java.util.Arrays.asList(new Object[] {%s})",
        joined(((Expression.Items) part).items().stream().map(this::write).toList()));
  }

  private static Code literal(String text) {
    if (text.startsWith("\"") || (text.startsWith("'") && !text.contains("\""))) {
      return Code.of(String.class, "\"%s\"", text.substring(1, text.length() - 1));
    }
    if (text.equals("true") || text.equals("false")) {
      return Code.of(boolean.class, text);
    }
    return text.equals("null")
        ? Code.NULL
        : NUMBERS.entrySet().stream()
            .filter(form -> text.matches(form.getKey()))
            .map(form -> Code.of(form.getValue(), text))
            .findFirst()
            .orElseThrow(() -> new Obstacle("the value " + text));
  }

  private static Code conditional(Code test, Code then, Code otherwise) {
    Class<?> type = then.raw() == otherwise.raw() ? then.raw() : Object.class;
    return new Code(
        "(%s ? (%s) %s : (%2$s) %s)".formatted(test, Code.nameOf(type), then, otherwise),
        type,
        true);
  }

  private Optional<Code> valueNamed(String name) {
    if (name.equals("this")) {
      return Optional.ofNullable(self);
    }
    if (self != null
        && !(preferred.contains(name) && variables.containsKey(name))
        && Members.property(self.raw(), name).isPresent()) {
      return Optional.of(member(self, name));
    }
    return Optional.ofNullable(variables.get(name))
        .or(() -> Optional.ofNullable(names.globals().get(name)).map(type -> Code.of(type, name)))
        .or(() -> names.holderOf(name).map(type -> constant(type, name)));
  }

  private Optional<Class<?>> typeNamed(Expression part) {
    return dotted(part)
        .filter(name -> !isValue(name.replaceFirst("\\..*", "")))
        .flatMap(names::type);
  }

  /** A word with a capital, such as {@code Stage}, is a type before it is a property. */
  private boolean isValue(String name) {
    return variables.containsKey(name)
        || (!Character.isUpperCase(name.charAt(0)) && valueNamed(name).isPresent());
  }

  private static Optional<String> dotted(Expression part) {
    if (part instanceof Expression.Member member) {
      return dotted(member.of()).map(before -> before + "." + member.name());
    }
    return part instanceof Expression.Name name ? Optional.of(name.name()) : Optional.empty();
  }

  private Class<?> type(String name) {
    return names.type(name).orElseThrow(() -> new Obstacle("the type " + name));
  }

  private static Code constant(Class<?> type, String name) {
    return field(type, name)
        .map(field -> Code.of(field.getGenericType(), "%s.%s", Code.nameOf(type), name))
        .orElseThrow(() -> new Obstacle("the name " + name));
  }

  private static Optional<Field> field(Class<?> type, String name) {
    return Stream.of(type.getFields()).filter(field -> field.getName().equals(name)).findFirst();
  }

  private Code member(Code owner, String name) {
    // MVEL reads any name after a map as a key.
    Optional<Method> getter =
        owner.is(Map.class) ? Optional.empty() : Members.property(owner.raw(), name);
    return result(owner, getter.orElseThrow(() -> new Obstacle("the property " + name)), List.of());
  }

  private Code call(Expression.Call call) {
    List<Code> arguments = call.arguments().stream().map(this::write).toList();
    Expression of = call.of();
    if (of == null
        && self != null
        && !Members.methods(self.raw(), call.name(), arguments.size()).isEmpty()) {
      return invoke(self, call.name(), arguments);
    }
    Optional<Class<?>> holder = of == null ? names.holderOf(call.name()) : typeNamed(of);
    if (holder.isPresent()) {
      return invoke(Code.of(holder.get(), Code.nameOf(holder.get())), call.name(), arguments);
    }
    if (of == null) {
      throw new Obstacle("the function " + call.name());
    }
    return invoke(write(of), call.name(), arguments);
  }

  private Code invoke(Code owner, String name, List<Code> arguments) {
    mayThrow |= !arguments.isEmpty() && !names.globals().containsKey(owner.text());
    Class<?>[] types =
        arguments.stream().map(each -> each.isNull() ? null : each.raw()).toArray(Class<?>[]::new);
    Method fitting = MethodUtils.getMatchingAccessibleMethod(owner.raw(), name, types);
    if (fitting != null) {
      return result(owner, fitting, arguments);
    }
    List<Method> named = Members.methods(owner.raw(), name, arguments.size());
    if (named.size() == 1 && !named.get(0).isVarArgs()) {
      Class<?>[] wanted = named.get(0).getParameterTypes();
      if (IntStream.range(0, wanted.length).allMatch(at -> mayFit(arguments.get(at), wanted[at]))) {
        return result(
            owner,
            named.get(0),
            IntStream.range(0, wanted.length)
                .mapToObj(at -> arguments.get(at).as(wanted[at]))
                .toList());
      }
    }
    throw new Obstacle("a call of " + name + " with values of other types");
  }

  private static boolean mayFit(Code value, Class<?> wanted) {
    return value.isNull()
        || value.raw() == Object.class
        || value.raw().isAssignableFrom(wanted)
        || value.is(wanted);
  }

  private Code result(Code owner, Method method, List<Code> arguments) {
    mayThrow |= owner.mayBeNull();
    if (owner.raw().isPrimitive()) {
      throw new Obstacle("a method of a number");
    }
    Type type = method.getGenericReturnType();
    Map<TypeVariable<?>, Type> bound =
        TypeUtils.getTypeArguments(owner.type(), method.getDeclaringClass());
    if (type instanceof TypeVariable<?> variable) {
      type =
          bound == null
              ? method.getReturnType()
              : bound.getOrDefault(variable, method.getReturnType());
    }
    String text = "%s.%s(%s)".formatted(owner, method.getName(), joined(arguments));
    Code value = new Code(text, type, mayGiveNull(method));
    boolean javaMayDiffer = method.getGenericReturnType() instanceof TypeVariable<?>;
    return javaMayDiffer
        ? new Code("((%s) %s)".formatted(Code.nameOf(value.raw()), text), type, value.mayBeNull())
        : value;
  }

  /** Ruleboard's own classes say where they give null. */
  private static boolean mayGiveNull(Method method) {
    return !method.getReturnType().isPrimitive()
        && (!method.getDeclaringClass().getPackage().isAnnotationPresent(NullMarked.class)
            || method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class));
  }

  static String joined(List<Code> values) {
    return values.stream().map(Code::text).collect(joining(", "));
  }
}
