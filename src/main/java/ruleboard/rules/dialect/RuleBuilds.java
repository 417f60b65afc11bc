package ruleboard.rules.dialect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.compiler.Dialect;
import org.drools.compiler.compiler.PackageRegistry;
import org.drools.compiler.rule.builder.RuleBuildContext;
import org.drools.mvel.java.JavaDialect;
import org.drools.mvel.java.JavaForMvelDialectConfiguration;
import org.drools.util.TypeResolver;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Problem;
import ruleboard.rules.cache.CachingCompiler;
import ruleboard.rules.cache.ClassCache;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drl.Usages;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.state.Schema;
import ruleboard.rules.translate.Names;

/** What our dialect learns of each rule while Drools compiles a rulebook. */
public final class RuleBuilds {
  private final MergedPacks packs;
  private final String explained;
  private final Function<InternalKnowledgePackage, Schema> schemas;
  private final Set<String> inMvel = new HashSet<>();
  private final Map<String, RuleBuild> byName = new HashMap<>();
  private final Map<String, Optional<Class<?>>> types = new HashMap<>();
  private final List<Problem> problems = new ArrayList<>();
  private @Nullable Schema schema;

  /** Takes what makes the schema, once the declared types have been compiled. */
  public RuleBuilds(
      MergedPacks packs, String explained, Function<InternalKnowledgePackage, Schema> schemas) {
    this.packs = packs;
    this.explained = explained;
    this.schemas = schemas;
    // Conditions mean the same in either dialect, so only a consequence is left to MVEL.
    packs
        .rules()
        .forEach(
            (name, rule) -> {
              if ("mvel".equals(rule.descr().getDialect())) {
                inMvel.add(name);
                rule.descr().getAttributes().remove("dialect");
              }
            });
  }

  /** Makes a builder use this dialect. */
  public void install(KnowledgeBuilderConfigurationImpl options) {
    JavaForMvelDialectConfiguration java =
        new JavaForMvelDialectConfiguration() {
          @Override
          public Dialect newDialect(
              ClassLoader loader,
              KnowledgeBuilderConfigurationImpl all,
              PackageRegistry registry,
              InternalKnowledgePackage built) {
            return new RuleDialect(RuleBuilds.this, loader, all, registry, built);
          }
        };
    java.init(options);
    options.addDialect(JavaDialect.ID, java);
  }

  CachingCompiler compiler() {
    return new CachingCompiler(packs, ClassCache.ofUser());
  }

  public List<Problem> problems() {
    return problems;
  }

  public Schema schema(InternalKnowledgePackage built) {
    if (schema == null) {
      schema = schemas.apply(built);
    }
    return schema;
  }

  public RuleBuild named(String rule) {
    return requireNonNull(byName.get(rule));
  }

  RuleBuild of(RuleBuildContext context) {
    return byName.computeIfAbsent(
        context.getRuleDescr().getName(),
        name -> {
          WrittenRule rule = requireNonNull(packs.rules().get(name));
          return new RuleBuild(
              context,
              rule,
              names(context),
              inFunctions(rule),
              inMvel.contains(name),
              name.equals(explained),
              problems::add);
        });
  }

  private List<String> inFunctions(WrittenRule rule) {
    List<String> own = Token.texts(rule.consequence());
    List<String> all = Usages.withCalled(packs, own);
    return all.subList(own.size(), all.size());
  }

  private Names names(RuleBuildContext context) {
    InternalKnowledgePackage built = context.getPkg();
    TypeResolver resolver = context.getDialect().getTypeResolver();
    return new Names(
        name -> types.computeIfAbsent(name, each -> resolve(resolver, each)),
        built.getImports().keySet(),
        built.getStaticImports(),
        packs.vocabulary().globals(),
        schema(built));
  }

  private static Optional<Class<?>> resolve(TypeResolver resolver, String name) {
    try {
      return Optional.of(resolver.resolveType(name));
    } catch (ClassNotFoundException | NoClassDefFoundError unknown) {
      return Optional.empty();
    }
  }
}
