package ruleboard.rules.drl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.drools.drl.ast.descr.AttributeDescr;
import ruleboard.board.Problem;
import ruleboard.pack.PhaseSpec;
import ruleboard.text.NearWord;

/** Finds the mistakes that Drools would compile, and then pass over without a word. */
public final class SilentMistakes {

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
      problems.addAll(MissedChanges.in(rule, packs));
      otherPhaseThanParent(rule).ifPresent(problems::add);
    }
    packs.files().forEach(file -> problems.addAll(ForeignCalls.in(file)));
    return problems;
  }

  /** A rule that lacks its {@code end} swallows the next, which then seems to be bad Java. */
  public static List<Problem> missingEnds(MergedPacks packs) {
    List<Problem> problems = new ArrayList<>();
    for (WrittenRule rule : packs.rules().values()) {
      List<Token> code = rule.consequence();
      IntStream.range(0, code.size() - 1)
          .filter(at -> code.get(at).text().equals("rule") && code.get(at + 1).isText())
          .limit(1)
          .forEach(
              at ->
                  problems.add(
                      rule.file()
                          .error(code.get(at), rule.title() + " needs an \"end\" before this")));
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

  private static Optional<Problem> otherPhaseThanParent(WrittenRule rule) {
    String inherited = rule.parent() == null ? null : rule.parent().guardedPhase();
    if (inherited == null || inherited.equals(rule.guardedPhase())) {
      return Optional.empty();
    }
    return Optional.of(
        rule.file()
            .error(
                rule.descr(),
                "%s extends a rule of the phase %s, so it would never fire in another"
                    .formatted(rule.title(), inherited)));
  }
}
