package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * A rule, a query, a type or a function, as far as it is written. It is found by its first words
 * alone, so a file need not parse.
 *
 * @param keyword {@code rule}, {@code query}, {@code declare} or {@code function}
 * @param tokens from that keyword up to the next block
 */
public record Block(String keyword, Token nameToken, List<Token> tokens) {
  private static final Set<String> KEYWORDS = Set.of("rule", "query", "declare", "function");

  public static List<Block> allOf(String code) {
    List<Token> tokens = Token.allOf(code);
    int[] starts =
        IntStream.range(0, tokens.size() - 1).filter(at -> begins(code, tokens, at)).toArray();
    List<Block> blocks = new ArrayList<>();
    for (int index = 0; index < starts.length; index++) {
      List<Token> own =
          tokens.subList(
              starts[index], index + 1 < starts.length ? starts[index + 1] : tokens.size());
      String keyword = own.get(0).text();
      int name =
          keyword.equals("function")
              ? Token.texts(own).indexOf("(") - 1
              : Token.at(own, 1).equals("enum") ? 2 : 1;
      if (name > 0 && name < own.size()) {
        blocks.add(new Block(keyword, own.get(name), own));
      }
    }
    return blocks;
  }

  private static boolean begins(String code, List<Token> tokens, int at) {
    Token next = tokens.get(at + 1);
    return KEYWORDS.contains(tokens.get(at).text())
        && (next.isText() || next.isName())
        && (at == 0
            || Token.at(tokens, at - 1).matches("end|[};]")
            || code.substring(tokens.get(at - 1).end(), tokens.get(at).offset()).contains("\n"));
  }

  public String name() {
    return nameToken.isText()
        ? StringEscapeUtils.unescapeJava(nameToken.content())
        : nameToken.text();
  }

  public boolean isRule() {
    return keyword.equals("rule");
  }

  public int start() {
    return tokens.get(0).offset();
  }

  public int end() {
    return tokens.get(tokens.size() - 1).end();
  }

  /** The name of each field of a declared type, with the first word of its type. */
  public Map<Token, String> fields() {
    Map<Token, String> fields = new LinkedHashMap<>();
    for (int at = 2;
        keyword.equals("declare") && at < tokens.size();
        at = Token.after(tokens, at)) {
      if (tokens.get(at).isName() && Token.at(tokens, at + 1).equals(":")) {
        int last = at + 2;
        while (Token.at(tokens, last + 1).equals(".")) {
          last += 2;
        }
        fields.put(tokens.get(at), Token.at(tokens, last));
      }
    }
    return fields;
  }

  /** The name of the rule or the type that it extends. */
  public Optional<Token> parent() {
    return Token.at(tokens, 2).equals("extends") && tokens.size() > 3
        ? Optional.of(tokens.get(3))
        : Optional.empty();
  }
}
