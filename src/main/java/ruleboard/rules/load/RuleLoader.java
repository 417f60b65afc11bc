package ruleboard.rules.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.RuleUsage;
import ruleboard.pack.Pack;
import ruleboard.pack.Rulebook;
import ruleboard.rules.Rules;
import ruleboard.rules.drl.Doubts;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.Usages;
import ruleboard.rules.drools.DroolsRules;
import ruleboard.rules.drools.RuleCompiler;
import ruleboard.rules.generate.Generator;

/** Compiles rulebooks, and keeps the latest. */
public final class RuleLoader {
  private static final int MOST_CACHED = 32;

  /** The least recently used comes first. */
  private static final Map<Object, Rules> COMPILED = new LinkedHashMap<>(16, 0.75f, true);

  private static volatile boolean isCompiling;

  private static volatile Predicate<Path> mayRun = pack -> true;

  private RuleLoader() {}

  /** From now on this process refuses the packs on disk that do not pass a test. */
  public static void confineTo(Predicate<Path> trusted) {
    mayRun = trusted;
  }

  public static boolean isCompiling() {
    return isCompiling;
  }

  /** Compiles a rulebook, unless one with the same files, phases and rules has been already. */
  public static Rules load(Rulebook rulebook) {
    return explaining(rulebook, "");
  }

  /** The same, and the tests of one rule can also tell the values that they read. */
  public static synchronized Rules explaining(Rulebook rulebook, String rule) {
    for (Pack pack : rulebook.packs()) {
      if (pack.path() != null && !mayRun.test(pack.path())) {
        throw new BadInputException(
            Location.of(pack.path().toString()),
            "rules are code, and these lie outside the folders that the editor trusts");
      }
    }
    Object key =
        List.of(
            rule,
            rulebook.kit(),
            rulebook.terms(),
            rulebook.registers(),
            rulebook.cards().hasPiles(),
            rulebook.cards().hidesAny(),
            rulebook.packs().stream()
                .map(pack -> List.of(pack.name(), pack.files(), pack.saliences()))
                .toList(),
            rulebook.phases().stream().map(phase -> List.of(phase.name(), phase.runs())).toList(),
            Set.copyOf(rulebook.without().keySet()));
    Rules rules = COMPILED.get(key);
    if (rules == null) {
      isCompiling = true;
      try {
        rules = compile(rulebook, rule);
      } finally {
        isCompiling = false;
      }
      COMPILED.put(key, rules);
      if (COMPILED.size() > MOST_CACHED) {
        COMPILED.remove(COMPILED.keySet().iterator().next());
      }
    }
    return rules;
  }

  private static Rules compile(Rulebook rulebook, String explained) {
    WarmUp.await();
    MergedPacks packs = new MergedPacks(rulebook);
    List<RuleUsage> usages = Usages.of(packs);
    List<Problem> warnings = new ArrayList<>();
    DroolsRules drools = RuleCompiler.compile(packs, usages, explained, warnings);
    warnings.addAll(Doubts.in(packs, usages));
    return new Rules(
        packs, usages, List.copyOf(warnings), drools.schema(), drools, new Generator(drools));
  }
}
