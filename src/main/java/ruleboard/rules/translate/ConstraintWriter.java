package ruleboard.rules.translate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ruleboard.rules.drl.Expression;
import ruleboard.rules.drl.Members;

/** Turns what stands between one pattern's brackets into bindings and tests. */
public final class ConstraintWriter {
  /**
   * A test of the fact at hand.
   *
   * @param key if it is {@code own == other}, and equal values have equal hashes: the two sides
   */
  public record Test(Translation test, List<Translation> key) {}

  private final Names names;
  private final Scope scope;
  private final Map<String, Class<?>> narrowed;

  /** Takes the types that the earlier constraints have found values to be, and adds to them. */
  public ConstraintWriter(Names names, Scope scope, Map<String, Class<?>> narrowed) {
    this.narrowed = narrowed;
    this.names = names;
    this.scope = scope;
  }

  /** Binds a constraint's variables in the scope, and gives its tests in their order. */
  public List<Test> write(Expression constraint) {
    List<Expression> parts = conjuncts(constraint).toList();
    boolean onlyBinds = parts.stream().allMatch(Expression.Bind.class::isInstance);
    List<Test> tests = new ArrayList<>();
    for (Expression written : parts) {
      Expression part = unified(written);
      ExpressionWriter writer = new ExpressionWriter(names, scope, narrowed);
      if (part instanceof Expression.Bind bind) {
        writer.binding(bind).ifPresent(check -> tests.add(new Test(check, List.of())));
        if (!onlyBinds && scope.variable(bind.name()).orElseThrow().code().is(Boolean.class)) {
          throw ExpressionWriter.ambiguous(bind);
        }
      } else {
        Translation test = writer.test(part);
        tests.add(new Test(test, test.reads().mayThrow() ? List.of() : keyOf(part)));
      }
    }
    return tests;
  }

  private Expression unified(Expression part) {
    return part instanceof Expression.Bind bind
            && bind.unifies()
            && scope.variable(bind.name()).isPresent()
        ? new Expression.Binary(bind.value(), "==", new Expression.Name(bind.name()))
        : part;
  }

  private static Stream<Expression> conjuncts(Expression whole) {
    return whole instanceof Expression.Binary both && both.operator().equals("&&")
        ? Stream.concat(conjuncts(both.left()), conjuncts(both.right()))
        : Stream.of(whole);
  }

  private List<Translation> keyOf(Expression part) {
    if (!(part instanceof Expression.Binary both)
        || !both.operator().equals("==")
        || !isPlain(both.left())
        || !isPlain(both.right())) {
      return List.of();
    }
    List<Translation> sides =
        Stream.of(both.left(), both.right())
            .map(side -> ExpressionWriter.value(names, scope, side))
            .sorted(Comparator.comparing(side -> !side.reads().usesSelf()))
            .toList();
    Reads own = sides.get(0).reads();
    Reads other = sides.get(1).reads();
    Class<?> type = sides.get(0).code().boxed();
    boolean parts =
        own.usesSelf()
            && own.variables().isEmpty()
            && !other.usesSelf()
            && !other.variables().isEmpty();
    return parts
            && own.globals().isEmpty()
            && other.globals().isEmpty()
            && type == sides.get(1).code().boxed()
            && hashesSafely(type)
        ? sides
        : List.of();
  }

  private static boolean isPlain(Expression part) {
    if (part instanceof Expression.Binary both) {
      return isPlain(both.left()) && isPlain(both.right());
    }
    return part instanceof Expression.Member member
        ? isPlain(member.of())
        : part instanceof Expression.Name || part instanceof Expression.Literal;
  }

  /** Zero and NaN rule out the floating numbers, and a hash that can change rules out lists. */
  private boolean hashesSafely(Class<?> type) {
    if (names.schema().isFact(type)) {
      return Members.methods(type, "hashCode").get(0).getDeclaringClass() == Object.class;
    }
    return type.isEnum()
        || List.of(Integer.class, Long.class, String.class, Boolean.class).contains(type)
        || (type.getPackageName().startsWith("ruleboard.")
            && !Collection.class.isAssignableFrom(type));
  }
}
