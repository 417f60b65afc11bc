package ruleboard.bots;

import ruleboard.facts.Question;

/** What one lookahead has learnt of moves wherever it met them, which says what to try first. */
final class MoveLore {
  private static final int KINDS = 128;

  /** Above any count of cuts. */
  private static final double TAKING = 1e12;

  /** By slot, how much a move has cut the search short. */
  private final int[] cuts = new int[2 * Playouts.SLOTS];

  /** By kind of piece, what taking one has added to an appraisal. */
  private final double[] worth = new double[KINDS];

  static int slotOf(Question question, Object option, boolean isMine) {
    return Playouts.slotOf(question, option) + (isMine ? 0 : Playouts.SLOTS);
  }

  /** The higher, the sooner a move is tried: a big piece taken by a small one before all. */
  double urgency(int slot, int spoils, int stake) {
    return spoils > 0 ? TAKING + 16 * worth[spoils] - worth[stake] : cuts[slot];
  }

  void noteCut(int slot, int depth) {
    cuts[slot] += depth * depth;
  }

  void noteTaking(int spoils, double gain) {
    worth[spoils] = worth[spoils] == 0 ? gain : worth[spoils] + (gain - worth[spoils]) / 8;
  }

  /** Whether taking a kind of piece has never come near to gaining so much. */
  boolean fallsShort(int spoils, double needed) {
    return worth[spoils] > 0 && 2 * worth[spoils] < needed;
  }
}
