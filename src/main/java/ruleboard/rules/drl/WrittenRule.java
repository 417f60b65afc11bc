package ruleboard.rules.drl;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleFaultException;

/**
 * A rule with its place in its file, for pointing into it.
 *
 * @param guardedPhase the phase whose {@code Phase} fact it must match, if any
 * @param condition its tokens between {@code when} and {@code then}
 * @param consequence its tokens from there on
 */
public record WrittenRule(
    Rule rule,
    RuleDescr descr,
    ParsedFile file,
    boolean openingOnly,
    @Nullable String guardedPhase,
    List<Token> condition,
    List<Token> consequence,
    @Nullable WrittenRule parent) {
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"");

  /** Takes a rule, whose condition already begins with that of its parent. */
  static WrittenRule of(
      RuleDescr descr, ParsedFile file, @Nullable Location replaces, @Nullable WrittenRule parent) {
    AttributeDescr group = descr.getAttributes().get("agenda-group");
    String phase = group == null || group.getValue().equals("MAIN") ? null : group.getValue();
    Rule rule =
        new Rule(
            descr.getName(),
            file.locate(descr),
            file.pack().name(),
            phase,
            file.linesOf(descr),
            replaces);
    List<Token> tokens = file.tokensOf(descr);
    List<String> words = Token.texts(tokens);
    int then =
        IntStream.range(0, tokens.size())
            .filter(at -> Token.isKeyword(tokens, at, "then"))
            .findFirst()
            .orElse(words.size());
    int when = words.subList(0, then).indexOf("when") + 1;
    return new WrittenRule(
        rule,
        descr,
        file,
        PhaseGuard.takeOpening(descr) || (parent != null && parent.openingOnly),
        phase == null && parent != null ? parent.guardedPhase : phase,
        tokens.subList(when, then),
        tokens.subList(then, tokens.size()),
        parent);
  }

  /** The words of its whole condition, which begins with its parent's. */
  public List<String> conditionWords() {
    List<String> own = Token.texts(condition);
    return parent == null
        ? own
        : Stream.concat(parent.conditionWords().stream(), own.stream()).toList();
  }

  /** The variables that its condition binds. */
  public Set<String> variables() {
    List<String> words = conditionWords();
    return IntStream.range(1, words.size())
        .filter(at -> words.get(at).equals(":") || words.get(at).equals(":="))
        .mapToObj(at -> words.get(at - 1))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  public boolean insertsLogically() {
    return Token.texts(consequence).contains("insertLogical");
  }

  /** The line of the file on which a consequence of it begins. */
  public int lineOfCode(String code) {
    int start = file.linesOfCode(descr).lastIndexOf(code.stripTrailing());
    return start < 0 || code.isBlank()
        ? descr.getEndLine()
        : descr.getLine() + lineEnds(file.linesOfCode(descr).substring(0, start));
  }

  /** The line of a part of it. What it has from the rule that it extends stands on its first. */
  public int lineOf(BaseDescr part) {
    return isOwn(part) ? part.getLine() : descr.getLine();
  }

  private boolean isOwn(BaseDescr part) {
    return part.getLine() >= descr.getLine() && part.getLine() <= descr.getEndLine();
  }

  /** The error of a mistake in a part of it, or of the rule that it extends. */
  public Problem locate(Mistake mistake, BaseDescr part) {
    return !isOwn(part) && parent != null
        ? parent.locate(mistake, part)
        : mistake.in(file, lineOf(part), Math.max(lineOf(part), part.getEndLine()));
  }

  /** The field that a variable is bound to, if it is just one. */
  public Optional<String> fieldOf(String variable) {
    List<String> words = conditionWords();
    int at = Collections.indexOfSubList(words, List.of(variable, ":"));
    return at >= 0 && at + 3 < words.size() && words.get(at + 3).matches("[,)]")
        ? Optional.of(words.get(at + 2))
        : Optional.empty();
  }

  /** The line of the file for a line of its Java class, if it has one. */
  public OptionalInt lineOfGenerated(int generatedLine) {
    int line = descr.getLine() + generatedLine - 1;
    return generatedLine > 0 && line <= descr.getEndLine()
        ? OptionalInt.of(line)
        : OptionalInt.empty();
  }

  /** An error at the first of some text in the rule, spaces apart, or else at the rule itself. */
  public Problem errorAt(String text, String message) {
    String wanted = text.replaceAll("\\s", "");
    List<String> lines = rule.source().lines().toList();
    for (int index = 1; index < lines.size() && !wanted.isEmpty(); index++) {
      if (lines.get(index).replaceAll("\\s", "").contains(wanted)) {
        return file.errorAtWord(descr.getLine() + index, text, message);
      }
    }
    return file.error(descr, message);
  }

  public boolean holds(Location place) {
    return place.file().equals(file.file().name())
        && place.line() >= descr.getLine()
        && place.line() <= descr.getEndLine();
  }

  /** How messages name it. */
  public String title() {
    return "the rule \"" + rule.name() + "\"";
  }

  private static int lineEnds(String text) {
    return (int) text.chars().filter(character -> character == '\n').count();
  }

  static String blanked(String code) {
    return COMMENT_OR_STRING
        .matcher(code)
        .replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
  }

  /** The fault of a rule in the question that it asks. */
  public RuleFaultException faultInAsking(String what) {
    return new RuleFaultException(rule(), errorAt("Question.", title() + " " + what));
  }
}
