package ruleboard.rules.translate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.drl.Members;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.WrittenRule;

/**
 * The Java class of one rule. Its first line is the rule's first, and each method stands as far
 * below that as its DRL does, so an error or a stack trace tells the line.
 */
public final class RuleClass {
  private final WrittenRule rule;
  private final List<String> settersInFunctions;
  private final List<Formula> formulas = new ArrayList<>();
  private final List<String> constants = new ArrayList<>();
  private @Nullable ClassLoader loader;
  private @Nullable RuleCode code;

  /** Takes the words of the functions that the rule's consequence calls. */
  public RuleClass(WrittenRule rule, List<String> inFunctions) {
    this.rule = rule;
    settersInFunctions = inFunctions.stream().filter(Members::isSetter).toList();
  }

  /** Adds the method for an expression, which is given a fact at hand of some type. */
  public Formula add(Translation expression, Class<?> self, int line) {
    return add(expression, self, List.of(), line);
  }

  Formula consequence(String statements, Reads reads, List<String> handles, int line) {
    return add(
        new Translation(Code.of(void.class, "%s", statements), reads),
        KnowledgeHelper.class,
        handles,
        line);
  }

  private Formula add(Translation body, Class<?> self, List<String> handles, int line) {
    Formula formula = new Formula(this, formulas.size(), body, self, handles, line);
    formulas.add(formula);
    return formula;
  }

  /** Adds a constant, and gives its name. */
  String constant(String type, String value) {
    String name = "constant$" + constants.size();
    constants.add("private static final %s %s = %s;".formatted(type, name, value));
    return name;
  }

  List<String> settersInFunctions() {
    return settersInFunctions;
  }

  String name() {
    return MergedPacks.PACKAGE + "." + rule.descr().getClassName();
  }

  /** Takes the further members that Drools has written. */
  public String source(Names names, List<String> members) {
    StringBuilder java = new StringBuilder("package " + MergedPacks.PACKAGE + "; ");
    names.imports().forEach(name -> java.append("import ").append(name).append("; "));
    names.staticImports().forEach(name -> java.append("import static ").append(name).append("; "));
    java.append(
        "public class %s implements %s { "
            .formatted(rule.descr().getClassName(), RuleCode.class.getName()));
    constants.forEach(java::append);
    java.append(
        "public Object run(int formula, Object self, Object[] values) throws Exception { switch (formula) { ");
    formulas.forEach(formula -> java.append(formula.dispatch()));
    java.append(" default: return null; } } ");
    int line = rule.descr().getLine();
    for (Formula formula :
        formulas.stream().sorted(Comparator.comparingInt(Formula::line)).toList()) {
      String method = "\n".repeat(Math.max(0, formula.line() - line)) + formula.declaration();
      line += (int) method.chars().filter(each -> each == '\n').count();
      java.append(method);
    }
    // Beyond the rule's end, so that no error in them is laid at one of its lines.
    java.append(
        members.isEmpty() ? "" : "\n".repeat(Math.max(0, rule.descr().getEndLine() - line) + 1));
    // The compiler gives a last line with no end the number of the one before.
    return java + String.join("\n", members) + "\n}\n";
  }

  /** Says where the class is, once it has been compiled. It is loaded when it is first needed. */
  public void compiledIn(ClassLoader compiled) {
    loader = compiled;
  }

  RuleCode code() throws ReflectiveOperationException {
    RuleCode loaded = code;
    if (loaded == null) {
      // It has no fields, so two threads may each make one.
      loaded = (RuleCode) requireNonNull(loader).loadClass(name()).getConstructor().newInstance();
      code = loaded;
    }
    return loaded;
  }
}
