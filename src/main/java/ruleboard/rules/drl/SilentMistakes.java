package ruleboard.rules.drl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AttributeDescr;
import ruleboard.board.Problem;
import ruleboard.pack.PhaseSpec;
import ruleboard.text.NearWord;

/** Finds the mistakes that Drools would compile, and then pass over without a word. */
public final class SilentMistakes {
  /** A call that changes a fact, with the variable and getters that lead to it. */
  private static final Pattern CHANGE =
      Pattern.compile(
          "(?<![\\w$.])([\\w$]++)((?:\\s*+\\.\\s*+get\\w++\\(\\s*+\\))*+)\\s*+\\.\\s*+(set[A-Z]\\w*+|aim)\\s*+\\(");

  private static final Pattern NEXT_RULE = Pattern.compile("(?m)^[ \\t]*rule\\s+(?![=.(])");

  /** Each would make a result depend on the clock, or on where a session began. */
  private static final Map<String, String> UNSUPPORTED =
      Map.of(
          "ruleflow-group", "use agenda-group, with the name of a phase",
          "auto-focus", "a rule with no agenda-group fires in every phase",
          "lock-on-active", "match Phase( opening ), or use no-loop",
          "timer", "match the round or the register of the Phase",
          "duration", "match the round or the register of the Phase",
          "calendars", "match the round or the register of the Phase",
          "date-effective", "match the round or the register of the Phase",
          "date-expires", "match the round or the register of the Phase");

  private SilentMistakes() {}

  public static List<Problem> in(MergedPacks packs) {
    List<String> phases = packs.rulebook().phases().stream().map(PhaseSpec::name).toList();
    List<Problem> problems = new ArrayList<>();
    for (WrittenRule rule : packs.rules().values()) {
      unknownPhase(rule, phases).ifPresent(problems::add);
      for (AttributeDescr attribute : rule.descr().getAttributes().values()) {
        String advice = UNSUPPORTED.get(attribute.getName());
        if (advice != null) {
          problems.add(
              rule.file().error(attribute, attribute.getName() + " does not work here; " + advice));
        }
      }
      problems.addAll(missedChanges(rule));
    }
    return problems;
  }

  /** A rule that lacks its {@code end} swallows the next, which then seems to be bad Java. */
  public static List<Problem> missingEnds(MergedPacks packs) {
    List<Problem> problems = new ArrayList<>();
    for (WrittenRule rule : packs.rules().values()) {
      Matcher next = NEXT_RULE.matcher(rule.consequence());
      if (next.find()) {
        int line = rule.lineOfConsequence(next.start());
        problems.add(
            rule.file().errorAtWord(line, "rule", rule.title() + " needs an \"end\" before this"));
      }
    }
    return problems;
  }

  private static Optional<Problem> unknownPhase(WrittenRule rule, List<String> phases) {
    String phase = rule.rule().phase();
    if (phase == null || phases.contains(phase)) {
      return Optional.empty();
    }
    int line = requireNonNull(rule.descr().getAttributes().get("agenda-group")).getLine();
    String message =
        "the agenda group \"%s\" is no phase, so %s would never fire%s"
            .formatted(phase, rule.title(), NearWord.hint(phase, phases));
    return Optional.of(rule.file().errorAtWord(line, "\"" + phase, message));
  }

  private static List<Problem> missedChanges(WrittenRule rule) {
    String code = rule.consequence();
    List<Problem> problems = new ArrayList<>();
    Matcher change = CHANGE.matcher(code);
    while (change.find()) {
      String target = (change.group(1) + change.group(2)).replaceAll("\\s", "");
      String after = code.substring(change.end()).replaceAll("\\s", "");
      boolean announced =
          Stream.of("update", "modify", "delete", "retract")
              .anyMatch(verb -> after.contains(verb + "(" + target + ")"));
      if (!announced && isMatched(change.group(1), rule)) {
        String message =
            "the engine would miss this change to a fact; write modify( %s ) { %s( ... ) }"
                .formatted(target, change.group(3));
        problems.add(
            rule.file()
                .errorAtWord(
                    rule.lineOfConsequence(change.start()), change.group(1) + ".", message));
      }
    }
    return problems;
  }

  /** Whether a variable is bound in the condition, or is a local copy of one that is. */
  private static boolean isMatched(String variable, WrittenRule rule) {
    String name = "(?<![\\w$])" + Pattern.quote(variable);
    Matcher copy =
        Pattern.compile(name + "\\s*=\\s*([\\w$]+)(?:\\.get\\w+\\(\\s*\\))*\\s*;")
            .matcher(rule.consequence());
    String bound = copy.find() ? "(?<![\\w$])" + Pattern.quote(copy.group(1)) : name;
    return Pattern.compile(bound + "\\s*:").matcher(rule.condition()).find();
  }
}
