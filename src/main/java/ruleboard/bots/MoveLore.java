package ruleboard.bots;

import java.util.Arrays;
import ruleboard.facts.Question;

/**
 * What one lookahead has learnt of moves wherever it met them: which have cut a search short, and
 * how much each has added to its player's appraisal.
 */
final class MoveLore {
  private static final int KINDS = 128;
  static double SLACK = Double.parseDouble(System.getProperty("slack", "2"));

  private final int[] cuts = new int[2 * Playouts.SLOTS];
  private final float[] mostGained = new float[2 * Playouts.SLOTS];

  /** By kind of piece, what it has been worth to take one. */
  private final double[] worth = new double[KINDS];

  /** By how much a move's gain has tended to pass its earlier best. */
  private double surprise;

  private int surprises;

  MoveLore() {
    Arrays.fill(mostGained, Float.NaN);
  }

  static int slotOf(Question question, Object option, int spoils, boolean isMine) {
    int slot = (Playouts.slotOf(question, option) + 1237 * spoils) % Playouts.SLOTS;
    return isMine ? slot : slot + Playouts.SLOTS;
  }

  /** The higher, the sooner a move is tried: a big piece taken by a small one before all. */
  double urgency(int slot, int spoils, int stake) {
    if (spoils > 0) {
      return 1e9 * (1 + 8 * worthOf(spoils) - worthOf(stake) / 2 + 1e3);
    }
    float gain = mostGained[slot];
    return cuts[slot] + (Float.isNaN(gain) ? 0 : gain / (1 + Math.abs(gain)));
  }

  double worthOf(int kind) {
    return worth[kind];
  }

  void noteCut(int slot, int depth) {
    cuts[slot] += depth * depth;
  }

  void noteGain(int slot, int spoils, double gain) {
    float before = mostGained[slot];
    if (Float.isNaN(before) || gain > before) {
      mostGained[slot] = (float) gain;
    }
    if (!Float.isNaN(before) && Double.isFinite(gain) && gain > before) {
      surprise += (gain - before - surprise) / Math.min(++surprises, 50);
    }
    if (spoils > 0 && Double.isFinite(gain)) {
      worth[spoils] = worth[spoils] == 0 ? gain : worth[spoils] + (gain - worth[spoils]) / 8;
    }
  }

  /** Whether a move has been met, and has never come near to gaining so much. */
  boolean fallsShort(int slot, double needed) {
    return surprises > 3 && mostGained[slot] + SLACK * surprise < needed;
  }
}
