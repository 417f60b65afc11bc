package ruleboard.rules.generate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.core.reteoo.RuleTerminalNode;
import org.kie.memorycompiler.JavaCompilerSettings;
import org.kie.memorycompiler.JavaConfiguration;
import org.kie.memorycompiler.KieMemoryCompiler;
import org.kie.memorycompiler.KieMemoryCompilerException;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.facts.Chance;
import ruleboard.facts.Settings;
import ruleboard.pack.PhaseSpec;
import ruleboard.rules.Engine;
import ruleboard.rules.FastRules;
import ruleboard.rules.compiled.CompiledEngine;
import ruleboard.rules.compiled.CompiledRules;
import ruleboard.rules.compiled.GeneratedCode;
import ruleboard.rules.compiled.Plan;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.drools.DroolsRules;
import ruleboard.rules.drools.RuleCompiler;

/** Generates the second engine of one rulebook: all of its rules, or none. */
public final class Generator implements FastRules {
  private static final String NAME = "GeneratedRules";

  private final DroolsRules rules;

  public Generator(DroolsRules rules) {
    this.rules = rules;
  }

  @Override
  public Optional<Problem> obstacle() {
    try {
      write(new Names(rules), new Source());
      return Optional.empty();
    } catch (BadInputException refused) {
      return Optional.of(refused.problems().get(0));
    }
  }

  @Override
  public Engine.Factory generate() {
    Names names = new Names(rules);
    Source source = new Source();
    List<Plan> plans = write(names, source);
    Class<?> type = compile(unit(names, source, plans.size()), names.loader());
    Object[] constants = source.constants();
    return new CompiledRules(
        rules,
        plans,
        source.probedBags(),
        engine -> {
          try {
            return (GeneratedCode) type.getConstructors()[0].newInstance(engine, constants);
          } catch (ReflectiveOperationException error) {
            throw new LinkageError("the generated rules cannot be made", error);
          }
        });
  }

  private List<Plan> write(Names names, Source source) {
    List<Plan> plans = new ArrayList<>();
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
        List<RuleTerminalNode> ends =
            Stream.of(
                    rules
                        .base()
                        .getReteooBuilder()
                        .getTerminalNodes(rule.impl().getFullyQualifiedName()))
                .map(RuleTerminalNode.class::cast)
                .sorted(Comparator.comparingInt(RuleTerminalNode::getId))
                .toList();
        for (RuleTerminalNode end : ends) {
          plans.add(
              new RuleWriter(rules, rule, names, source, new NetworkMasks(end))
                  .write("Matcher" + plans.size(), end.getSubRule(), groupOf(rule)));
        }
      } catch (Obstacle obstacle) {
        throw new BadInputException(List.of(obstacle.in(rule.written())));
      }
    }
    return plans;
  }

  private int groupOf(BuiltRule rule) {
    List<String> phases = rules.packs().rulebook().phases().stream().map(PhaseSpec::name).toList();
    int group = phases.indexOf(rule.impl().getAgendaGroup());
    return group < 0 ? phases.size() : group;
  }

  private String unit(Names names, Source source, int plans) {
    List<Class<?>> classes = rules.schema().classes();
    String board = Code.nameOf(requireNonNull(names.globals().get("board")));
    return String.join(
        "\n",
        "package " + MergedPacks.PACKAGE + ";",
        names.imports().collect(joining("\n")),
        "public final class %s extends %s {".formatted(NAME, GeneratedCode.class.getName()),
        "private final %s drools = this;".formatted(NAME),
        "private %s board; private %s settings; private %s chance;"
            .formatted(board, Settings.class.getName(), Chance.class.getName()),
        "public %s(%s engine, Object[] constants) { super(engine, constants); }"
            .formatted(NAME, CompiledEngine.class.getName()),
        "protected void setGlobals(Object b, %s s, %s c) { board = (%s) b; settings = s; chance = c; }"
            .formatted(Settings.class.getName(), Chance.class.getName(), board),
        "protected %s matcher(int index, %s plan) { switch (index) {"
            .formatted(ruleboard.rules.compiled.Matcher.class.getName(), Plan.class.getName()),
        IntStream.range(0, plans)
            .mapToObj("case %d: return new Matcher%1$d(plan);"::formatted)
            .collect(joining("\n")),
        "default: throw new IndexOutOfBoundsException(index); } }",
        "protected int bagOf(Object fact) { Class type = fact.getClass();",
        IntStream.range(0, classes.size())
            .mapToObj(
                bag ->
                    "if (type == %s.class) return %d;"
                        .formatted(classes.get(bag).getCanonicalName(), bag))
            .collect(joining("\n")),
        "return " + classes.size() + "; }",
        source.members(),
        stubs(),
        "}");
  }

  /** The methods of {@code drools} that rules can reach only by naming it. */
  private static String stubs() {
    return Stream.of(GeneratedCode.class.getMethods())
        .filter(method -> Modifier.isAbstract(method.getModifiers()))
        .map(
            method ->
                "public %s %s(%s) { throw unsupported(\"%2$s\"); }"
                    .formatted(
                        method.getReturnType().getCanonicalName(),
                        method.getName(),
                        Stream.of(method.getParameters())
                            .map(each -> each.getType().getCanonicalName() + " " + each.getName())
                            .collect(joining(", "))))
        .distinct()
        .collect(joining("\n"));
  }

  private Class<?> compile(String unit, ClassLoader parent) {
    String name = MergedPacks.PACKAGE + "." + NAME;
    JavaCompilerSettings settings = new JavaCompilerSettings();
    settings.setSourceVersion("17");
    settings.setTargetVersion("17");
    try {
      synchronized (RuleCompiler.LOCK) {
        Map<String, byte[]> classes =
            KieMemoryCompiler.compileNoLoad(
                Map.of(name, unit), parent, settings, JavaConfiguration.CompilerType.ECLIPSE);
        KieMemoryCompiler.MemoryCompilerClassLoader loader =
            new KieMemoryCompiler.MemoryCompilerClassLoader(parent);
        classes.forEach(loader::addCode);
        return loader.loadClass(name);
      }
    } catch (KieMemoryCompilerException | ClassNotFoundException error) {
      throw new BadInputException(
          rules.packs().rulebook().phases().get(0).location(),
          "the Java that was generated for these rules does not compile: "
              + String.valueOf(error.getMessage()).lines().findFirst().orElse(""));
    }
  }
}
