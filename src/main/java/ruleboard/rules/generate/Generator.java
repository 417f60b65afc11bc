package ruleboard.rules.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.kie.memorycompiler.CompilationProblem;
import org.kie.memorycompiler.KieMemoryCompiler;
import org.kie.memorycompiler.resources.MemoryResourceReader;
import org.kie.memorycompiler.resources.MemoryResourceStore;
import ruleboard.board.BadInputException;
import ruleboard.facts.Chance;
import ruleboard.facts.Phase;
import ruleboard.facts.Settings;
import ruleboard.pack.PhaseSpec;
import ruleboard.rules.FastRules;
import ruleboard.rules.Firings;
import ruleboard.rules.GameConstants;
import ruleboard.rules.RuleEngine;
import ruleboard.rules.WorkingFacts;
import ruleboard.rules.cache.CachingCompiler;
import ruleboard.rules.cache.ClassCache;
import ruleboard.rules.compiled.CompiledRules;
import ruleboard.rules.compiled.GeneratedCode;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.drools.DroolsRules;
import ruleboard.rules.drools.RuleCompiler;
import ruleboard.rules.translate.Code;

/** Generates the second engine of one rulebook: all of its rules, or none. */
public final class Generator implements FastRules {
  private static final String NAME = "GeneratedRules";

  /**
   * A glance is a second copy of a rule's condition, which is too much code in a large rulebook.
   */
  private static final int MOST_RULES_WITH_GLANCES = 64;

  private final DroolsRules rules;

  public Generator(DroolsRules rules) {
    this.rules = rules;
  }

  @Override
  public RuleEngine.Factory generate() {
    Source source = new Source();
    List<PatternSlot> slots = write(source);
    List<Class<?>> classes = rules.schema().classes();
    int groups = rules.packs().rulebook().phases().size() + 1;
    new AgendaWriter(slots, groups, classes.indexOf(Phase.class), source).write();
    new ChangeWriter(slots, classes, source).write();
    return new CompiledRules(
        rules,
        slots.stream().map(PatternSlot::plan).toList(),
        source.constants(),
        compile(engine(source)));
  }

  private List<PatternSlot> write(Source source) {
    List<PatternSlot> slots = new ArrayList<>();
    Map<Integer, Deferral> deferrals = new TreeMap<>();
    List<BuiltRule> inOrder =
        rules.rules().stream()
            .sorted(
                Comparator.comparingInt(this::groupOf)
                    .thenComparing(
                        rule ->
                            rule.impl().isSalienceDynamic() ? 0 : rule.impl().getSalienceValue(),
                        Comparator.reverseOrder())
                    .thenComparingInt(rule -> rule.impl().getLoadOrder()))
            .toList();
    for (BuiltRule rule : inOrder) {
      try {
        Obstacles.refuse(rule);
        for (TerminalNode end : rules.alternativesOf(rule)) {
          ConditionWriter conditions = new ConditionWriter(rules, rule, source, end);
          RuleWriter writer =
              new RuleWriter(
                  slots.size(),
                  end.getSubRule().getChildren(),
                  conditions,
                  rule,
                  rules.schema(),
                  source);
          writer.deferral().ifPresent(deferral -> deferrals.put(slots.size(), deferral));
          slots.add(writer.write(groupOf(rule), inOrder.size() <= MOST_RULES_WITH_GLANCES));
        }
      } catch (Obstacle obstacle) {
        throw new BadInputException(List.of(obstacle.in(rule.written())));
      }
    }
    deferrals.forEach(
        (slot, deferral) ->
            deferral.writeGuard(
                slots.get(slot),
                slots,
                rules.schema().classes(),
                rules.packs().rulebook().phases().size(),
                source));
    return slots;
  }

  private int groupOf(BuiltRule rule) {
    List<String> phases = rules.packs().rulebook().phases().stream().map(PhaseSpec::name).toList();
    int group = phases.indexOf(rule.impl().getAgendaGroup());
    return group < 0 ? phases.size() : group;
  }

  private String engine(Source source) {
    String board = Code.nameOf(rules.packs().vocabulary().boardType());
    return String.join(
        "\n",
        "public final class %s extends %s {".formatted(NAME, GeneratedCode.class.getName()),
        "private %s board; private %s settings; private %s chance;"
            .formatted(board, Settings.class.getName(), Chance.class.getName()),
        "public %s(%s rules, %s facts, %s firings) { super(rules, facts, firings); }"
            .formatted(
                NAME,
                CompiledRules.class.getName(),
                WorkingFacts.class.getName(),
                Firings.class.getName()),
        "public void setGlobals(%s constants, %s luck) {"
            .formatted(GameConstants.class.getName(), Chance.class.getName()),
        "if (settings != constants.settings()) forgetSwitches();",
        "board = (%s) constants.board(); settings = constants.settings(); chance = luck; }"
            .formatted(board),
        source.members(),
        stubs(),
        "}");
  }

  /** The methods of {@code drools} that rules can reach only by naming it. */
  private static String stubs() {
    return Stream.of(GeneratedCode.class.getMethods())
        .filter(method -> Modifier.isAbstract(method.getModifiers()))
        .filter(method -> method.getDeclaringClass().isAssignableFrom(KnowledgeHelper.class))
        .map(
            method ->
                "public %s %s(%s) { throw unsupported(\"drools.%2$s\"); }"
                    .formatted(
                        method.getReturnType().getCanonicalName(),
                        method.getName(),
                        Stream.of(method.getParameters())
                            .map(each -> each.getType().getCanonicalName() + " " + each.getName())
                            .collect(joining(", "))))
        .distinct()
        .collect(joining("\n"));
  }

  private Class<?> compile(String engine) {
    String name = MergedPacks.PACKAGE + "." + NAME;
    String file = name.replace('.', '/') + ".java";
    MemoryResourceReader sources = new MemoryResourceReader();
    sources.add(file, ("package " + MergedPacks.PACKAGE + ";\n" + engine).getBytes(UTF_8));
    MemoryResourceStore classes = new MemoryResourceStore();
    synchronized (RuleCompiler.LOCK) {
      CompilationProblem[] errors =
          new CachingCompiler(rules.packs(), ClassCache.ofUser())
              .compile(new String[] {file}, sources, classes, rules.loader())
              .getErrors();
      if (errors.length > 0) {
        throw refusal(errors);
      }
    }
    KieMemoryCompiler.MemoryCompilerClassLoader loader =
        new KieMemoryCompiler.MemoryCompilerClassLoader(rules.loader());
    classes
        .getResources()
        .forEach(
            (path, code) ->
                loader.addCode(
                    path.asString().replaceFirst("\\.class$", "").replace('/', '.'), code));
    try {
      return loader.loadClass(name);
    } catch (ClassNotFoundException justMade) {
      throw new IllegalStateException(justMade);
    }
  }

  private BadInputException refusal(CompilationProblem[] errors) {
    boolean isTooLarge =
        Stream.of(errors)
            .anyMatch(
                error -> error.getMessage().matches("(?s).*(exceeding|Too many|too large).*"));
    return new BadInputException(
        rules.packs().rulebook().phases().get(0).location(),
        isTooLarge
            ? "these %,d rules are more than one generated class can hold, so only Drools can fire them"
                .formatted(rules.rules().size())
            : "the Java that was generated for these rules does not compile: "
                + errors[0].getMessage());
  }
}
