package ruleboard.facts;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the code of a rule can read and write, with the functions that it calls. It is judged by
 * names, so it errs towards more.
 *
 * @param matches the types of fact that it needs one of
 * @param condition the tokens of its condition; a text keeps its quotes
 * @param consequence the tokens of its consequence
 */
public record RuleUsage(
    Rule rule, Set<String> matches, List<String> condition, List<String> consequence) {
  public boolean canFireIn(String phase) {
    return rule.phase() == null || rule.phase().equals(phase);
  }

  /** Whether it names a field, bare or by its getter. */
  public boolean reads(String field) {
    return has(field) || has(accessor("get", field)) || has(accessor("is", field));
  }

  public boolean writes(String field) {
    return has(accessor("set", field))
        || Stream.of("=", "+=", "-=", "*=", "/=", "++", "--")
            .anyMatch(sign -> count(consequence, field, sign) > 0);
  }

  /** Whether it does no more with the facts of a type than bind one and {@code modify} it. */
  public boolean onlyChanges(String type) {
    int at = Collections.indexOfSubList(condition, List.of(":", type, "(", ")"));
    if (has("drools") || has("kcontext") || has("Object", "(") || count(type) > (at > 0 ? 1 : 0)) {
      return false;
    }
    return at < 1
        || count(condition.get(at - 1)) == 1 + count("modify", "(", condition.get(at - 1), ")");
  }

  /** Whether some tokens follow each other anywhere in it. */
  public boolean has(String... tokens) {
    return count(tokens) > 0;
  }

  public int count(String... tokens) {
    return count(condition, tokens) + count(consequence, tokens);
  }

  private static int count(List<String> code, String... tokens) {
    List<String> wanted = List.of(tokens);
    int found = 0;
    for (int from = 0; from + tokens.length <= code.size(); from++) {
      found +=
          code.get(from).equals(tokens[0])
                  && code.subList(from, from + tokens.length).equals(wanted)
              ? 1
              : 0;
    }
    return found;
  }

  private static String accessor(String verb, String field) {
    return verb + Character.toUpperCase(field.charAt(0)) + field.substring(1);
  }
}
