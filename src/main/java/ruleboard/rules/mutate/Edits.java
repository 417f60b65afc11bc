package ruleboard.rules.mutate;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import ruleboard.facts.Mutant;
import ruleboard.pack.RuleFile;
import ruleboard.rules.drl.Token;
import ruleboard.text.SourceText;
import ruleboard.text.Texts;

/** The small mistakes that can be made in expressions and statements. */
final class Edits {
  private static final Map<String, String> OPPOSITE =
      Map.of("==", "!=", "!=", "==", "<", ">=", ">=", "<", ">", "<=", "<=", ">");
  private static final Map<String, String> OFF_BY_ONE =
      Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");
  private static final Pattern ENDS_OPERAND =
      Pattern.compile("[,;?:=()\\[\\]{}]|[-+*/]=|->|return|then|from");
  private static final Pattern NO_ACTION =
      Pattern.compile("if|else|for|while|do|switch|case|return|try|catch|finally|throw|final|end");
  private static final int WIDEST = 90;

  private final RuleFile file;
  private final SourceText source;
  private final List<Token> tokens;
  private final Set<String> refinements;
  private final Map<String, Mutant> byText = new LinkedHashMap<>();
  private String owner = "";
  private Mutant.Scope scope = Mutant.Scope.SHARED;
  private Span part = new Span(0, 0);

  Edits(RuleFile file, List<Token> tokens, Set<String> refinements) {
    this.file = file;
    this.tokens = tokens;
    this.refinements = refinements;
    source = new SourceText(file.name(), file.text());
  }

  /** Says where the next ones are made. */
  void within(String name, Mutant.Scope what, Span its) {
    owner = name;
    scope = what;
    part = its;
  }

  List<Mutant> all() {
    return byText.values().stream().sorted(Comparator.comparingInt(Mutant::from)).toList();
  }

  void inJava(Span code) {
    inExpression(code);
    for (int at = code.start(); at < code.end(); ) {
      int next = word(at).equals("(") ? Token.after(tokens, at) : at + 1;
      if ((at == code.start() || word(at - 1).matches("[;{})]|else")) && isAction(at)) {
        next = Math.max(next, dropAction(at, code.end()));
      }
      at = next;
    }
  }

  void inExpression(Span code) {
    for (int at = code.start(); at < code.end(); at++) {
      Span one = new Span(at, at + 1);
      String word = word(at);
      if (word.matches("0|[1-9]\\d{0,8}|\\d+\\.\\d+")) {
        replace(one, new BigDecimal(word).add(BigDecimal.ONE).toPlainString());
      } else if (OPPOSITE.containsKey(word) && !isOfType(at)) {
        replace(one, requireNonNull(OPPOSITE.get(word)));
        boolean isSameAsNextNumber = word.matches("<|>=") && word(at + 1).matches("\\d+");
        if (OFF_BY_ONE.containsKey(word) && !isSameAsNextNumber) {
          replace(one, OFF_BY_ONE.get(word));
        }
      } else if (word.equals("&&") || word.equals("||")) {
        dropOperands(at, code);
      } else if (word.equals(".")
          && refinements.contains(word(at + 1))
          && word(at + 2).equals("(")) {
        Span call = new Span(at, Token.after(tokens, at + 2));
        drop(call, call);
      }
    }
  }

  /** Drops one of the items between commas. */
  void dropItem(Span item) {
    drop(
        word(item.start() - 1).equals(",")
            ? new Span(item.start() - 1, item.end())
            : item.until(item.end() + (word(item.end()).equals(",") ? 1 : 0)),
        item);
  }

  /** Takes what goes, and the part of that which is worth naming. */
  void drop(Span gone, Span named) {
    add(gone, named, " ", "without " + shown(named));
  }

  void replace(Span old, String text) {
    String change =
        old.size() > 1
            ? oneLine(text) + " in place of " + shown(old)
            : "%s in place of %s"
                .formatted(beside(old.start(), text), beside(old.start(), word(old.start())));
    add(old, old, text, change);
  }

  /** A token in another form, with enough of its line to tell it from others there. */
  private String beside(int at, String text) {
    int start = at;
    int end = at + 1;
    if (OPPOSITE.containsKey(word(at))) {
      start = startOfOperand(at, "&&|\\|\\|", 0);
      end = endOfOperand(at, "&&|\\|\\|", tokens.size());
    } else if (OPPOSITE.containsKey(word(at - 1)) || word(at - 1).matches("[-+*/%]")) {
      start = startOfOperand(at, "&&|\\|\\|", 0);
    } else if (word(at - 1).matches("[(,]") && word(at + 1).matches("[),]")) {
      do {
        start = startOfOperand(start, "", 0) - 1;
      } while (word(start).equals(","));
      end = word(start).equals("(") ? Token.after(tokens, start) : end;
      start = word(start).equals("(") ? start - 1 : at;
    } else if (word(at - 1).matches("[?:=]")) {
      start = at - 1;
    }
    String before = file.text().substring(tokens.get(start).offset(), tokens.get(at).offset());
    String after = file.text().substring(endOf(at), endOf(end - 1));
    return oneLine(before + text + after);
  }

  private void dropOperands(int operator, Span code) {
    String looser = word(operator).equals("&&") ? "&&|\\|\\|" : "\\|\\|";
    int start = startOfOperand(operator, looser, code.start());
    int end = endOfOperand(operator, looser, code.end());
    if (start < operator && !word(start - 1).equals(word(operator))) {
      drop(new Span(start, operator + 1), new Span(start, operator + 1));
    }
    drop(new Span(operator, end), new Span(operator, end));
  }

  private int startOfOperand(int operator, String looser, int least) {
    int at = operator;
    for (int depth = 0; at > least; at--) {
      String word = word(at - 1);
      if (word.matches("[)\\]]")) {
        depth++;
      } else if (depth > 0) {
        depth -= word.matches("[(\\[]") ? 1 : 0;
      } else if (word.matches(looser) || ENDS_OPERAND.matcher(word).matches()) {
        break;
      }
    }
    return at;
  }

  private int endOfOperand(int operator, String looser, int most) {
    int at = operator + 1;
    while (at < most
        && !word(at).matches(looser)
        && (word(at).matches("[(\\[]") || !ENDS_OPERAND.matcher(word(at)).matches())) {
      at = Token.after(tokens, at);
    }
    return Math.min(at, most);
  }

  /** As in {@code List<Move>}, or in a shift. */
  private boolean isOfType(int at) {
    if (word(at).equals("<")) {
      return word(at - 1).matches("\\p{Lu}\\w*\\p{Ll}\\w*|<") || word(at + 1).equals("<");
    }
    return word(at).equals(">")
        && (word(at - 1).matches("\\p{Lu}\\w*\\p{Ll}\\w*|[<>?]") || word(at + 1).equals(">"));
  }

  /** A statement that is no declaration, and no control of others. */
  private boolean isAction(int at) {
    return tokens.get(at).isName()
        && !NO_ACTION.matcher(word(at)).matches()
        && !tokens.get(Math.min(at + 1, tokens.size() - 1)).isName()
        && !word(at + 1).equals("<")
        && !(word(at + 1).equals("[") && word(at + 2).equals("]"))
        && !isInArray(at);
  }

  private boolean isInArray(int at) {
    return word(at - 1).equals("{") && word(at - 2).matches("[=\\]]");
  }

  /** Gives where it ends. Of several changes in one {@code modify}, each goes by itself. */
  private int dropAction(int at, int most) {
    int block = Token.after(tokens, at + 1);
    if (word(at).equals("modify") && word(block).equals("{")) {
      int close = Token.after(tokens, block) - 1;
      int start = block + 1;
      for (int each = start;
          each <= close;
          each = each < close ? Token.after(tokens, each) : each + 1) {
        if (each == close && start == block + 1) {
          add(
              new Span(at, close + 1),
              new Span(at, close + 1),
              "{}",
              "without " + shown(new Span(at, close + 1)));
        } else if ((each == close || word(each).equals(",")) && each > start) {
          dropItem(new Span(start, each));
          start = each + 1;
        }
      }
      return close + 1;
    }
    int end = at;
    while (end < most && !word(end).equals(";")) {
      end = Token.after(tokens, end);
    }
    if (end < most) {
      add(new Span(at, end + 1), new Span(at, end), "{}", "without " + shown(new Span(at, end)));
    }
    return end;
  }

  private void add(Span old, Span named, String text, String change) {
    Mutant mutant =
        new Mutant(
            file.name(),
            source.lineAt(tokens.get(named.start()).offset()) + 1,
            owner,
            change,
            tokens.get(old.start()).offset(),
            endOf(old.end() - 1),
            text,
            scope,
            part.start(),
            Math.max(part.start(), part.end() - 1));
    byText.putIfAbsent(old + text, mutant);
  }

  private String shown(Span code) {
    return oneLine(file.text().substring(tokens.get(code.start()).offset(), endOf(code.end() - 1)));
  }

  private static String oneLine(String code) {
    return "`" + Texts.shortened(code.replaceAll("\\s+", " "), WIDEST) + "`";
  }

  private int endOf(int token) {
    return tokens.get(token).offset() + word(token).length();
  }

  private String word(int at) {
    return Token.at(tokens, at);
  }
}
