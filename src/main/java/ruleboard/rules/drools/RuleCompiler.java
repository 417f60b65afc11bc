package ruleboard.rules.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.io.ByteArrayResource;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.facts.RuleUsage;
import ruleboard.rules.drl.Imports;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.SilentMistakes;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.state.DeclaredType;
import ruleboard.rules.state.Schema;

/**
 * The one class that chooses how DRL is compiled. It uses drools-mvel's builder, because the
 * executable model compiles more slowly, runs no faster and loses the positions of errors.
 */
public final class RuleCompiler {
  /** Drools' compilers share caches that are not thread-safe. */
  public static final Object LOCK = new Object();

  private RuleCompiler() {}

  /**
   * Compiles the rules.
   *
   * @param problems takes the warnings
   * @throws BadInputException with every error
   */
  public static DroolsRules compile(
      MergedPacks packs, List<RuleUsage> usages, List<Problem> problems) {
    synchronized (LOCK) {
      return compileAlone(packs, usages, problems);
    }
  }

  /** Compiles a rule that is thrown away. */
  public static void rehearse() {
    String drl = "rule r when $s : String( length > 0 ) then delete( $s ); end";
    synchronized (LOCK) {
      newBuilder().add(new ByteArrayResource(drl.getBytes(UTF_8)), ResourceType.DRL);
    }
  }

  private static KnowledgeBuilderImpl newBuilder() {
    ClassLoader loader = RuleCompiler.class.getClassLoader();
    KnowledgeBuilderConfiguration options =
        KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, loader);
    options.setProperty("drools.dialect.java.compiler.lnglevel", "17");
    return new KnowledgeBuilderImpl(options);
  }

  private static DroolsRules compileAlone(
      MergedPacks packs, List<RuleUsage> usages, List<Problem> problems) {
    problems.addAll(SilentMistakes.missingEnds(packs));
    problems.addAll(Imports.unknownIn(packs));
    if (!problems.isEmpty()) {
      throw new BadInputException(problems);
    }
    problems.addAll(packs.problems());
    problems.addAll(SilentMistakes.in(packs));
    KnowledgeBuilderImpl builder = newBuilder();
    CompileErrors errors = new CompileErrors(packs);
    try {
      builder.addPackage(packs.toPackage());
      problems.addAll(errors.locate(List.copyOf(builder.getErrors())));
      if (problems.stream().noneMatch(Problem::isError)) {
        return build(packs, usages, builder);
      }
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
      MergedPacks packs, List<RuleUsage> usages, KnowledgeBuilderImpl builder) {
    InternalKnowledgePackage built = builder.getPackage(MergedPacks.PACKAGE);
    Schema schema = schema(packs, usages, built);
    InternalKnowledgeBase base =
        KnowledgeBaseFactory.newKnowledgeBase(new BaseOptions(builder.getRootClassLoader()));
    List<BuiltRule> rules = new ArrayList<>();
    for (WrittenRule written : packs.rules().values()) {
      RuleImpl rule = built.getRule(written.rule().name());
      rules.add(
          new BuiltRule(
              rules.size(), written, rule, HiddenReads.of(rule, written, schema), rule.isNoLoop()));
    }
    rules.forEach(rule -> Rewiring.apply(rule, schema));
    base.addPackages(builder.getKnowledgePackages());
    return new DroolsRules(packs, schema, base, rules);
  }

  private static Schema schema(
      MergedPacks packs, List<RuleUsage> usages, InternalKnowledgePackage built) {
    List<DeclaredType> declared = new ArrayList<>();
    packs
        .types()
        .forEach(
            (name, part) -> {
              Class<?> type = built.getTypeDeclaration(name).getTypeClass();
              if (!type.isEnum() && type.getPackageName().equals(MergedPacks.PACKAGE)) {
                declared.add(
                    new DeclaredType(
                        type,
                        requireNonNull(packs.notes().get(name)),
                        field -> usages.stream().anyMatch(rule -> rule.writes(field))));
              }
            });
    return new Schema(
        packs.vocabulary().types().stream().filter(type -> !type.isInterface()).toList(),
        declared,
        packs.rulebook().terms());
  }
}
