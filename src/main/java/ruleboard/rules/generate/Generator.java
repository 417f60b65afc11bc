package ruleboard.rules.generate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.kie.memorycompiler.JavaCompilerSettings;
import org.kie.memorycompiler.JavaConfiguration;
import org.kie.memorycompiler.KieMemoryCompiler;
import org.kie.memorycompiler.KieMemoryCompilerException;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.facts.Chance;
import ruleboard.facts.Phase;
import ruleboard.facts.Settings;
import ruleboard.pack.PhaseSpec;
import ruleboard.rules.Engine;
import ruleboard.rules.FastRules;
import ruleboard.rules.Firings;
import ruleboard.rules.GameConstants;
import ruleboard.rules.WorkingFacts;
import ruleboard.rules.compiled.CompiledRules;
import ruleboard.rules.compiled.GeneratedCode;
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
    List<Slot> slots = write(names, source);
    List<Class<?>> classes = rules.schema().classes();
    int groups = rules.packs().rulebook().phases().size() + 1;
    new AgendaWriter(slots, groups, classes.indexOf(Phase.class), source).write();
    new ChangeWriter(slots, classes, source).write();
    return new CompiledRules(
        rules,
        slots.stream().map(Slot::plan).toList(),
        source.constants(),
        compile(Map.of(NAME, engine(names, source), Source.FUNCTIONS, source.functions()), names));
  }

  private List<Slot> write(Names names, Source source) {
    List<Slot> slots = new ArrayList<>();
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
          JavaCalls java = new JavaCalls(rule, names, source);
          ConditionWriter conditions =
              new ConditionWriter(rules, rule, names, java, source, new NetworkMasks(end));
          slots.add(
              new RuleWriter(slots.size(), end.getSubRule().getChildren(), conditions, java, source)
                  .write(groupOf(rule)));
        }
      } catch (Obstacle obstacle) {
        throw new BadInputException(List.of(obstacle.in(rule.written())));
      }
    }
    return slots;
  }

  private int groupOf(BuiltRule rule) {
    List<String> phases = rules.packs().rulebook().phases().stream().map(PhaseSpec::name).toList();
    int group = phases.indexOf(rule.impl().getAgendaGroup());
    return group < 0 ? phases.size() : group;
  }

  private String engine(Names names, Source source) {
    String board = Code.nameOf(requireNonNull(names.globals().get("board")));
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

  private Class<?> compile(Map<String, String> types, Names names) {
    ClassLoader parent = names.loader();
    String start =
        "package " + MergedPacks.PACKAGE + ";\n" + names.imports().collect(joining("\n"));
    Map<String, String> units = new HashMap<>();
    types.forEach((name, text) -> units.put(MergedPacks.PACKAGE + "." + name, start + text));
    JavaCompilerSettings settings = new JavaCompilerSettings();
    settings.setSourceVersion("17");
    settings.setTargetVersion("17");
    try {
      synchronized (RuleCompiler.LOCK) {
        Map<String, byte[]> classes =
            KieMemoryCompiler.compileNoLoad(
                units, parent, settings, JavaConfiguration.CompilerType.ECLIPSE);
        KieMemoryCompiler.MemoryCompilerClassLoader loader =
            new KieMemoryCompiler.MemoryCompilerClassLoader(parent);
        classes.forEach(loader::addCode);
        return loader.loadClass(MergedPacks.PACKAGE + "." + NAME);
      }
    } catch (KieMemoryCompilerException | ClassNotFoundException error) {
      throw new BadInputException(
          rules.packs().rulebook().phases().get(0).location(),
          "the Java that was generated for these rules does not compile: "
              + String.valueOf(error.getMessage()).lines().findFirst().orElse(""));
    }
  }
}
