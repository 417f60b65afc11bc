package ruleboard.text.yaml;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import ruleboard.board.BadInputException;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;

/** Tells in plain words why a text is not YAML, and points to the slip behind the symptom. */
final class SyntaxErrors {
  /** A line that is a likely cause, with an empty group where the slip is. */
  private record Slip(Pattern line, String message) {
    Slip(String line, String message) {
      this(Pattern.compile(line), message);
    }
  }

  private static final String KEY = "[ -]*+[A-Za-z][\\w-]*+";
  private static final List<Slip> SLIPS =
      List.of(
          new Slip(" *+()```", "this line is a Markdown fence, not YAML; remove it"),
          new Slip(KEY + ":()\u00a0", "a no-break space follows the colon; use a plain space"),
          new Slip(KEY + "()\uff1a", "this is a full-width colon; write \": \""),
          new Slip(KEY + ":()[^\\s/]", "put a space after the colon"));
  private static final Pattern BLOCK_HEADER = Pattern.compile(KEY + ": ++\\|\\S*+\\s*+");

  private final Findings findings;
  private final TidiedYaml tidied;

  SyntaxErrors(Findings findings, TidiedYaml tidied) {
    this.findings = findings;
    this.tidied = tidied;
  }

  BadInputException explain(MarkedYAMLException error) {
    String problem = String.valueOf(error.getProblem());
    String context = String.valueOf(error.getContext());
    Mark found = error.getProblemMark();
    Mark opened = error.getContextMark() == null ? found : error.getContextMark();
    boolean ranOn = opened.getLine() < found.getLine();
    if (context.contains("flow sequence") && ranOn) {
      return findings.fatal(at(opened), "this \"[\" is not closed, or a comma is missing after it");
    }
    if (context.contains("flow mapping") && ranOn) {
      return findings.fatal(at(opened), "this \"{\" is not closed, or a comma is missing after it");
    }
    if (context.contains("quoted scalar")) {
      return problem.contains("escape")
          ? findings.fatal(
              at(found),
              problem.contains("/(47)")
                  ? "\"\\/\" is not read; write a plain /"
                  : "within double quotes, write a backslash as \\\\")
          : findings.fatal(at(opened), "this quote is not closed");
    }
    return context.contains("simple key")
        ? slipOr(
            at(opened), "expected \"key: value\"; check the colon, its space and the indentation")
        : slipOr(at(found), "this is not valid YAML: " + inPlainWords(problem));
  }

  /** The parser often notices a slip one line too late. */
  private BadInputException slipOr(int offset, String otherwise) {
    SourceText source = findings.source();
    int line = source.lineAt(offset);
    for (int near = Math.max(0, line - 1); near <= line; near++) {
      for (Slip slip : SLIPS) {
        Matcher start = slip.line().matcher(source.line(near));
        if (start.lookingAt()) {
          return findings.fatal(source.lineStart(near) + start.start(1), slip.message());
        }
      }
    }
    boolean unindented =
        line > 0
            && !source.line(line).startsWith(" ")
            && BLOCK_HEADER.matcher(source.line(line - 1)).matches();
    return findings.fatal(
        offset, unindented ? "indent the lines below \"|\" by two spaces" : otherwise);
  }

  private int at(Mark mark) {
    return tidied.originalOffset(mark.getIndex());
  }

  private static String inPlainWords(String problem) {
    if (problem.startsWith("mapping values are not allowed")) {
      return "a colon cannot stand here; check the line above and the indentation, or put a text"
          + " that holds \": \" in quotes";
    }
    if (problem.startsWith("expected <block end>") || problem.contains("<document start>")) {
      return "this does not fit with what is above it; check the indentation and the quotes";
    }
    return problem
        .replaceAll("\\p{Cc}", " ")
        .replaceAll("\\. \\(Do not use.*", "; put the text in quotes");
  }
}
