package ruleboard.rules.drools;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.From;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.Constraint;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.mvel.MVELConstraint;
import org.drools.mvel.extractors.MVELClassFieldReader;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.drl.Expression;
import ruleboard.rules.drl.Members;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.state.Schema;

/**
 * Finds the facts that a condition reads without matching them, as {@code Option( robot.damage > 0
 * )} reads a robot. Drools would remember such a value, and never learn that it has changed.
 */
public final class HiddenReads {
  private static final Set<String> BY_IDENTITY =
      Set.of("equals", "contains", "indexOf", "containsKey");

  private final Schema schema;
  private final Set<Class<?>> read = new HashSet<>();
  private final Map<String, Class<?>> variables = new HashMap<>();

  /** The variables that the functions of an accumulate do more with than collect. */
  private final Set<String> dereferenced = new HashSet<>();

  private Class<?> self = Object.class;

  private HiddenReads(Schema schema) {
    this.schema = schema;
  }

  /** The classes of those facts; {@code Object} if they may be of any. */
  static Set<Class<?>> of(RuleImpl rule, WrittenRule written, Schema schema) {
    HiddenReads reads = new HiddenReads(schema);
    reads.findDereferenced(written.descr().getLhs());
    List<RuleConditionElement> parts = rule.isQuery() ? List.of() : rule.getLhs().getChildren();
    int head = rule.getLhs().isAnd() ? headLength(parts) : parts.size();
    parts.subList(0, head).forEach(reads::walk);
    return Set.copyOf(reads.read);
  }

  /**
   * How many of a condition's parts come before its tail: the {@code eval} and {@code from} at its
   * end. Those are worked out once for each match of the rest, and nothing is remembered beyond
   * that.
   */
  public static int headLength(List<RuleConditionElement> parts) {
    int head = parts.size();
    while (head > 0
        && (parts.get(head - 1) instanceof EvalCondition
            || (parts.get(head - 1) instanceof Pattern last && last.getSource() instanceof From))) {
      head--;
    }
    return head;
  }

  private void findDereferenced(BaseDescr part) {
    if (part instanceof PatternDescr pattern
        && pattern.getSource() instanceof AccumulateDescr sum) {
      Stream.concat(
              sum.getFunctions().stream().flatMap(call -> Stream.of(call.getParams())),
              Stream.ofNullable(sum.getActionCode()))
          .map(Token::allOf)
          .filter(code -> code.size() > 1)
          .forEach(code -> dereferenced.addAll(Token.texts(code)));
      findDereferenced(sum.getInput());
    } else if (part instanceof ConditionalElementDescr group) {
      group.getDescrs().forEach(this::findDereferenced);
    }
  }

  private void walk(RuleConditionElement part) {
    if (part instanceof Pattern pattern) {
      pattern(pattern);
    } else if (part instanceof EvalCondition eval) {
      Stream.of(eval.getRequiredDeclarations()).forEach(used -> escape(used.getDeclarationClass()));
    } else if (part instanceof From from) {
      self = Void.class;
      expression(DroolsInternals.expressionOf(from));
    } else {
      part.getNestedElements().forEach(this::walk);
    }
  }

  private void pattern(Pattern pattern) {
    pattern.getNestedElements().forEach(this::walk);
    self = ((ClassObjectType) pattern.getObjectType()).getClassType();
    // Only a fact that is matched is watched, and not one that from gives.
    if (pattern.getSource() instanceof From
        && !pattern.getConstraints().isEmpty()
        && schema.isFact(self)) {
      read.add(self);
    }
    if (pattern.getSource() instanceof Accumulate sum) {
      Stream.concat(
              Stream.of(sum.getRequiredDeclarations()),
              sum.getInnerDeclarations().values().stream())
          .filter(used -> dereferenced.contains(used.getIdentifier()))
          .forEach(used -> escape(used.getDeclarationClass()));
    }
    for (Declaration bound : pattern.getDeclarations().values()) {
      variables.put(
          bound.getIdentifier(),
          Objects.requireNonNullElse(bound.getDeclarationClass(), Object.class));
      if (bound.getExtractor() instanceof MVELClassFieldReader path) {
        expression(path.getExpression());
      }
    }
    for (Constraint constraint : pattern.getConstraints()) {
      if (constraint instanceof MVELConstraint written) {
        expression(written.getExpression());
      } else {
        read.add(Object.class);
      }
    }
  }

  private void expression(String text) {
    Expression.parse(text).ifPresentOrElse(this::typeOf, () -> read.add(Object.class));
  }

  /** Notes what an expression reads. Its type is Void if it can hold no fact. */
  private Class<?> typeOf(Expression part) {
    if (part instanceof Expression.Name name) {
      Class<?> own = name.name().equals("this") ? self : variables.get(name.name());
      return own != null
          ? own
          : Members.property(self, name.name())
              .<Class<?>>map(Method::getReturnType)
              .orElse(Void.class);
    } else if (part instanceof Expression.Member member) {
      return memberOf(member.of(), member.name(), type -> Members.property(type, member.name()));
    } else if (part instanceof Expression.Call call) {
      return resultOf(call);
    } else if (part instanceof Expression.Index index) {
      typeOf(index.of());
      typeOf(index.index());
      return Object.class;
    } else if (part instanceof Expression.Cast cast) {
      return typeOf(cast.operand());
    } else if (part instanceof Expression.Conditional choice) {
      typeOf(choice.test());
      return Stream.of(choice.then(), choice.otherwise())
              .filter(each -> mayHoldFacts(typeOf(each)))
              .toList()
              .isEmpty()
          ? Void.class
          : Object.class;
    } else if (part instanceof Expression.Items list) {
      list.items().forEach(this::typeOf);
      return List.class;
    } else if (part instanceof Expression.Binary both) {
      typeOf(both.left());
      typeOf(both.right());
    } else if (part instanceof Expression.Unary one) {
      typeOf(one.operand());
    } else if (part instanceof Expression.InstanceOf test) {
      typeOf(test.operand());
    }
    return Void.class;
  }

  private Class<?> resultOf(Expression.Call call) {
    for (Expression argument : call.arguments()) {
      Class<?> passed = typeOf(argument);
      if (!BY_IDENTITY.contains(call.name())) {
        escape(passed);
      }
    }
    Function<Class<?>, Optional<Method>> method =
        type -> Members.methods(type, call.name(), call.arguments().size()).stream().findFirst();
    if (call.of() == null) {
      return method.apply(self).<Class<?>>map(Method::getReturnType).orElse(Object.class);
    }
    return memberOf(call.of(), Members.propertyName(call.name()), method);
  }

  private Class<?> memberOf(
      Expression holder, String property, Function<Class<?>, Optional<Method>> find) {
    Class<?> type = typeOf(holder);
    if (type == Void.class) {
      return type;
    }
    boolean isMatched = holder instanceof Expression.Name name && name.name().equals("this");
    Optional<Method> member = find.apply(type);
    if (member.isEmpty() && mayHoldFacts(type)) {
      read.add(Object.class);
    } else if (!isMatched
        && schema.isFact(type)
        && !BY_IDENTITY.contains(property)
        && schema.canChange(type, property)) {
      read.add(type);
    }
    return member.<Class<?>>map(Method::getReturnType).orElse(Object.class);
  }

  /** A function that is given a fact may read anything through it. */
  private void escape(@Nullable Class<?> passed) {
    if (passed != null && mayHoldFacts(passed)) {
      read.add(Object.class);
    }
  }

  private boolean mayHoldFacts(Class<?> type) {
    boolean ofKit = type.getPackageName().startsWith("ruleboard.facts");
    return type == Object.class
        || schema.isFact(type)
        || (!ofKit
            && (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)));
  }
}
