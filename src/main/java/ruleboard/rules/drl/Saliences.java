package ruleboard.rules.drl;

import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.drools.drl.ast.descr.AttributeDescr;
import ruleboard.board.Problem;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Scalars;

/** Puts numbers in place of the names that packs give saliences. */
final class Saliences {
  private Saliences() {}

  /** Drools would work a name out anew for every match, as it does a salience with a variable. */
  static void resolve(WrittenRule rule, List<Problem> problems) {
    AttributeDescr salience = rule.descr().getAttributes().get("salience");
    if (salience == null) {
      return;
    }
    Map<String, Integer> named = rule.file().pack().saliences();
    int sum = 0;
    int sign = 1;
    List<String> words = Token.texts(Token.allOf(salience.getValue()));
    boolean bracketed = words.get(0).equals("(");
    for (String word : bracketed ? words.subList(1, words.size() - 1) : words) {
      Integer value = named.getOrDefault(word, Scalars.number(word).orElse(null));
      if (value != null) {
        sum += sign * value;
      } else if (word.equals("+") || word.equals("-")) {
        sign = word.equals("+") ? 1 : -1;
      } else {
        if (word.matches("[A-Z][A-Z0-9_]*")
            && !rule.variables().contains(word)
            && !words.contains(".")) {
          problems.add(
              rule.file()
                  .errorAtWord(
                      salience.getLine(),
                      word,
                      "no pack.yaml names the salience "
                          + word
                          + NearWord.hint(word, new TreeSet<>(named.keySet()))));
          salience.setValue("0");
        }
        return;
      }
    }
    salience.setValue(Integer.toString(sum));
  }
}
