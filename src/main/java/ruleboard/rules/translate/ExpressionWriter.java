package ruleboard.rules.translate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Options;
import ruleboard.facts.Phase;
import ruleboard.rules.drl.Expression;
import ruleboard.rules.drl.Members;
import ruleboard.rules.drl.Mistake;

/**
 * Turns one expression of a condition into Java. Each method throws a {@link Mistake} if it cannot.
 */
public final class ExpressionWriter {
  private final Names names;
  private final Scope scope;
  private final Reads reads = new Reads();
  private final Accesses accesses;

  /** What {@code !.} and {@code #} ask, until the test that they stand in takes it. */
  private final List<Code> checks = new ArrayList<>();

  /** By the text of a value, the type that {@code instanceof} has found it to be. */
  private final Map<String, Class<?>> narrowed;

  /** Whose properties bare names are, inside {@code of.( … )}. */
  private @Nullable Code within;

  ExpressionWriter(Names names, Scope scope, Map<String, Class<?>> narrowed) {
    this.names = names;
    this.scope = scope;
    this.narrowed = narrowed;
    accesses = new Accesses(names, scope, reads);
  }

  public static Translation value(Names names, Scope scope, Expression expression) {
    ExpressionWriter writer = new ExpressionWriter(names, scope, new HashMap<>());
    Code value = Literals.asText(writer.write(expression));
    return new Translation(
        writer.checks.isEmpty()
            ? value
            : Operators.choice(writer.checked(0, Literals.of("true")), value, Code.NULL),
        writer.reads);
  }

  public static Translation test(Names names, Scope scope, Expression expression) {
    return new ExpressionWriter(names, scope, new HashMap<>()).test(expression);
  }

  public static Translation wholeNumber(Names names, Scope scope, Expression expression) {
    Translation value = value(names, scope, expression);
    return new Translation(
        Overloads.converted(value.code(), int.class).as(int.class), value.reads());
  }

  Translation test(Expression expression) {
    return new Translation(testOf(expression), reads);
  }

  /** Binds a name, and gives what the fact must meet for that to have a value. */
  Optional<Translation> binding(Expression.Bind bind) {
    bind(bind);
    return checks.isEmpty()
        ? Optional.empty()
        : Optional.of(new Translation(checked(0, Literals.of("true")), reads));
  }

  private Code testOf(Expression part) {
    int from = checks.size();
    Code value = write(part);
    reads.mayThrow |= !value.raw().isPrimitive();
    return checked(from, Operators.test(value));
  }

  private Code checked(int from, Code test) {
    Code all = test;
    while (checks.size() > from) {
      all = Operators.apply(checks.remove(checks.size() - 1), "&&", all);
    }
    return all;
  }

  private Code write(Expression part) {
    if (part instanceof Expression.Literal literal) {
      return Literals.of(literal.text());
    } else if (part instanceof Expression.Name name) {
      return named(name.name(), false);
    } else if (part instanceof Expression.Member member) {
      return member(member);
    } else if (part instanceof Expression.Call call) {
      return call(call);
    } else if (part instanceof Expression.New made) {
      return accesses.construct(type(made.type()), all(made.arguments()));
    } else if (part instanceof Expression.Index index) {
      return accesses.index(write(index.of()), write(index.index()));
    } else if (part instanceof Expression.Binary both) {
      return binary(both);
    } else if (part instanceof Expression.Unary one) {
      return Operators.unary(
          one.operator(),
          one.operator().equals("!") ? testOf(one.operand()) : operand(write(one.operand())));
    } else if (part instanceof Expression.Conditional choice) {
      return Operators.choice(
          testOf(choice.test()), operand(write(choice.then())), operand(write(choice.otherwise())));
    }
    return ofDrl(part);
  }

  private Code ofDrl(Expression part) {
    if (part instanceof Expression.Cast cast) {
      return cast(write(cast.operand()), type(cast.type()));
    } else if (part instanceof Expression.InstanceOf test) {
      return isA(write(test.operand()), type(test.type()));
    } else if (part instanceof Expression.Bind bind) {
      return bind(bind);
    } else if (part instanceof Expression.Checked checked) {
      Code value = write(checked.operand());
      Class<?> type = checked.type() == null ? value.boxed() : type(checked.type());
      checks.add(isA(value, type));
      Code sure = value.as(type);
      return new Code(
          sure.text(), checked.type() == null ? value.type() : type, false, sure.origin());
    } else if (part instanceof Expression.Within group) {
      return within(group);
    }
    List<Code> items =
        all(((Expression.Items) part).items()).stream().map(Literals::asText).toList();
    return Code.of(List.class, "java.util.Arrays.asList(new Object[] {%s})", Code.joined(items));
  }

  private List<Code> all(List<Expression> parts) {
    return parts.stream().map(this::write).toList();
  }

  /** Notes that working with a value may fail, if it is boxed. */
  private Code operand(Code value) {
    reads.mayThrow |= !value.raw().isPrimitive() && (value.mayBeNull() || !value.isPlainNumber());
    return value;
  }

  private Code binary(Expression.Binary both) {
    String operator = both.operator().replaceFirst("^not ", "");
    if (operator.equals("&&") || operator.equals("||")) {
      return Operators.apply(testOf(side(both.left())), operator, testOf(side(both.right())));
    }
    if (asksIfEmpty(both)) {
      Code isEmpty =
          call(new Expression.Call(((Expression.Call) both.left()).of(), "isEmpty", List.of()));
      return operator.equals("==") ? isEmpty : Operators.unary("!", isEmpty);
    }
    int from = checks.size();
    // Where a variable has a property's name, Drools takes the left side for the property.
    Code left =
        both.left() instanceof Expression.Name name ? named(name.name(), true) : write(both.left());
    Code value;
    if (operator.equals("in")) {
      value =
          all(((Expression.Items) both.right()).items()).stream()
              .map(item -> Operators.apply(left, "==", item))
              .reduce((one, other) -> Operators.apply(one, "||", other))
              .orElse(Literals.of("false"));
    } else {
      Code right = write(both.right());
      value = Operators.apply(left, operator, right);
      noteOperands(left, operator, right, value);
    }
    if (!value.is(Boolean.class)) {
      return value;
    }
    return checked(from, operator.equals(both.operator()) ? value : Operators.unary("!", value));
  }

  /**
   * To count some options, each candidate must be judged; to know that there is one, seldom more
   * than that.
   */
  private boolean asksIfEmpty(Expression.Binary both) {
    return List.of("==", "!=", ">").contains(both.operator())
        && both.right() instanceof Expression.Literal zero
        && zero.text().equals("0")
        && both.left() instanceof Expression.Call size
        && size.name().equals("size")
        && size.arguments().isEmpty()
        && size.of() instanceof Expression.Name list
        && valueNamed(list.name(), false).filter(value -> value.is(Options.class)).isPresent();
  }

  private void noteOperands(Code left, String operator, Code right, Code value) {
    if (!List.of("==", "!=", "contains", "memberOf").contains(operator)) {
      reads.mayThrow |= operator.equals("/") || operator.equals("%");
      Stream.of(left, right).forEach(this::operand);
    }
    if (value.is(String.class)) {
      Stream.of(left, right).forEach(accesses::escape);
    }
  }

  private static Expression side(Expression part) {
    if (part instanceof Expression.Bind bind) {
      throw ambiguous(bind);
    }
    return part;
  }

  static Mistake ambiguous(Expression.Bind bind) {
    return new Mistake(
        bind.name(),
        "it is not clear how much %s is to hold; write %1$s : ( … ) for all of it, or a comma after its value"
            .formatted(bind.name()));
  }

  private Code bind(Expression.Bind bind) {
    ExpressionWriter inner = new ExpressionWriter(names, scope, narrowed);
    inner.within = within;
    Code value =
        Literals.asText(
            bind.value() instanceof Expression.Name name
                ? inner.named(name.name(), true)
                : inner.write(bind.value()));
    Code bound = value.isNull() ? value.as(Object.class) : value;
    scope.bind(bind.name(), new Translation(bound, inner.reads));
    checks.addAll(inner.checks);
    reads.add(inner.reads);
    return bound;
  }

  private Code within(Expression.Within group) {
    Code outer = within;
    int from = checks.size();
    within = write(group.of());
    Code all = Literals.of("true");
    for (Expression constraint : group.constraints()) {
      if (constraint instanceof Expression.Bind bind) {
        bind(bind);
      } else {
        all = Operators.apply(all, "&&", testOf(constraint));
      }
    }
    within = outer;
    return checked(from, all);
  }

  private Code cast(Code value, Class<?> type) {
    reads.mayThrow = true;
    Code wanted = Code.of(type, "");
    if (type.isPrimitive() && wanted.is(Number.class) && !value.isPlainNumber()) {
      return Code.of(type, "%s.number(%s).%sValue()", Code.NUMBERS, value, type);
    }
    if (!type.isPrimitive() && !value.isNull() && !value.mayBe(type)) {
      throw new Mistake(
          type.getSimpleName(),
          value.kind()
              + " is never "
              + (value.kind().equals(wanted.kind())
                  ? "of the type " + type.getSimpleName()
                  : wanted.kind()));
    }
    return value.as(type);
  }

  private Code isA(Code value, Class<?> type) {
    narrowed.put(value.text(), type);
    return Code.of(boolean.class, "((Object) %s instanceof %s)", value, Code.nameOf(type));
  }

  /** A value as the type that it has been tested for, if only that has a member. */
  private Code having(Code owner, Predicate<Code> hasIt) {
    Class<?> type = narrowed.get(owner.text());
    if (type == null || hasIt.test(owner)) {
      return owner;
    }
    reads.mayThrow = true;
    return owner.as(type);
  }

  private Optional<Code> self() {
    return Optional.ofNullable(within)
        .or(() -> scope.self().map(type -> Translation.self(type).code()));
  }

  private Code named(String name, boolean propertyFirst) {
    return valueNamed(name, propertyFirst).orElseThrow(() -> unknown(name));
  }

  private Optional<Code> valueNamed(String name, boolean propertyFirst) {
    Optional<Code> self = self();
    if (name.equals(Code.THIS)) {
      reads.self = true;
      return self;
    }
    Optional<Code> owner =
        self.map(own -> having(own, each -> Accesses.has(each, name)))
            .filter(own -> Accesses.has(own, name));
    Optional<Translation> variable =
        propertyFirst && owner.isPresent() ? Optional.empty() : scope.variable(name);
    if (variable.isPresent()) {
      reads.add(variable.get().reads());
      return Optional.of(variable.get().code());
    }
    if (owner.isPresent()) {
      reads.self = true;
      return Optional.of(accesses.property(owner.get(), name));
    }
    Class<?> global = names.globals().get(name);
    if (global != null) {
      reads.globals().put(name, global);
      return Optional.of(Code.of(global, name));
    }
    return names.holderOf(name).map(type -> Accesses.constant(ofType(type), name));
  }

  private Mistake unknown(String name) {
    if (self().isPresent() && self().get().raw() != Object.class && name.matches("\\p{Ll}.*")) {
      return name.equals("opening") && self().get().is(Phase.class)
          ? new Mistake(
              name,
              "opening must stand alone, as in Phase( opening ); to act later, add a phase after this one")
          : Accesses.missing(self().get(), name);
    }
    List<String> known = new ArrayList<>(scope.variableNames());
    known.addAll(names.globals().keySet());
    names.schema().classes().forEach(type -> known.add(type.getSimpleName()));
    return new Mistake(name, name + " is not known here" + Members.hintForName(name, known));
  }

  private Code member(Expression.Member member) {
    String name = member.name();
    Optional<Class<?>> type = typeNamed(member.of());
    if (type.isPresent()) {
      return name.equals("class")
          ? Code.of(Class.class, "%s.class", ofType(type.get()))
          : Accesses.constant(ofType(type.get()), name);
    }
    return accesses.property(having(write(member.of()), owner -> Accesses.has(owner, name)), name);
  }

  private Code call(Expression.Call call) {
    String name = call.name();
    Expression of = call.of();
    if (of == null && name.equals("eval") && call.arguments().size() == 1) {
      return testOf(call.arguments().get(0));
    }
    Predicate<Code> hasIt = owner -> !Members.methods(owner.boxed(), name).isEmpty();
    Code owner;
    if (of != null) {
      owner = typeNamed(of).map(ExpressionWriter::ofType).orElseGet(() -> having(write(of), hasIt));
    } else {
      Optional<Code> self = self().map(own -> having(own, hasIt)).filter(hasIt);
      Optional<Class<?>> holder = names.holderOf(name);
      boolean isOwn =
          self.isPresent()
              && (holder.isEmpty()
                  || Members.methods(self.get().boxed(), name).stream()
                      .anyMatch(method -> method.getParameterCount() == call.arguments().size()));
      reads.self |= isOwn;
      owner = isOwn ? self.get() : ofType(holder.orElseThrow(() -> noFunction(name)));
    }
    return accesses.call(owner, name, all(call.arguments()));
  }

  private Mistake noFunction(String name) {
    List<String> known = new ArrayList<>(names.functions());
    self().ifPresent(self -> known.addAll(Members.methodsOf(self.raw())));
    return new Mistake(
        name,
        self()
                .filter(self -> self.raw() != Object.class)
                .map(self -> self.raw().getSimpleName() + " has no method " + name + ", and ")
                .orElse("")
            + "there is no function "
            + name
            + Members.hintForMethod(name, known));
  }

  private static Code ofType(Class<?> type) {
    return Code.of(type, "%s", Code.nameOf(type));
  }

  private Optional<Class<?>> typeNamed(Expression part) {
    return dotted(part)
        .filter(
            name -> name.matches("(.*\\.)?\\p{Lu}.*") && !isValue(name.replaceFirst("\\..*", "")))
        .flatMap(names::type);
  }

  /** A word with a capital, such as {@code Stage}, is a type before it is a property. */
  private boolean isValue(String name) {
    return scope.variableNames().contains(name)
        || names.globals().containsKey(name)
        || name.equals(Code.THIS)
        || (!Character.isUpperCase(name.charAt(0))
            && self().filter(self -> Accesses.has(self, name)).isPresent());
  }

  private static Optional<String> dotted(Expression part) {
    if (part instanceof Expression.Member member) {
      return dotted(member.of()).map(before -> before + "." + member.name());
    }
    return part instanceof Expression.Name name ? Optional.of(name.name()) : Optional.empty();
  }

  private Class<?> type(String name) {
    return names.type(name).orElseThrow(() -> new Mistake(name, "there is no type " + name));
  }
}
