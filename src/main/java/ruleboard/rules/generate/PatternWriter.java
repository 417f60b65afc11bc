package ruleboard.rules.generate;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.base.extractors.ArrayElementReader;
import org.drools.base.base.extractors.SelfReferenceClassFieldReader;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.accessor.PatternExtractor;
import org.drools.base.rule.accessor.ReadAccessor;
import org.drools.base.rule.constraint.Constraint;
import org.drools.mvel.MVELConstraint;
import org.drools.mvel.accessors.ClassFieldReader;
import org.drools.mvel.extractors.MVELClassFieldReader;
import ruleboard.facts.Phase;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drools.AlwaysJoined;
import ruleboard.rules.drools.JoinedConstraint;

/** Writes what stands inside one pattern's brackets: its variables and its constraints. */
final class PatternWriter {
  private final Names names;
  private final Pattern pattern;
  private final List<Constraint> constraints;

  PatternWriter(Names names, Pattern pattern) {
    this.names = names;
    this.pattern = pattern;
    constraints = new ArrayList<>(pattern.getConstraints());
    constraints.removeIf(AlwaysJoined.class::isInstance);
  }

  Class<?> type() {
    return ((ClassObjectType) pattern.getObjectType()).getClassType();
  }

  /** Adds its variables. Each is read where it is used, as in Drools. */
  Partial bind(Partial before, Code self, String handle) {
    Partial bound = before;
    for (Declaration variable : pattern.getDeclarations().values()) {
      String name = variable.getIdentifier();
      Code value = valueOf(variable, before, self);
      bound =
          bound.binding(
              name,
              variable.getDeclarationClass() == null
                  ? value
                  : value.as(variable.getDeclarationClass()));
      bound = bound.bindingHandle(name, handle);
    }
    return bound;
  }

  /**
   * Takes out the constraints of a {@code Phase} that only compare its name, and gives them as
   * tests of {@code phase}.
   */
  List<String> takeTestsOfName() {
    List<String> tests = new ArrayList<>();
    for (Iterator<Constraint> each = constraints.iterator(); each.hasNext(); ) {
      MVELConstraint written = written(each.next());
      if (written.getRequiredDeclarations().length == 0
          && Token.allOf(written.getExpression()).stream()
              .allMatch(token -> !token.isName() || token.text().equals("name"))) {
        tests.add(test(written, writer(written, Partial.EMPTY, Code.of(Phase.class, "phase"))));
        each.remove();
      }
    }
    return tests;
  }

  /** The test of its constraints. */
  String test(Partial bound, Code self) {
    List<String> tests = new ArrayList<>(List.of("true"));
    for (Constraint constraint : constraints) {
      MVELConstraint written = written(constraint);
      tests.add(test(written, writer(written, bound, self)));
    }
    return String.join(" && ", tests);
  }

  /**
   * The constraints that Drools tests on each fact by itself, if one of them can throw. It does so
   * in every phase, and whether or not the rest of the rule matches.
   */
  Optional<String> probe() {
    Code self = Code.of(Object.class, "fact").as(type());
    Partial bound = bind(Partial.EMPTY, self, "null");
    List<String> tests = new ArrayList<>();
    int needed = 0;
    for (Constraint constraint : pattern.getConstraints()) {
      if (constraint.getType() == Constraint.ConstraintType.ALPHA) {
        MVELConstraint written = written(constraint);
        ExpressionWriter writer = writer(written, bound, self);
        tests.add(test(written, writer));
        needed = writer.mayThrow() ? tests.size() : needed;
      }
    }
    return needed == 0
        ? Optional.empty()
        : Optional.of("if (%s) {}".formatted(String.join(" && ", tests.subList(0, needed))));
  }

  private static String test(MVELConstraint written, ExpressionWriter writer) {
    Code value = writer.write(written.getExpression());
    try {
      return Operators.test(value).text();
    } catch (Obstacle obstacle) {
      throw obstacle.within(written.getExpression());
    }
  }

  private ExpressionWriter writer(MVELConstraint written, Partial bound, Code self) {
    return new ExpressionWriter(
        names,
        bound.variables(),
        self,
        Stream.of(written.getRequiredDeclarations())
            .map(Declaration::getIdentifier)
            .collect(toSet()));
  }

  private static MVELConstraint written(Constraint constraint) {
    Constraint inner =
        constraint instanceof JoinedConstraint joined ? joined.written() : constraint;
    if (!(inner instanceof MVELConstraint written) || written.isUnification()) {
      throw new Obstacle("an eval or a path inside a pattern", "eval");
    }
    if (written.getOperators().length > 0) {
      throw new Obstacle("an operator of Drools' own", "[");
    }
    return written;
  }

  private Code valueOf(Declaration variable, Partial before, Code self) {
    ReadAccessor reader = variable.getExtractor();
    if (reader instanceof PatternExtractor || reader instanceof SelfReferenceClassFieldReader) {
      return self;
    } else if (reader instanceof ArrayElementReader element) {
      return new Code(
          "%s[%d]".formatted(self.as(Object[].class), element.getIndex()), Object.class, true);
    }
    ExpressionWriter writer = new ExpressionWriter(names, before.variables(), self, Set.of());
    if (reader instanceof ClassFieldReader field) {
      return writer.write(field.getFieldName());
    } else if (reader instanceof MVELClassFieldReader path) {
      return writer.write(path.getExpression());
    }
    throw new Obstacle("the variable " + variable.getIdentifier(), variable.getIdentifier());
  }
}
