package ruleboard.rules.dialect;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.drl.ast.descr.BaseDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.drl.Mistake;
import ruleboard.rules.network.Binding;
import ruleboard.rules.translate.Scope;
import ruleboard.rules.translate.Translation;

/** The variables that can be seen at one point of a rule that is being built. */
final class Variables implements Scope {
  private final Map<String, Declaration> visible;
  private final @Nullable Pattern self;
  private final BiConsumer<String, Translation> binder;

  private Variables(
      Map<String, Declaration> visible,
      @Nullable Pattern self,
      BiConsumer<String, Translation> binder) {
    this.visible = visible;
    this.self = self;
    this.binder = binder;
  }

  /**
   * Outside any pattern's brackets. Takes the pattern whose source this is, which has no fact yet.
   */
  @SuppressWarnings("ReferenceEquality") // Two patterns may be alike.
  static Variables outside(RuleBuild rule, @Nullable Pattern fed) {
    Map<String, Declaration> visible = current(rule);
    visible.values().removeIf(variable -> variable.getPattern() == fed);
    return new Variables(visible, null, Variables::refuse);
  }

  /** Inside the brackets of a pattern. */
  static Variables inside(RuleBuild rule, Pattern pattern, BaseDescr constraint) {
    Map<String, Declaration> visible = current(rule);
    visible.putAll(pattern.getDeclarations());
    return new Variables(
        visible,
        pattern,
        (name, value) -> {
          if (visible.containsKey(name) || rule.names.globals().containsKey(name)) {
            throw new Mistake(
                name,
                "%s has a value already; give this another name, or compare with == %1$s"
                    .formatted(name));
          }
          visible.put(name, bind(rule, pattern, name, value, constraint));
        });
  }

  /** After the whole condition, or as much of it as comes before a named consequence. */
  static Variables ofMatch(RuleBuild rule, String consequence) {
    return new Variables(
        rule.context.getRule().getLhs().getInnerDeclarations(consequence), null, Variables::refuse);
  }

  static Declaration bind(
      RuleBuild rule, Pattern pattern, String name, Translation value, BaseDescr part) {
    Declaration variable = pattern.addDeclaration(name);
    variable.setReadAccessor(new Binding(rule.value(value, pattern, part)));
    rule.watches.bound(pattern, name, value.reads());
    return variable;
  }

  static Class<?> typeOf(Pattern pattern) {
    return ((ClassObjectType) pattern.getObjectType()).getClassType();
  }

  private static Map<String, Declaration> current(RuleBuild rule) {
    return rule.context.getDeclarationResolver().getDeclarations(rule.context.getRule());
  }

  private static void refuse(String name, Translation value) {
    throw new Mistake(name, "only a pattern can bind " + name);
  }

  /** These and those of an {@code accumulate}'s source. */
  Variables with(RuleConditionElement source) {
    Map<String, Declaration> more = new HashMap<>(visible);
    more.putAll(source.getOuterDeclarations());
    return new Variables(more, self, binder);
  }

  @Override
  public Optional<Class<?>> self() {
    return Optional.ofNullable(self).map(Variables::typeOf);
  }

  @Override
  public boolean watchesSelf() {
    return self != null && self.getSource() == null;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Two patterns may be alike.
  public Optional<Translation> variable(String name) {
    Declaration found = visible.get(name);
    if (found == null) {
      return Optional.empty();
    }
    boolean isOwn = found.getPattern() == self;
    if (found.getExtractor() instanceof Binding bound) {
      Translation value = bound.formula().body();
      return Optional.of(isOwn ? value : value.boundTo(name));
    }
    Class<?> type = requireNonNullElse(found.getDeclarationClass(), Object.class);
    return Optional.of(
        isOwn && found.isPatternDeclaration()
            ? Translation.self(type)
            : Translation.variable(name, type, !found.isPatternDeclaration()));
  }

  @Override
  public Collection<String> variableNames() {
    return visible.keySet();
  }

  @Override
  public void bind(String name, Translation value) {
    binder.accept(name, value);
  }
}
