package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Problem;
import ruleboard.facts.Phase;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.RuleUsage;
import ruleboard.facts.cards.Cards;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.PhaseSpec;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.SoleCall;
import ruleboard.rules.drl.Usages;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.state.DeclaredType;
import ruleboard.rules.state.Schema;
import ruleboard.rules.state.Snapshot;
import ruleboard.text.Findings;

/** A rulebook, compiled. It serves every board and every setting, on any number of threads. */
public final class Rules {
  private final MergedPacks packs;
  private final List<WrittenRule> written;
  private final List<RuleUsage> usages;
  private final List<Problem> warnings;
  private final Schema schema;
  private final Schedule schedule;
  private final Engines engines;
  private final RuleEngine.Factory reference;
  private final boolean[] interruptible;
  private final boolean[] keepsAnswers;
  private final Map<String, Integer> answered = new HashMap<>();
  private final boolean[] matchHoldings;
  private final boolean[] deferrable;
  private final int slotOfTurn;
  private final int groupOfNever;
  private final boolean readsRound;
  private final Secrets secrets;
  private final boolean readsCards;
  private final Set<String> secretTypes;
  private final boolean hasSecrets;
  private final boolean hasLuck;
  private final boolean firesBetweenPhases;

  private volatile @Nullable RuleFaultException runaway;

  public Rules(
      MergedPacks packs,
      List<RuleUsage> usages,
      List<Problem> warnings,
      Schema schema,
      RuleEngine.Factory reference,
      FastRules generator) {
    this.packs = packs;
    this.usages = usages;
    this.warnings = warnings;
    this.schema = schema;
    this.reference = reference;
    engines = new Engines(this, reference, generator);
    written = List.copyOf(packs.rules().values());
    deferrable = new boolean[written.size()];
    for (int rule = 0; rule < deferrable.length; rule++) {
      deferrable[rule] = SoleCall.of(written.get(rule)).isPresent();
    }
    List<PhaseSpec> phases = packs.rulebook().phases();
    schedule = new Schedule(phases, packs.rulebook().registers());
    List<RuleUsage> askingAtOnce = usages.stream().filter(rule -> rule.has("atOnce")).toList();
    interruptible = new boolean[phases.size()];
    keepsAnswers = new boolean[phases.size()];
    List<RuleUsage> gathering =
        usages.stream()
            .filter(
                rule ->
                    Usages.gathersAnswers(requireNonNull(packs.rules().get(rule.rule().name()))))
            .toList();
    for (int group = 0; group < phases.size(); group++) {
      String phase = phases.get(group).name();
      keepsAnswers[group] = gathering.stream().anyMatch(rule -> rule.canFireIn(phase));
      interruptible[group] =
          keepsAnswers[group] || askingAtOnce.stream().anyMatch(rule -> rule.canFireIn(phase));
    }
    usages.stream()
        .map(rule -> rule.rule().phase())
        .filter(Objects::nonNull)
        .forEach(phase -> schedule.onRequest(phase).ifPresent(group -> answered.put(phase, group)));
    List<String> listed =
        schema.declaredTypes().stream()
            .filter(type -> type.notes().lasting() && !type.notes().bookkeeping())
            .map(DeclaredType::name)
            .toList();
    matchHoldings = new boolean[usages.size()];
    for (int rule = 0; rule < matchHoldings.length; rule++) {
      RuleUsage usage = usages.get(rule);
      matchHoldings[rule] =
          usage.condition().stream().map(MergedPacks::asWritten).anyMatch(listed::contains);
    }
    slotOfTurn =
        packs.rulebook().kit().phaseOfTurn().map(phase -> schedule.indexOf(phase, 0)).orElse(0);
    groupOfNever =
        phases.get(phases.size() - 1).runs() == PhaseSpec.Runs.AT_REST
                && answered.containsKey(PhaseSpec.NEVER)
            ? phases.size() - 1
            : -1;
    hasLuck = usages.stream().anyMatch(Secrets::takesLuck);
    secrets = new Secrets(schema, usages);
    secretTypes = secrets.unknownToBots();
    readsCards = !usages.stream().allMatch(rule -> rule.onlyChanges(Cards.class.getSimpleName()));
    hasSecrets = schema.hidesCards() || !secretTypes.isEmpty() || !gathering.isEmpty();
    readsRound = usages.stream().anyMatch(rule -> rule.reads("round"));
    firesBetweenPhases =
        usages.stream()
            .anyMatch(
                rule ->
                    rule.has("insertLogical")
                        || rule.has("not", "Phase")
                        || rule.has("not", "(", "Phase"));
  }

  /** Every rule that is in force. Of two with one salience, the earlier fires first. */
  public List<RuleUsage> usages() {
    return usages;
  }

  /** What compiles, but is probably a mistake. */
  public List<Problem> warnings() {
    return warnings;
  }

  public Schema schema() {
    return schema;
  }

  public Schedule schedule() {
    return schedule;
  }

  public Secrets secrets() {
    return secrets;
  }

  /** Whether the cards are part of a position. A die that is only laid out to be seen is not. */
  public boolean readsCards() {
    return readsCards;
  }

  /** The declared types of which a player may not know every fact. */
  public Set<String> secretTypes() {
    return secretTypes;
  }

  /** Whether there are such types, hidden cards, or answers that wait unseen for later ones. */
  public boolean hasSecrets() {
    return hasSecrets;
  }

  public boolean hasLuck() {
    return hasLuck;
  }

  /** Whether the number of the round is part of a position. */
  public boolean readsRound() {
    return readsRound;
  }

  /** The group of a phase that runs on request, if it has rules. */
  public Optional<Integer> groupOnRequest(String phase) {
    return Optional.ofNullable(answered.get(phase));
  }

  /** The moves or rounds played, counting one in which the game ended. */
  public int turns(Snapshot.Clock clock) {
    return clock.over() && clock.slot() >= slotOfTurn
        ? clock.round()
        : Math.max(0, clock.round() - 1);
  }

  /** Whether a rule matches a listed fact. */
  boolean matchesHoldings(int rule) {
    return matchHoldings[rule];
  }

  /** The rules as Drools has them. */
  public RuleEngine.Factory reference() {
    return reference;
  }

  public Engines engines() {
    return engines;
  }

  /** A session that holds a copy of a snapshot. Close it, so that its engine can be used again. */
  public Session open(
      GameConstants constants, List<String> players, Snapshot from, EngineChoice engine) {
    RuleFaultException stillRunning = runaway;
    if (stillRunning != null) {
      throw stillRunning;
    }
    Journal journal = new Journal(constants, players, from);
    Tape tape = constants.tape();
    if (tape == null) {
      return new Session(this, journal, engine);
    }
    tape.add(journal);
    // The journal of generated code also holds its listeners.
    return new Session(this, journal, engine == EngineChoice.BOTH ? engine : EngineChoice.DROOLS);
  }

  /** While a rule has not come back, no other game is given to these rules. */
  void noteRunaway(@Nullable RuleFaultException fault) {
    runaway = fault;
  }

  MergedPacks packs() {
    return packs;
  }

  /** By rule, whether it has the form of one whose test can be left for later. */
  boolean[] deferrable() {
    return deferrable;
  }

  /** A rule, by its place among them. */
  WrittenRule written(int index) {
    return written.get(index);
  }

  /** The group of the rules that have no phase. It comes after those of the phases. */
  int groupOfNoPhase() {
    return interruptible.length;
  }

  /** The group of the rules that describe what must not be, or -1 if there are none. */
  int groupOfNever() {
    return groupOfNever;
  }

  RuleFaultException breachOf(int rule, Phase after) {
    WrittenRule matched = written(rule);
    return RuleFaultException.breach(
        matched.rule(),
        matched.errorAt(
            "",
            "%s must never be, and is so after the phase %s of %s"
                .formatted(
                    Findings.quoted(matched.rule().name()),
                    after.getName(),
                    after.getRound() == 0
                        ? "the start"
                        : packs.rulebook().terms().moment(after.getRound(), after.getRegister()))));
  }

  /** Whether a rule of a phase needs several answers together. */
  boolean keepsAnswers(int group) {
    return keepsAnswers[group];
  }

  /**
   * Whether a phase may have to wait with facts that do not last: for a question asked at once, or
   * for more answers.
   */
  boolean isInterruptible(int group) {
    return interruptible[group];
  }

  /** Whether the end of a phase can itself give a rule a match. */
  boolean firesBetweenPhases() {
    return firesBetweenPhases;
  }

  RuleFaultException silenceOf(int rounds) {
    String message =
        "the rules ran %d rounds without asking a player or ending the game".formatted(rounds);
    return new RuleFaultException(
        null, Problem.error(packs().rulebook().phases().get(0).location(), message));
  }
}
