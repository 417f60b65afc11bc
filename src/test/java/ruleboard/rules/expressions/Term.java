package ruleboard.rules.expressions;

import java.util.stream.Stream;

/**
 * One expression, as DRL has it inside a pattern and outside of one, and as plain Java.
 *
 * @param level how tightly its outermost operator binds, by Java's table
 */
record Term(String inside, String outside, String java, int level) {
  static final int CHOICE = 1;
  static final int OR = 2;
  static final int AND = 3;
  static final int BITS = 4;
  static final int EQUALITY = 7;
  static final int ORDER = 8;
  static final int SHIFT = 9;
  static final int SUM = 10;
  static final int PRODUCT = 11;
  static final int UNARY = 12;
  static final int ATOM = 13;

  static Term atom(String text) {
    return new Term(text, text, text, ATOM);
  }

  /** A field of the box at hand. Outside its pattern, a variable holds it. */
  static Term field(String name) {
    return new Term(name, "$" + name, "box." + name + "()", ATOM);
  }

  static Term of(int level, String format, Term... parts) {
    return of(level, format, format, parts);
  }

  static Term of(int level, String drl, String java, Term... parts) {
    return new Term(
        drl.formatted(Stream.of(parts).map(Term::inside).toArray()),
        drl.formatted(Stream.of(parts).map(Term::outside).toArray()),
        java.formatted(Stream.of(parts).map(Term::java).toArray()),
        level);
  }

  /** In brackets, if an operator of some level would otherwise take it apart. */
  Term under(int least) {
    return level < least ? of(ATOM, "( %s )", this) : this;
  }
}
