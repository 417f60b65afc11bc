package ruleboard.rules.probe;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Rule;
import ruleboard.facts.WhyNot;
import ruleboard.pack.PhaseSpec;
import ruleboard.rules.Firings;
import ruleboard.rules.Moment;
import ruleboard.rules.Rules;
import ruleboard.rules.Tape;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.drools.DroolsRules;

/** Finds why a rule has not fired in a game. */
public final class NearestMiss {
  private static final int MATCHED = Integer.MAX_VALUE - 2;

  private final DroolsRules rules;
  private final BuiltRule rule;
  private final MissWords words;

  private final Map<String, Set<String>> phasesByType = new HashMap<>();
  private @Nullable WhyNot settled;
  private @Nullable Miss nearest;
  private MissWords.@Nullable Met met;

  /** The match that was waiting when another rule fired, and that rule. */
  private @Nullable WhyNot overtaken;

  private NearestMiss(DroolsRules rules, BuiltRule rule) {
    this.rules = rules;
    this.rule = rule;
    words = new MissWords(rules, rule);
  }

  /** Takes rules that were compiled to explain the one of that name. */
  public static WhyNot of(Rules rules, String name, Tape tape) {
    DroolsRules built = (DroolsRules) rules.reference();
    NearestMiss search =
        new NearestMiss(
            built,
            built.rules().stream()
                .filter(each -> each.written().rule().name().equals(name))
                .findFirst()
                .orElseThrow());
    tape.replay(rules, search::look);
    return search.answer(tape.wasShownWhole());
  }

  private void look(Moment moment) {
    if (moment.next() == rule.index()) {
      settle(WhyNot.Reason.FIRED, MATCHED + 2, "It fired in " + words.when(moment) + ".");
    }
    if (settled != null && settled.reason() == WhyNot.Reason.FIRED) {
      return;
    }
    if (!Walk.isDue(rule, moment)) {
      if (!moment.phase().getName().equals(PhaseSpec.NEVER)) {
        moment.factsOf(Object.class).forEach(fact -> noteElsewhere(fact, moment));
      }
      return;
    }
    boolean isLate = rule.written().openingOnly() && !moment.isOpeningFor(rule.written().rule());
    try {
      Optional<Bound> match =
          new Walk(rule, moment, part -> false)
              .first(
                  rule.impl().getLhs(),
                  Bound.NOTHING,
                  miss -> {
                    if (!isLate) {
                      note(miss, moment);
                    }
                  });
      if (match.isEmpty() && overtaken != null) {
        settle(overtaken);
      }
      overtaken = null;
      match.ifPresent(bound -> matched(bound, moment, isLate));
    } catch (Walk.Lost lost) {
      settle(
          WhyNot.Reason.NOT_DECIDED,
          MATCHED - 1,
          "Its condition cannot be followed here: it has a query, a path, a named consequence or an accumulate with its own code.");
    } catch (RuntimeException unguarded) {
      // The engine tests a condition later than this, when the rules before it have had their turn.
      overtaken = null;
    }
  }

  private void noteElsewhere(Object fact, Moment moment) {
    phasesByType
        .computeIfAbsent(words.typeOf(fact), unused -> new LinkedHashSet<>())
        .add(moment.phase().getName());
  }

  private void matched(Bound match, Moment moment, boolean isLate) {
    String found = "It matched %sin %s".formatted(words.facts(match), words.when(moment));
    if (isLate) {
      settle(
          WhyNot.Reason.TOO_LATE,
          MATCHED,
          found + ", but only after the opening of the phase, which it asks for.");
    } else if (moment.next() == Firings.NONE) {
      settle(WhyNot.Reason.HELD_BACK, MATCHED - 1, found + ", and " + words.heldBack());
    } else {
      Rule other = rules.rules().get(moment.next()).written().rule();
      overtaken =
          of(
              WhyNot.Reason.OVERTAKEN,
              MATCHED + 1,
              "%s, but %s fired first, and after that it matched no more.".formatted(found, other),
              "Of two rules that match, the one with the higher salience fires first, and then the one that is written first.");
    }
  }

  private void note(Miss miss, Moment moment) {
    if (nearest == null || miss.passed() > nearest.passed()) {
      nearest = miss;
      met = words.met(miss, moment);
    }
    if (isSameAs(miss, nearest)) {
      requireNonNull(met).add(miss, moment);
    }
  }

  @SuppressWarnings("ReferenceEquality") // Two tests may be alike.
  private static boolean isSameAs(Miss one, Miss other) {
    return one.part() == other.part() && one.kind() == other.kind();
  }

  private WhyNot answer(boolean isWhole) {
    if (settled == null && overtaken != null) {
      settle(WhyNot.Reason.HELD_BACK, MATCHED - 1, "It had a match waiting when the game stopped.");
    }
    WhyNot found = settled;
    if (found != null && (isWhole || found.reason() == WhyNot.Reason.FIRED)) {
      return found;
    }
    if (!isWhole) {
      return of(WhyNot.Reason.NOT_DECIDED, 0, "The game is too long to go through.");
    }
    if (nearest == null) {
      return of(
          WhyNot.Reason.NO_PHASE,
          0,
          rule.written().guardedPhase() == null
              ? "No phase has run."
              : "Its phase, %s, has not run.".formatted(rule.written().guardedPhase()));
    }
    return new WhyNot(
        rule.written().rule().name(),
        WhyNot.Reason.NO_MATCH,
        words.locate(nearest.part()),
        requireNonNull(met).sentences(phasesByType),
        nearest.passed() + 1);
  }

  private void settle(WhyNot.Reason reason, int nearness, String sentence) {
    settle(of(reason, nearness, sentence));
  }

  private void settle(WhyNot reason) {
    if (settled == null || reason.nearness() > settled.nearness()) {
      settled = reason;
    }
  }

  private WhyNot of(WhyNot.Reason reason, int nearness, String... sentences) {
    Rule own = rule.written().rule();
    return new WhyNot(own.name(), reason, own.location(), List.of(sentences), nearness);
  }
}
