package ruleboard.rules.network;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.apache.commons.lang3.ClassUtils;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.drl.Mistake;
import ruleboard.rules.translate.Formula;

/** A formula, and where one alternative of its rule has each of its variables. */
final class Reading {
  /**
   * @param isLocal whether its pattern's fact is not in the tuple yet
   */
  private record Variable(Declaration declaration, boolean isLocal, @Nullable Reading bound) {}

  private final Formula formula;
  private final Variable[] variables;
  private final Declaration[] handles;
  private final String[] globals;

  /**
   * Takes the variables that can be seen, and the pattern that is being matched.
   *
   * @throws Mistake if the alternative lacks one
   */
  Reading(Formula formula, Map<String, Declaration> scope, @Nullable Pattern local) {
    this.formula = formula;
    variables =
        formula.reads().variables().entrySet().stream()
            .map(each -> variable(each.getKey(), each.getValue(), scope, local))
            .toArray(Variable[]::new);
    handles = formula.handles().stream().map(scope::get).toArray(Declaration[]::new);
    globals = formula.reads().globals().keySet().toArray(String[]::new);
  }

  @SuppressWarnings("ReferenceEquality") // Two patterns may be alike.
  private static Variable variable(
      String name, Class<?> type, Map<String, Declaration> scope, @Nullable Pattern local) {
    Declaration found = scope.get(name);
    if (found == null) {
      throw new Mistake(name, name + " must have a value on every side of the or");
    }
    if (!ClassUtils.primitiveToWrapper(type)
        .isAssignableFrom(ClassUtils.primitiveToWrapper(found.getDeclarationClass()))) {
      throw new Mistake(
          name,
          "%s is of the type %s on one side of the or, and %s on another; give both one type, as in %1$s : (double) n"
              .formatted(name, type.getSimpleName(), found.getDeclarationClass().getSimpleName()));
    }
    return new Variable(
        found,
        found.getPattern() == local,
        found.getExtractor() instanceof Binding bound
            ? new Reading(bound.formula(), scope, local)
            : null);
  }

  /** Takes the fact of the pattern that is being matched, or for a consequence {@code drools}. */
  @Nullable Object value(
      @Nullable Object self, @Nullable BaseTuple tuple, @Nullable ValueResolver session) {
    return value(self, self, tuple, session);
  }

  private @Nullable Object value(
      @Nullable Object self,
      @Nullable Object local,
      @Nullable BaseTuple tuple,
      @Nullable ValueResolver session) {
    @Nullable Object[] values = new Object[variables.length + handles.length + globals.length];
    int at = 0;
    for (Variable variable : variables) {
      Declaration declaration = variable.declaration();
      Object fact = variable.isLocal() ? local : requireNonNull(tuple).get(declaration).getObject();
      Reading bound = variable.bound();
      values[at++] =
          bound == null
              ? declaration.getValue(session, fact)
              : bound.value(fact, local, tuple, session);
    }
    for (Declaration declaration : handles) {
      values[at++] =
          declaration.getPattern().getSource() == null
              ? requireNonNull(tuple).get(declaration)
              : null;
    }
    for (String global : globals) {
      values[at++] = requireNonNull(session).getGlobal(global);
    }
    return formula.run(self, values);
  }
}
