package ruleboard.rules.drl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.board.Problem;
import ruleboard.facts.Lasting;
import ruleboard.facts.RuleUsage;

/** Finds what compiles and runs, but will hardly do what its author means. */
public final class Doubts {
  private static final Set<String> OF_THE_PHASE_LOOP =
      Set.of("Phase", "Question", "Answer", "Outcome");

  private Doubts() {}

  public static List<Problem> in(MergedPacks packs, List<RuleUsage> usages) {
    List<Problem> doubts = new ArrayList<>();
    for (RuleUsage usage : usages) {
      WrittenRule rule = requireNonNull(packs.rules().get(usage.rule().name()));
      tooLate(packs, usage, usages)
          .ifPresent(message -> doubts.add(at(rule, rule.consequence(), "Question", message)));
      if (usage.condition().contains("chance")
          && Collections.indexOfSubList(usage.condition(), List.of("chance", ".")) >= 0) {
        doubts.add(
            at(
                rule,
                rule.condition(),
                "chance",
                "a condition may be tested any number of times, so a game would not repeat; use chance in a consequence"));
      }
    }
    return doubts;
  }

  /** Whether a rule takes luck from elsewhere than {@code chance}, or reads the clock. */
  public static boolean isUnrepeatable(RuleUsage rule) {
    return Stream.of(rule.condition(), rule.consequence())
        .anyMatch(
            words ->
                IntStream.range(0, words.size())
                    .anyMatch(at -> ForeignCalls.isUnrepeatable(words, at)));
  }

  /** An ordinary question waits for its phase to come to rest, when only lasting facts are left. */
  private static Optional<String> tooLate(MergedPacks packs, RuleUsage asker, List<RuleUsage> all) {
    if (!asker.consequence().contains("Question") || asker.has("atOnce")) {
      return Optional.empty();
    }
    for (RuleUsage taker : all) {
      boolean takesIt =
          taker.matches().contains("Answer")
              && taker.condition().stream()
                  .anyMatch(word -> word.startsWith("\"") && asker.consequence().contains(word));
      for (String type : takesIt ? new TreeSet<>(taker.matches()) : Set.<String>of()) {
        if (asker.matches().contains(type) && isFleeting(packs, type)) {
          return Optional.of(
              ("the answer will come too late: the phase runs on until its rules come to rest, and by then the %s that \"%s\" needs is gone; "
                      + "add .atOnce() to the question")
                  .formatted(MergedPacks.asWritten(type), taker.rule().name()));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isFleeting(MergedPacks packs, String type) {
    TypeNotes declared = packs.notes().get(type);
    if (declared != null) {
      return !declared.lasting();
    }
    return !OF_THE_PHASE_LOOP.contains(type)
        && packs.builtInTypes().stream()
            .anyMatch(
                own -> own.getSimpleName().equals(type) && !Lasting.class.isAssignableFrom(own));
  }

  private static Problem at(WrittenRule rule, List<Token> code, String word, String message) {
    Token place =
        code.stream()
            .filter(token -> token.text().equals(word))
            .findFirst()
            .orElse(rule.consequence().get(0));
    return rule.file().warning(place, message);
  }
}
