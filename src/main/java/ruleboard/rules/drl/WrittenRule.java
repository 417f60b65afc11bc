package ruleboard.rules.drl;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.Rule;

/** A rule with its place in its file, for pointing into it. */
public record WrittenRule(Rule rule, RuleDescr descr, ParsedFile file, boolean openingOnly) {
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"");

  /** The lines that Drools' template puts between its offset and the consequence's text. */
  private static final int GENERATED_HEAD = 4;

  static WrittenRule of(RuleDescr descr, ParsedFile file, @Nullable WrittenRule replaced) {
    AttributeDescr group = descr.getAttributes().get("agenda-group");
    boolean grouped = group != null && !group.getValue().equals("MAIN");
    Rule rule =
        new Rule(
            descr.getName(),
            file.locate(descr),
            file.pack(),
            grouped ? requireNonNull(group).getValue() : null,
            file.linesOf(descr),
            replaced == null ? null : replaced.rule().location());
    return new WrittenRule(rule, descr, file, PhaseGuard.takeOpening(descr));
  }

  /** The code after {@code then}, with blanks in place of comments and strings. */
  public String consequence() {
    return blanked(Objects.toString(descr.getConsequence(), ""));
  }

  /** The lines up to {@code then}, with blanks in place of comments and strings. */
  public String condition() {
    int lines = Math.max(1, descr.getConsequenceLine() - descr.getLine() + 1);
    return blanked(rule.source().lines().limit(lines).collect(joining("\n")));
  }

  public boolean insertsLogically() {
    return consequence().contains("insertLogical");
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
}
