package ruleboard.rules.drl;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import ruleboard.facts.RuleUsage;

/** Tells what each rule can read and write. */
public final class Usages {
  private final Map<String, List<String>> functions = new HashMap<>();

  private Usages(MergedPacks packs) {
    packs
        .functions()
        .forEach(
            (name, part) -> functions.put(name, Token.texts(part.file().tokensOf(part.descr()))));
    // A query is called as a function is.
    packs.rules().values().stream()
        .filter(rule -> rule.descr().isQuery())
        .forEach(query -> functions.put(query.rule().name(), query.conditionWords()));
  }

  /** Every rule that is in force, in the order that settles ties. */
  public static List<RuleUsage> of(MergedPacks packs) {
    Usages usages = new Usages(packs);
    return packs.rules().values().stream()
        .filter(rule -> !rule.descr().isQuery())
        .map(usages::of)
        .toList();
  }

  /** Some words, and after them those of each function that they call. */
  public static List<String> withCalled(MergedPacks packs, List<String> words) {
    return words.stream().anyMatch(packs.functions()::containsKey)
        ? new Usages(packs).withCalled(words)
        : words;
  }

  private RuleUsage of(WrittenRule rule) {
    return new RuleUsage(
        rule.rule(),
        patterns(rule.descr().getLhs()).map(PatternDescr::getObjectType).collect(toSet()),
        withCalled(rule.conditionWords()),
        withCalled(Token.texts(rule.consequence())));
  }

  private static Stream<PatternDescr> patterns(BaseDescr part) {
    if (part instanceof AndDescr || part instanceof OrDescr) {
      return ((ConditionalElementDescr) part).getDescrs().stream().flatMap(Usages::patterns);
    }
    return part instanceof PatternDescr pattern && pattern.getSource() == null
        ? Stream.of(pattern)
        : Stream.empty();
  }

  private List<String> withCalled(List<String> own) {
    List<String> words = new ArrayList<>(own);
    Set<String> called = new HashSet<>();
    for (int at = 0; at < words.size(); at++) {
      List<String> body = functions.get(words.get(at));
      if (body != null && called.add(words.get(at))) {
        words.addAll(body);
      }
    }
    return List.copyOf(words);
  }

  /**
   * Whether a rule waits for several answers, or for the last, so that each must outlast the wait
   * for the next.
   */
  public static boolean gathersAnswers(WrittenRule rule) {
    List<String> words = rule.conditionWords();
    long matched =
        patterns(rule.descr().getLhs())
            .filter(pattern -> pattern.getObjectType().equals("Answer"))
            .count();
    boolean counts =
        IntStream.range(0, words.size())
            .anyMatch(
                at ->
                    words.get(at).matches("collect|acc(umulate)?|forall")
                        && words.subList(at, Math.min(words.size(), at + 5)).contains("Answer"));
    boolean waits =
        Stream.of(List.of("not", "Question"), List.of("not", "(", "Question"))
            .anyMatch(phrase -> Collections.indexOfSubList(words, phrase) >= 0);
    return matched > 1 || counts || (matched == 1 && waits);
  }
}
