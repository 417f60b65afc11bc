package ruleboard.rules.mutate;

import org.drools.drl.ast.descr.BaseDescr;
import ruleboard.rules.drl.ParsedFile;

/** The tokens of a file from one index up to another, which is left out. */
record Span(int start, int end) {
  static Span of(ParsedFile file, BaseDescr part) {
    return new Span(
        countBefore(file, part.getStartCharacter()), countBefore(file, part.getEndCharacter()));
  }

  private static int countBefore(ParsedFile file, int offset) {
    return (int) file.tokens().stream().takeWhile(token -> token.offset() < offset).count();
  }

  Span from(int other) {
    return new Span(Math.min(other, end), end);
  }

  Span until(int other) {
    return new Span(start, other);
  }

  int size() {
    return end - start;
  }
}
