package ruleboard.analysis.robots;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.game.Game;
import ruleboard.pack.PhaseSpec;

/**
 * Some phases of a register that follow each other, and what their rules may depend on. What is
 * learnt of a stretch is shared between all cases that differ only in what it does not read.
 *
 * @param until the phase after its last, or null if it ends the register
 */
record Stretch(String first, @Nullable String until, Reads reads) {
  private static final Pattern CARD = Pattern.compile("\\bprogram\\b|Program");
  private static final Pattern FLAGS = Pattern.compile("\\bflags\\b|Flags|oneForRound");

  /** Any use of the register but to look up its card, as {@code program.card( $register )} does. */
  private static final Pattern REGISTER =
      Pattern.compile(
          "(?<!card\\( \\$)(?<!\\$register : )[rR]egister(?! : register)|\\bcard\\((?! \\$register \\))|cardsInFirst");

  /** Judged by the rules' text, so it errs towards reading more. */
  record Reads(boolean card, boolean register, boolean flags) {}

  /** A register of a game, cut wherever what the rules read changes. */
  static List<Stretch> allOf(Game game) {
    List<Stretch> stretches = new ArrayList<>();
    for (PhaseSpec spec : game.rulebook().phases()) {
      if (spec.runs() == PhaseSpec.Runs.EACH_REGISTER) {
        String phase = spec.name();
        Reads reads =
            new Reads(
                game.mayRead(phase, CARD),
                game.mayRead(phase, REGISTER),
                game.mayRead(phase, FLAGS));
        int last = stretches.size() - 1;
        if (last >= 0 && stretches.get(last).reads().equals(reads)) {
          continue;
        }
        if (last >= 0) {
          stretches.set(
              last, new Stretch(stretches.get(last).first(), phase, stretches.get(last).reads()));
        }
        stretches.add(new Stretch(phase, null, reads));
      }
    }
    return stretches;
  }
}
