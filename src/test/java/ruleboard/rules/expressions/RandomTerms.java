package ruleboard.rules.expressions;

import static ruleboard.rules.expressions.Term.AND;
import static ruleboard.rules.expressions.Term.ATOM;
import static ruleboard.rules.expressions.Term.BITS;
import static ruleboard.rules.expressions.Term.CHOICE;
import static ruleboard.rules.expressions.Term.EQUALITY;
import static ruleboard.rules.expressions.Term.OR;
import static ruleboard.rules.expressions.Term.ORDER;
import static ruleboard.rules.expressions.Term.PRODUCT;
import static ruleboard.rules.expressions.Term.SHIFT;
import static ruleboard.rules.expressions.Term.SUM;
import static ruleboard.rules.expressions.Term.UNARY;
import static ruleboard.rules.expressions.Term.atom;
import static ruleboard.rules.expressions.Term.field;
import static ruleboard.rules.expressions.Term.of;

import java.util.Random;

/** Writes random expressions that Java can type, with no more brackets than it needs. */
final class RandomTerms {
  private final Random random;

  RandomTerms(Random random) {
    this.random = random;
  }

  Term anything(int depth) {
    return switch (random.nextInt(4)) {
      case 0 -> truth(depth);
      case 1 -> text(depth);
      default -> number(depth);
    };
  }

  Term truth(int depth) {
    if (depth == 0) {
      return any(field("flag"), atom("true"), atom("false"));
    }
    int less = depth - 1;
    return switch (random.nextInt(16)) {
      case 0, 1 -> binary(OR, truth(less), "||", truth(less));
      case 2, 3 -> binary(AND, truth(less), "&&", truth(less));
      case 4 -> of(UNARY, "!%s", truth(less).under(ATOM));
      case 5 -> choice(truth(less), truth(less), truth(less));
      case 6 -> same(orNull(text(less), "note"), orNull(text(less), "note"));
      case 7 ->
          same(orNull(number(less), "maybe"), any(number(less), field("exact"), field("thing")));
      case 8 -> same(truth(less), truth(less));
      case 9 -> among(number(less), number(0), number(less));
      case 10 -> among(text(less), text(0), text(0));
      case 11 ->
          of(
              ATOM,
              "%s.%s( %s )",
              text(less).under(ATOM),
              atom(any("equals", "startsWith", "contains")),
              text(less));
      case 12 ->
          of(ORDER, "%s contains %s", "holds( %s, %s )", field("items"), number(less).under(SHIFT));
      case 13 -> same(number(less), number(less));
      default -> order(number(less), random.nextInt(6) == 0 ? field("exact") : number(less));
    };
  }

  Term number(int depth) {
    if (depth == 0) {
      return random.nextBoolean()
          ? whole(0)
          : any(
              field("big"),
              field("ratio"),
              field("share"),
              atom("1.5"),
              atom("2.0"),
              atom("0.5f"),
              atom("3L"),
              atom("9007199254740993L"),
              atom("1e-1"));
    }
    int less = depth - 1;
    return switch (random.nextInt(10)) {
      case 0, 1 -> binary(SUM, number(less), any("+", "-"), number(less));
      case 2, 3 -> binary(PRODUCT, number(less), any("*", "/", "%%"), number(less));
      case 4 -> choice(truth(less), number(less), number(less));
      case 5 ->
          of(ATOM, any("Math.max( %s, %s )", "Math.min( %s, %s )"), number(less), number(less));
      case 6 -> of(UNARY, any("-%s", "(double) %s", "(long) %s"), number(less).under(ATOM));
      default -> whole(depth);
    };
  }

  /** An {@code int}. */
  Term whole(int depth) {
    if (depth == 0) {
      return random.nextInt(40) == 0
          ? field("maybe")
          : any(field("n"), field("m"), atom("$k"), atom("1"), atom("2"), atom("7"), atom("20"));
    }
    int less = depth - 1;
    return switch (random.nextInt(12)) {
      case 0, 1 -> binary(SUM, whole(less), any("+", "-"), whole(less));
      case 2, 3 -> binary(PRODUCT, whole(less), any("*", "/", "%%"), whole(less));
      case 4 -> choice(truth(less), whole(less), whole(less));
      case 5 -> of(ATOM, "%s.length()", text(less).under(ATOM));
      case 6 -> of(ATOM, any("twice( %s )", "Math.abs( %s )"), whole(less));
      case 7 -> of(UNARY, "(int) %s", binary(PRODUCT, number(less), "*", atom("1")).under(ATOM));
      case 8 ->
          binary(
              BITS,
              whole(less),
              "|",
              binary(SHIFT, whole(less), any("<<", ">>", ">>>"), atom("1")));
      case 9 -> of(ATOM, "%s.size()", field("items"));
      default -> whole(0);
    };
  }

  Term text(int depth) {
    if (depth == 0) {
      return random.nextInt(40) == 0
          ? field("note")
          : any(
              field("word"),
              field("word"),
              atom("$w"),
              atom("\"roll\""),
              atom("\"hold\""),
              atom("\"4\""),
              atom("\"a ? b : c\""));
    }
    int less = depth - 1;
    return switch (random.nextInt(7)) {
      case 0 -> binary(SUM, text(less), "+", anything(less));
      case 1 -> binary(SUM, number(less), "+", text(less));
      case 2, 3 -> choice(truth(less), text(less), text(less));
      case 4 ->
          of(
              ATOM,
              any("%s.toUpperCase()", "%s.substring( 1 )", "%s.trim()"),
              text(less).under(ATOM));
      default -> text(0);
    };
  }

  private Term orNull(Term usual, String nullable) {
    return any(usual, usual, usual, field(nullable), atom("null"));
  }

  private Term same(Term left, Term right) {
    boolean equal = random.nextBoolean();
    return of(
        EQUALITY,
        equal ? "%s == %s" : "%s != %s",
        equal ? "same( %s, %s )" : "!same( %s, %s )",
        left.under(EQUALITY),
        right.under(ORDER));
  }

  private Term order(Term left, Term right) {
    String sign = any("<", "<=", ">", ">=");
    return of(
        ORDER,
        "%s " + sign + " %s",
        "order( %s, %s ) " + sign + " 0",
        left.under(SHIFT),
        right.under(SHIFT));
  }

  private Term among(Term value, Term one, Term other) {
    boolean in = random.nextBoolean();
    return of(
        ORDER,
        in ? "%s in ( %s, %s )" : "%s not in ( %s, %s )",
        (in ? "" : "!") + "( same( %s, %s ) || same( %1$s, %3$s ) )",
        value.under(SHIFT),
        one,
        other);
  }

  private static Term choice(Term test, Term then, Term otherwise) {
    return of(CHOICE, "%s ? %s : %s", test.under(OR), then, otherwise);
  }

  private Term binary(int level, Term left, String operator, Term right) {
    Term all = of(level, "%s " + operator + " %s", left.under(level), right.under(level + 1));
    return all.under(random.nextInt(8) == 0 ? ATOM : level);
  }

  @SafeVarargs
  private <T> T any(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
