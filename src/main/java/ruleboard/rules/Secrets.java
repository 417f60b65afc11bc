package ruleboard.rules;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Lasting;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleUsage;
import ruleboard.facts.cards.Cards;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.state.DeclaredType;
import ruleboard.rules.state.Schema;

/** Which types of fact may be hidden, and where a rule's condition reads them. */
public final class Secrets {

  private final Schema schema;
  private final List<RuleUsage> usages;

  /** The types that are hidden, and those that one of these extends. */
  private final List<DeclaredType> types;

  /** The fields by which a rule can get from any fact to a hidden one. */
  private final List<String> waysIn;

  /** By rule, how many hidden facts a firing must have matched if it rests on no others. */
  private final Map<String, Long> needed = new ConcurrentHashMap<>();

  Secrets(Schema schema, List<RuleUsage> usages) {

    this.schema = schema;
    this.usages = usages;
    List<DeclaredType> hidden =
        schema.declaredTypes().stream().filter(type -> type.notes().seenBy() != null).toList();
    types =
        schema.declaredTypes().stream()
            .filter(
                type -> hidden.stream().anyMatch(each -> type.type().isAssignableFrom(each.type())))
            .toList();
    waysIn =
        schema.declaredTypes().stream()
            .flatMap(
                type ->
                    type.notes().fields().stream()
                        .filter(field -> types.stream().anyMatch(each -> type.holds(field, each))))
            .toList();
  }

  static boolean takesLuck(RuleUsage rule) {
    return rule.has("chance") || rule.has("Question", ".", "roll");
  }

  /**
   * The types that are hidden, and those that tools do not show whole and that a rule with luck
   * names.
   */
  Set<String> unknownToBots() {
    List<RuleUsage> lucky = usages.stream().filter(Secrets::takesLuck).toList();
    return schema.declaredTypes().stream()
        .filter(
            type ->
                type.notes().seenBy() != null
                    || (isUnshown(type) && lucky.stream().anyMatch(rule -> rule.has(type.key()))))
        .map(DeclaredType::key)
        .collect(toSet());
  }

  private static boolean isUnshown(DeclaredType type) {
    return type.notes().lasting()
        && (type.notes().bookkeeping() || !type.notes().bookkeepingFields().isEmpty());
  }

  /**
   * Whether a type is an author's fleeting one in a game with secrets. A rule can put anything that
   * it knows into such a fact, so nobody sees it.
   */
  boolean isWorking(@Nullable DeclaredType type) {
    return type != null && !type.notes().lasting() && type.notes().seenBy() == null && exist();
  }

  boolean exist() {
    return !types.isEmpty() || schema.hidesCards();
  }

  /**
   * Whether a firing rests on hidden facts besides those that it matched, as with {@code not},
   * {@code exists} or {@code accumulate}, or on the cards. Nobody can be said to see all of those.
   */
  boolean looksBeyond(Rule rule, List<Object> matched) {
    if (!exist()) {
      return false;
    }
    long held =
        matched.stream()
            .filter(fact -> mayBeHidden().anyMatch(type -> type.type().isInstance(fact)))
            .count();
    return needed.computeIfAbsent(rule.name(), this::neededBy) > held;
  }

  private long neededBy(String rule) {
    return usages.stream()
        .filter(usage -> usage.rule().name().equals(rule))
        .mapToLong(
            usage ->
                readsCards(usage) || waysIn.stream().anyMatch(usage::reads)
                    ? Long.MAX_VALUE
                    : patternsIn(usage))
        .sum();
  }

  /** Whether any rule of a phase reads a hidden fact, or a secret field of some built-in facts. */
  public boolean areReadIn(String phase, List<Lasting> builtIn) {
    List<String> fields =
        builtIn.stream()
            .flatMap(fact -> fact.describe().keySet().stream().filter(fact::isSecret))
            .toList();
    return usages.stream()
        .filter(usage -> phase.equals(usage.rule().phase()))
        .anyMatch(usage -> patternsIn(usage) > 0 || fields.stream().anyMatch(usage::reads));
  }

  /** Whether a rule has hidden cards at hand, and so may carry them into a fleeting fact. */
  boolean holdsCards(List<Object> matched) {
    return schema.hidesCards() && matched.stream().anyMatch(Cards.class::isInstance);
  }

  /** A rule that only binds the cards, to deal or move them, fires whatever they are. */
  private boolean readsCards(RuleUsage usage) {
    List<String> words = usage.condition();
    String type = Cards.class.getSimpleName();
    if (!schema.hidesCards() || !words.contains(type)) {
      return false;
    }
    int at = Collections.indexOfSubList(words, List.of(":", type, "(", ")"));
    return at < 1
        || Collections.frequency(words, type) > 1
        || Collections.frequency(words, words.get(at - 1)) > 1
        || usage.has("insert")
        || usage.has("insertLogical");
  }

  private long patternsIn(RuleUsage usage) {
    List<String> words = usage.condition();
    return IntStream.range(1, words.size())
        .filter(at -> words.get(at).equals("("))
        .mapToObj(at -> MergedPacks.asWritten(words.get(at - 1)))
        .filter(word -> mayBeHidden().anyMatch(type -> type.name().equals(word)))
        .count();
  }

  private Stream<DeclaredType> mayBeHidden() {
    return schema.declaredTypes().stream().filter(type -> types.contains(type) || isWorking(type));
  }
}
