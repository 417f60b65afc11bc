package ruleboard.rules.dialect;

import java.util.Map;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.compiler.PackageRegistry;
import org.drools.compiler.rule.builder.ConsequenceBuilder;
import org.drools.compiler.rule.builder.EnabledBuilder;
import org.drools.compiler.rule.builder.PatternBuilder;
import org.drools.compiler.rule.builder.RuleBuildContext;
import org.drools.compiler.rule.builder.RuleClassBuilder;
import org.drools.compiler.rule.builder.RuleConditionBuilder;
import org.drools.compiler.rule.builder.SalienceBuilder;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.mvel.java.JavaDialect;
import org.drools.util.TypeResolver;
import org.jspecify.annotations.Nullable;
import org.kie.api.io.Resource;
import ruleboard.rules.translate.JavaText;

/** Drools' Java dialect, with our builders in the place of those that use MVEL or parse Java. */
final class RuleDialect extends JavaDialect {
  private final RuleBuilds builds;
  private final PatternBuilder patterns;
  private final Map<Class<?>, RuleConditionBuilder<?>> builders;

  RuleDialect(
      RuleBuilds builds,
      ClassLoader loader,
      KnowledgeBuilderConfigurationImpl options,
      PackageRegistry registry,
      InternalKnowledgePackage built) {
    super(loader, options, registry, built);
    this.builds = builds;
    try {
      // Drools has no option by which to give it another compiler.
      FieldUtils.writeField(this, "compiler", builds.compiler(), true);
    } catch (IllegalAccessException closed) {
      throw new IllegalStateException(closed);
    }
    patterns = new Patterns(builds);
    builders =
        Map.of(
            PatternDescr.class, patterns,
            FromDescr.class, builder(FromDescr.class, Sources::from),
            CollectDescr.class, builder(CollectDescr.class, Sources::collect),
            AccumulateDescr.class, builder(AccumulateDescr.class, Sources::accumulate),
            EvalDescr.class, builder(EvalDescr.class, Tests::eval),
            ForallDescr.class,
                builder(ForallDescr.class, (rule, all, before) -> Tests.forall(rule, all)));
  }

  /** Builds one part of a condition, given the pattern that it belongs to or follows. */
  private interface Part<T> {
    @Nullable RuleConditionElement build(RuleBuild rule, T descr, @Nullable Pattern pattern);
  }

  private <T extends BaseDescr> RuleConditionBuilder<BaseDescr> builder(
      Class<T> type, Part<T> part) {
    return new RuleConditionBuilder<>() {
      @Override
      public @Nullable RuleConditionElement build(RuleBuildContext context, BaseDescr descr) {
        return build(context, descr, null);
      }

      @Override
      public @Nullable RuleConditionElement build(
          RuleBuildContext context, BaseDescr descr, @Nullable Pattern pattern) {
        return part.build(builds.of(context), type.cast(descr), pattern);
      }
    };
  }

  @Override
  @SuppressWarnings("rawtypes") // As the method is declared.
  public RuleConditionBuilder<?> getBuilder(Class type) {
    return builders.containsKey(type) ? builders.get(type) : super.getBuilder(type);
  }

  @Override
  public PatternBuilder getPatternBuilder() {
    return patterns;
  }

  @Override
  public ConsequenceBuilder getConsequenceBuilder() {
    return (context, name) -> builds.of(context).consequence(name);
  }

  @Override
  public SalienceBuilder getSalienceBuilder() {
    return context -> builds.of(context).salience();
  }

  @Override
  public EnabledBuilder getEnabledBuilder() {
    return context -> builds.of(context).enabled();
  }

  @Override
  public RuleClassBuilder getRuleClassBuilder() {
    return context -> builds.of(context).finish();
  }

  @Override
  public void addFunction(FunctionDescr function, TypeResolver types, Resource file) {
    String written = function.getText();
    function.setText(JavaText.comparingValues(written));
    super.addFunction(function, types, file);
    function.setText(written);
  }
}
