package ruleboard.analysis.robots;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import ruleboard.game.Game;
import ruleboard.pack.PhaseSpec;

/**
 * Some phases that follow each other, and what their rules may depend on. What is learnt of a
 * stretch is shared between all cases that differ only in what it does not read.
 *
 * @param betweenRounds whether it lies between the last register and the next round's first
 */
record Stretch(String first, int phases, boolean betweenRounds, Reads reads) {
  private static final Pattern CARD = Pattern.compile("\\bprogram\\b|Program");
  private static final Pattern FLAGS = Pattern.compile("\\bflags\\b|Flags");
  private static final Pattern DONE = Pattern.compile("oneForRound");

  /** Any use of the register but to look up its card, as {@code program.card( $register )} does. */
  private static final Pattern REGISTER =
      Pattern.compile(
          "(?<!card\\( \\$)(?<!\\$register : )[rR]egister(?! : register)|\\bcard\\((?! \\$register \\))|cardsInFirst");

  /** Judged by the rules' text, so it errs towards reading more. */
  record Reads(boolean card, boolean register, boolean flags, boolean doneForRound) {}

  /** A register, cut wherever what the rules read changes, and then the phases between rounds. */
  static List<Stretch> allOf(Game game) {
    List<Stretch> stretches = new ArrayList<>();
    List<String> between = new ArrayList<>();
    int afterRegisters = 0;
    for (PhaseSpec phase : game.rulebook().phases()) {
      if (phase.runs() == PhaseSpec.Runs.EACH_REGISTER) {
        extend(stretches, phase.name(), reads(game, List.of(phase.name())));
      } else if (phase.runs() == PhaseSpec.Runs.EACH_ROUND) {
        between.add(stretches.isEmpty() ? between.size() : afterRegisters++, phase.name());
      }
    }
    if (!stretches.isEmpty() && !between.isEmpty()) {
      Reads reads = reads(game, between);
      Reads ofRobot = new Reads(false, false, reads.flags(), reads.doneForRound());
      stretches.add(new Stretch(between.get(0), between.size(), true, ofRobot));
    }
    return stretches;
  }

  private static void extend(List<Stretch> stretches, String phase, Reads reads) {
    Stretch last = stretches.isEmpty() ? null : stretches.get(stretches.size() - 1);
    if (last != null && last.reads().equals(reads)) {
      stretches.set(
          stretches.size() - 1, new Stretch(last.first(), last.phases() + 1, false, reads));
    } else {
      stretches.add(new Stretch(phase, 1, false, reads));
    }
  }

  private static Reads reads(Game game, List<String> phases) {
    Predicate<Pattern> any = word -> phases.stream().anyMatch(phase -> game.mayRead(phase, word));
    return new Reads(any.test(CARD), any.test(REGISTER), any.test(FLAGS), any.test(DONE));
  }
}
