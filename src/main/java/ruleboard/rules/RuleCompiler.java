package ruleboard.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.conf.ConstraintJittingThresholdOption;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.rules.drl.Imports;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.SilentMistakes;

/**
 * The one class that chooses how DRL is compiled. It uses drools-mvel's builder, because the
 * executable model compiles more slowly, runs no faster and loses the positions of errors.
 */
final class RuleCompiler {
  private RuleCompiler() {}

  // Drools' compilers share caches that are not thread-safe.
  static synchronized KieBase compile(MergedPacks packs) {
    List<Problem> problems = new ArrayList<>(SilentMistakes.missingEnds(packs));
    problems.addAll(Imports.unknownIn(packs));
    if (!problems.isEmpty()) {
      throw new BadInputException(problems);
    }
    problems.addAll(packs.problems());
    problems.addAll(SilentMistakes.in(packs));
    ClassLoader loader = RuleCompiler.class.getClassLoader();
    KnowledgeBuilderConfiguration options =
        KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, loader);
    options.setProperty("drools.dialect.java.compiler.lnglevel", "17");
    KnowledgeBuilderImpl builder = new KnowledgeBuilderImpl(options);
    CompileErrors errors = new CompileErrors(packs);
    try {
      builder.addPackage(packs.toPackage());
      problems.addAll(errors.locate(List.copyOf(builder.getErrors())));
      if (problems.isEmpty()) {
        KieBaseConfiguration baseOptions =
            RuleBaseFactory.newKnowledgeBaseConfiguration(null, loader);
        // Turn each constraint into bytecode at its first use, and not later on another thread.
        baseOptions.setOption(ConstraintJittingThresholdOption.get(0));
        InternalKnowledgeBase base = KnowledgeBaseFactory.newKnowledgeBase(baseOptions);
        base.addPackages(builder.getKnowledgePackages());
        return base;
      }
    } catch (RuntimeException | LinkageError crash) {
      problems.add(errors.locateCrash(crash));
    }
    throw new BadInputException(
        problems.stream()
            .distinct()
            .sorted(
                Comparator.comparing((Problem problem) -> problem.location().file())
                    .thenComparingInt(problem -> problem.location().line()))
            .toList());
  }
}
