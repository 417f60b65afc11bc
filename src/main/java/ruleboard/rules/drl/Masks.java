package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.MVELExprDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/**
 * Hides the expressions of conditions from Drools' parser, which refuses some Java, such as a cast
 * to {@code double}. It reads a name in the place of each, and the text is put back afterwards.
 */
final class Masks {
  /** After these a bracket holds patterns, and after any other name expressions. */
  private static final Set<String> OF_STRUCTURE =
      Set.of(
          "when",
          "not",
          "exists",
          "and",
          "or",
          "forall",
          "collect",
          "accumulate",
          "acc",
          "groupby");

  /** After these it holds something else again. */
  private static final Set<String> LEFT_ALONE = Set.of("init", "action", "reverse", "result", "if");

  private static final Pattern MASK = Pattern.compile("\\$\\$(\\d+)\\s*");

  private final String code;
  private final List<Token> tokens;
  private final StringBuilder masked;
  private final List<String> hidden = new ArrayList<>();

  Masks(String code, List<Token> tokens) {
    this.code = code;
    this.tokens = tokens;
    masked = new StringBuilder(code);
    int when = -1;
    for (int at = 0; at < tokens.size(); at++) {
      if (Token.isKeyword(tokens, at, "then") && when >= 0) {
        structure(when + 1, at, false);
      }
      if (Token.isKeyword(tokens, at, "when")
          || Token.isKeyword(tokens, at, "then")
          || Token.isKeyword(tokens, at, "rule")) {
        when = word(at).equals("when") ? at : -1;
      }
    }
  }

  /** The code with every line and every other character where it was. */
  String masked() {
    return masked.toString();
  }

  /** Puts the expressions back into a part of a condition. */
  void restore(@Nullable BaseDescr part) {
    if (part instanceof ExprConstraintDescr constraint) {
      constraint.setExpression(restored(constraint.getExpression()));
    } else if (part instanceof EvalDescr eval) {
      eval.setContent(restored(String.valueOf(eval.getContent())));
    } else if (part instanceof FromDescr from) {
      from.setDataSource(new MVELExprDescr(restored(from.getExpression())));
    } else if (part instanceof PatternDescr pattern) {
      pattern.getDescrs().forEach(this::restore);
      restore(pattern.getSource());
    } else if (part instanceof CollectDescr collect) {
      restore(collect.getInputPattern());
    } else if (part instanceof AccumulateDescr sum) {
      restore(sum.getInput());
      sum.getFunctions()
          .forEach(call -> Arrays.setAll(call.getParams(), at -> restored(call.getParams()[at])));
    } else if (part instanceof ConditionalElementDescr group) {
      group.getDescrs().forEach(this::restore);
    }
  }

  private String restored(String text) {
    return MASK.matcher(text)
        .replaceAll(
            found -> Matcher.quoteReplacement(hidden.get(Integer.parseInt(found.group(1)))));
  }

  private void structure(int from, int end, boolean isAccumulate) {
    int sections = 0;
    for (int at = from; at < end; at = Token.after(tokens, at)) {
      String before = word(at - 1);
      int close = Token.after(tokens, at) - 1;
      if (isAccumulate && word(at).equals(";") && ++sections == 2) {
        expressions(at + 1, end);
        return;
      }
      if (!word(at).equals("(") || close >= end || word(at - 2).equals("@")) {
        continue;
      }
      boolean isCall = word(at - 2).equals(".");
      if (isCall
          || (tokens.get(at - 1).isName()
              && !OF_STRUCTURE.contains(before)
              && !LEFT_ALONE.contains(before))) {
        expressions(at + 1, close);
      } else if (!LEFT_ALONE.contains(before)) {
        structure(at + 1, close, before.startsWith("acc"));
      }
    }
  }

  private void expressions(int from, int end) {
    int start = from;
    for (int at = from; at <= end; at = at < end ? Token.after(tokens, at) : end + 1) {
      if (at == end || word(at).equals(",") || word(at).equals(";")) {
        if (at > start) {
          hide(tokens.get(start).offset(), tokens.get(at - 1).offset() + word(at - 1).length());
        }
        start = at + 1;
      }
    }
  }

  /** One that is shorter than its mask is plain enough for Drools, and a path is left to it. */
  private void hide(int from, int end) {
    String text = code.substring(from, end);
    String mask = "$$" + hidden.size();
    if (text.lines().findFirst().orElse("").length() > mask.length() && !Expression.isPath(text)) {
      hidden.add(text);
      for (int at = from; at < end; at++) {
        masked.setCharAt(
            at,
            at - from < mask.length()
                ? mask.charAt(at - from)
                : code.charAt(at) == '\n' ? '\n' : ' ');
      }
    }
  }

  private String word(int at) {
    return Token.at(tokens, at);
  }
}
