package ruleboard.rules.drl;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.drools.drl.parser.ParserError;
import org.drools.io.ByteArrayResource;
import org.kie.api.io.Resource;
import org.kie.api.io.ResourceType;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleFile;
import ruleboard.text.Lookalikes;
import ruleboard.text.SourceText;

/**
 * One DRL file, parsed but not compiled.
 *
 * @param code what was parsed: the file's text, with any name that clashes replaced
 */
public record ParsedFile(
    Pack pack,
    RuleFile file,
    SourceText code,
    List<Token> tokens,
    Resource resource,
    PackageDescr content) {
  private static final Pattern PARSER_PREFIX = Pattern.compile("^\\[ERR \\d+] Line -?\\d+:-?\\d+ ");

  /** Parses a file. If it has a syntax error, that is added to the problems. */
  static Optional<ParsedFile> parse(Pack pack, RuleFile file, String code, List<Problem> problems) {
    Resource resource = new ByteArrayResource(code.getBytes(StandardCharsets.UTF_8), "UTF-8");
    resource.setSourcePath(file.name()).setResourceType(ResourceType.DRL);
    DrlParser parser = new DrlParser();
    List<Token> tokens = Token.allOf(code);
    Masks masks = new Masks(code, tokens);
    try {
      // The parser misreads a last line that is a comment with no line end.
      PackageDescr content =
          requireNonNullElseGet(parser.parse(resource, masks.masked() + "\n"), PackageDescr::new);
      if (!parser.hasErrors()) {
        content.getRules().forEach(rule -> masks.restore(rule.getLhs()));
        return Optional.of(
            new ParsedFile(
                pack, file, new SourceText(file.name(), code), tokens, resource, content));
      }
    } catch (DroolsParserException unreadable) {
      if (!parser.hasErrors()) {
        problems.add(errorIn(file, 1, 1, "this is not DRL: " + unreadable.getMessage()));
        return Optional.empty();
      }
    }
    // What the parser says after its first error follows from that one.
    problems.add(slip(file).orElseGet(() -> syntaxError(file, parser.getErrors().get(0))));
    return Optional.empty();
  }

  /** An open bracket or a missing "end", which the parser notices only some lines further on. */
  private static Optional<Problem> slip(RuleFile file) {
    List<String> lines = WrittenRule.blanked(file.text()).lines().toList();
    Deque<Problem> open = new ArrayDeque<>();
    boolean inConsequence = false;
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      if (!open.isEmpty() && line.matches("\\s*(then|end)\\b.*")) {
        return Optional.of(open.getFirst());
      }
      if (inConsequence && line.matches("\\s*rule\\s+(?![=.(]).*")) {
        return Optional.of(
            errorIn(file, index + 1, 1, "the rule above needs an \"end\" before this"));
      }
      inConsequence =
          (inConsequence || line.matches(".*\\bthen\\b.*")) && !line.matches(".*\\bend\\s*");
      for (int column = 0; column < line.length(); column++) {
        if (line.charAt(column) == '(') {
          open.push(
              errorIn(file, index + 1, column + 1, "syntax error: this bracket is never closed"));
        } else if (line.charAt(column) == ')') {
          open.poll();
        }
      }
    }
    return Optional.empty();
  }

  private static Problem syntaxError(RuleFile file, DroolsError error) {
    String message = PARSER_PREFIX.matcher(error.getMessage()).replaceFirst("");
    int lines = (int) Math.max(1, file.text().lines().count());
    if (message.contains("'<eof>'") || !(error instanceof ParserError at) || at.getRow() < 1) {
      return errorIn(
          file, lines, 1, "the file ends too early; is an \"end\", a bracket or a quote missing?");
    }
    String plain =
        message.replaceFirst("mismatched input|no viable alternative at input", "did not expect");
    int row = Math.min(at.getRow(), lines);
    String line = file.text().lines().skip(Math.max(0, row - 1)).findFirst().orElse("");
    String hint = Lookalikes.hint(line);
    if (hint.isEmpty() && WrittenRule.blanked(line).matches(".*from.*\\?.*:.*")) {
      hint = "; a ? : needs brackets round it here";
    }
    String before = file.text().lines().skip(Math.max(0, row - 2)).findFirst().orElse("");
    if (hint.isEmpty()
        && line.strip().startsWith("(")
        && WrittenRule.blanked(before).matches(".*\\bfrom\\b.*")) {
      hint =
          "; a bracket right after a \"from\" is read as part of it, so put \"and\" before the bracket";
    }
    return errorIn(file, row, at.getCol() + 1, "syntax error: " + plain + hint);
  }

  private static Problem errorIn(RuleFile file, int line, int column, String message) {
    return Problem.error(new Location(file.name(), line, Math.max(1, column)), message)
        .withSourceLine(file.line(line));
  }

  public Problem error(int line, int column, String message) {
    return errorIn(file, line, column, message);
  }

  public Problem error(BaseDescr part, String message) {
    return error(Math.max(1, part.getLine()), part.getColumn() + 1, message);
  }

  /** An error at the first of a word on a line, or else at the line's first character. */
  public Problem errorAtWord(int line, String word, String message) {
    String text = file.line(line);
    int column = word.isEmpty() ? -1 : text.indexOf(word);
    return error(
        line, (column < 0 ? text.length() - text.stripLeading().length() : column) + 1, message);
  }

  Location locate(BaseDescr part) {
    return new Location(file.name(), part.getLine(), part.getColumn() + 1);
  }

  /** The whole lines that a part stands on. */
  public String linesOf(BaseDescr part) {
    return linesOf(file.text(), part);
  }

  /** The same of what was parsed. */
  String linesOfCode(BaseDescr part) {
    return linesOf(code.text(), part);
  }

  private static String linesOf(String text, BaseDescr part) {
    return text.lines()
        .skip(part.getLine() - 1L)
        .limit(Math.max(1, part.getEndLine() - part.getLine() + 1))
        .collect(joining("\n"));
  }

  /** The tokens that a part is written with. */
  public List<Token> tokensOf(BaseDescr part) {
    return tokens.stream()
        .filter(
            token ->
                token.offset() >= part.getStartCharacter()
                    && token.offset() < part.getEndCharacter())
        .toList();
  }

  public Problem error(Token token, String message) {
    Location place = code.locate(token.offset());
    return error(place.line(), place.column(), message);
  }

  public Problem warning(Token token, String message) {
    Problem error = error(token, message);
    return Problem.warning(error.location(), message).withSourceLine(error.sourceLine());
  }

  /** Its content with nothing added or taken out, as there is for compiling. */
  public PackageDescr asWritten() {
    return again().content();
  }

  /** A copy whose parts can be changed. */
  ParsedFile again() {
    return parse(pack, file, code.text(), new ArrayList<>()).orElseThrow();
  }
}
