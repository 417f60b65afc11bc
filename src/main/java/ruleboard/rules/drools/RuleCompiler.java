package ruleboard.rules.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.TypeDeclaration;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.io.ByteArrayResource;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.facts.RuleUsage;
import ruleboard.rules.dialect.RuleBuild;
import ruleboard.rules.dialect.RuleBuilds;
import ruleboard.rules.drl.Imports;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.Mistake;
import ruleboard.rules.drl.SilentMistakes;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.network.Linker;
import ruleboard.rules.state.DeclaredType;
import ruleboard.rules.state.Schema;

/**
 * The one class that chooses how DRL is compiled. It uses drools-mvel's builder with our dialect,
 * because the executable model compiles more slowly and loses the positions of errors.
 */
public final class RuleCompiler {
  /** Drools' compilers share caches that are not thread-safe. */
  public static final Object LOCK = new Object();

  private RuleCompiler() {}

  /**
   * Compiles the rules.
   *
   * @param explained the rule, if any, whose tests can also tell the values that they read
   * @param problems takes the warnings
   * @throws BadInputException with every error
   */
  public static DroolsRules compile(
      MergedPacks packs, List<RuleUsage> usages, String explained, List<Problem> problems) {
    synchronized (LOCK) {
      return compileAlone(packs, usages, explained, problems);
    }
  }

  /** Compiles a function that is thrown away. */
  public static void rehearse() {
    String drl = "function int f( String s ) { return s.length(); }";
    synchronized (LOCK) {
      new KnowledgeBuilderImpl(options())
          .add(new ByteArrayResource(drl.getBytes(UTF_8)), ResourceType.DRL);
    }
  }

  private static KnowledgeBuilderConfiguration options() {
    ClassLoader loader = RuleCompiler.class.getClassLoader();
    KnowledgeBuilderConfiguration options =
        KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, loader);
    options.setProperty("drools.dialect.java.compiler.lnglevel", "17");
    options.setOption(ParallelRulesBuildThresholdOption.get(-1));
    return options;
  }

  private static DroolsRules compileAlone(
      MergedPacks packs, List<RuleUsage> usages, String explained, List<Problem> problems) {
    problems.addAll(SilentMistakes.missingEnds(packs));
    problems.addAll(Imports.unknownIn(packs));
    if (!problems.isEmpty()) {
      throw new BadInputException(problems);
    }
    problems.addAll(packs.problems());
    problems.addAll(SilentMistakes.in(packs));
    RuleBuilds builds = new RuleBuilds(packs, explained, built -> schema(packs, usages, built));
    KnowledgeBuilderConfiguration options = options();
    builds.install(options.as(KnowledgeBuilderConfigurationImpl.KEY));
    KnowledgeBuilderImpl builder = new KnowledgeBuilderImpl(options);
    CompileErrors errors = new CompileErrors(packs);
    try {
      builder.addPackage(packs.toPackage());
      problems.addAll(errors.locate(List.copyOf(builder.getErrors()), builds.problems()));
      if (problems.stream().noneMatch(Problem::isError)) {
        return build(packs, builds, builder);
      }
    } catch (BadInputException located) {
      problems.addAll(located.problems());
    } catch (RuntimeException | LinkageError crash) {
      problems.add(errors.locateCrash(crash));
    }
    throw new BadInputException(
        problems.stream()
            .filter(Problem::isError)
            .map(
                problem ->
                    Problem.error(problem.location(), MergedPacks.asWritten(problem.message()))
                        .withSourceLine(problem.sourceLine()))
            .distinct()
            .sorted(
                Comparator.comparing((Problem problem) -> problem.location().file())
                    .thenComparingInt(problem -> problem.location().line()))
            .toList());
  }

  private static DroolsRules build(
      MergedPacks packs, RuleBuilds builds, KnowledgeBuilderImpl builder) {
    InternalKnowledgePackage built = builder.getPackage(MergedPacks.PACKAGE);
    InternalKnowledgeBase base =
        KnowledgeBaseFactory.newKnowledgeBase(new BaseOptions(builder.getRootClassLoader()));
    List<BuiltRule> rules = new ArrayList<>();
    for (WrittenRule written : packs.rules().values()) {
      RuleImpl rule = built.getRule(written.rule().name());
      RuleBuild build = builds.named(rule.getName());
      rules.add(
          new BuiltRule(
              rules.size(),
              written,
              rule,
              build.hiddenReads(),
              rule.isNoLoop(),
              build.rewritten(),
              build.parts));
    }
    rules.forEach(Rewiring::apply);
    base.addPackages(builder.getKnowledgePackages());
    DroolsRules all = new DroolsRules(packs, builds.schema(built), base, rules);
    for (BuiltRule rule : rules) {
      builds.named(rule.impl().getName()).compiledIn(all.loader());
      try {
        all.alternativesOf(rule).forEach(Linker::link);
      } catch (Mistake mistake) {
        throw new BadInputException(List.of(mistake.in(rule.written())));
      }
    }
    return all;
  }

  private static Schema schema(
      MergedPacks packs, List<RuleUsage> usages, InternalKnowledgePackage built) {
    List<DeclaredType> declared = new ArrayList<>();
    packs
        .types()
        .forEach(
            (name, part) -> {
              // A declaration with an error has no class.
              Class<?> type =
                  Optional.ofNullable(built.getTypeDeclaration(name))
                      .<Class<?>>map(TypeDeclaration::getTypeClass)
                      .orElse(Object.class);
              if (!type.isEnum() && type.getPackageName().equals(MergedPacks.PACKAGE)) {
                declared.add(
                    new DeclaredType(
                        type,
                        requireNonNull(packs.notes().get(name)),
                        field -> usages.stream().anyMatch(rule -> rule.writes(field))));
              }
            });
    return new Schema(
        packs.builtInTypes().stream().filter(type -> !type.isInterface()).toList(),
        declared,
        packs.rulebook().terms(),
        packs.rulebook().cards().hidesAny());
  }
}
