package ruleboard.rules.drl;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
}
