package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.definition.type.FactType;
import ruleboard.facts.Rule;
import ruleboard.pack.Rulebook;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.WrittenRule;

/** A rulebook, compiled. It serves every board and every setting, on any number of threads. */
public final class Rules {
  private static final int MOST_CACHED = 32;

  /** The least recently used comes first. */
  private static final Map<Object, Rules> COMPILED = new LinkedHashMap<>(16, 0.75f, true);

  private final MergedPacks packs;
  private final KieBase base;
  private final Schedule schedule;
  private final Map<Class<?>, DeclaredType> typesByClass = new HashMap<>();
  private final Map<String, DeclaredType> typesByName = new HashMap<>();
  private final Set<String> logical = new HashSet<>();
  private final Set<String> openingOnly = new HashSet<>();
  private final Deque<Session> idle = new ConcurrentLinkedDeque<>();

  private Rules(Rulebook rulebook) {
    packs = new MergedPacks(rulebook);
    base = RuleCompiler.compile(packs);
    schedule = new Schedule(rulebook.phases());
    packs.types().forEach(this::register);
    packs.rules().values().stream()
        .filter(WrittenRule::insertsLogically)
        .forEach(rule -> logical.add(rule.rule().name()));
    packs.rules().values().stream()
        .filter(WrittenRule::openingOnly)
        .forEach(rule -> openingOnly.add(rule.rule().name()));
  }

  /** Compiles a rulebook, unless one with the same files, phases and rules has been already. */
  public static synchronized Rules of(Rulebook rulebook) {
    Object key =
        List.of(
            rulebook.model(),
            rulebook.packs().stream().map(pack -> List.of(pack.name(), pack.files())).toList(),
            rulebook.phases().stream().map(phase -> List.of(phase.name(), phase.runs())).toList(),
            Set.copyOf(rulebook.without().keySet()));
    Rules rules = COMPILED.get(key);
    if (rules == null) {
      rules = new Rules(rulebook);
      COMPILED.put(key, rules);
      if (COMPILED.size() > MOST_CACHED) {
        COMPILED.remove(COMPILED.keySet().iterator().next());
      }
    }
    return rules;
  }

  /** Every rule that is in force. Of two with one salience, the earlier fires first. */
  public List<Rule> list() {
    return packs.rules().values().stream()
        .filter(rule -> !rule.descr().isQuery())
        .map(WrittenRule::rule)
        .toList();
  }

  /** Whether a word is in a function, or in a rule that can fire in a phase. */
  public boolean mayRead(String phase, Pattern word) {
    Stream<String> ofRules =
        packs.rules().values().stream()
            .filter(rule -> rule.rule().phase() == null || phase.equals(rule.rule().phase()))
            .map(rule -> rule.condition() + rule.consequence());
    Stream<String> ofFunctions =
        packs.functions().values().stream().map(part -> part.descr().getBody());
    return Stream.concat(ofRules, ofFunctions).anyMatch(code -> word.matcher(code).find());
  }

  public Schedule schedule() {
    return schedule;
  }

  /** A session that holds a copy of a snapshot. Close it, so that it can be used again. */
  public Session open(GameConstants table, Snapshot from) {
    Session session = idle.pollFirst();
    if (session == null) {
      session = new Session(this, base);
    }
    session.load(table, from);
    return session;
  }

  void release(Session session) {
    idle.addFirst(session);
  }

  MergedPacks packs() {
    return packs;
  }

  WrittenRule written(String name) {
    return requireNonNull(packs.rules().get(name));
  }

  @Nullable DeclaredType typeOf(Object fact) {
    return typesByClass.get(fact.getClass());
  }

  DeclaredType typeNamed(String name) {
    return requireNonNull(typesByName.get(name));
  }

  boolean insertsLogically(String rule) {
    return !logical.isEmpty() && logical.contains(rule);
  }

  boolean isOpeningOnly(String rule) {
    return openingOnly.contains(rule);
  }

  private void register(String name, MergedPacks.Part<AbstractClassTypeDeclarationDescr> part) {
    FactType type = base.getFactType(MergedPacks.PACKAGE, name);
    if (type != null) {
      boolean lasting =
          part.descr().getAnnotationNames().stream().anyMatch("lasting"::equalsIgnoreCase);
      DeclaredType declared = new DeclaredType(type, part, lasting);
      typesByClass.put(type.getFactClass(), declared);
      typesByName.put(name, declared);
    }
  }
}
