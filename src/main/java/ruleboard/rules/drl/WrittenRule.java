package ruleboard.rules.drl;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AttributeDescr;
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

  /** The lines that Drools' template puts between its offset and the consequence's text. */
  private static final int GENERATED_HEAD = 4;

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
    int then = words.contains("then") ? words.indexOf("then") : words.size();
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

  /** The line of the file on which a character of the consequence stands. */
  int lineOfConsequence(int index) {
    String text = Objects.toString(descr.getConsequence(), "");
    int start = rule.source().lastIndexOf(text.stripTrailing());
    return start < 0
        ? descr.getConsequenceLine() + lineEnds(text.substring(0, index))
        : descr.getLine()
            + lineEnds(rule.source().substring(0, start))
            + lineEnds(text.substring(0, index));
  }

  /** The line of the file for a line of the Java class that Drools generates, if it has one. */
  public OptionalInt lineOfGenerated(int generatedLine) {
    int within = generatedLine - descr.getConsequenceOffset() - GENERATED_HEAD;
    int line = lineOfConsequence(0) + within;
    return within >= 0 && line <= descr.getEndLine() ? OptionalInt.of(line) : OptionalInt.empty();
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
