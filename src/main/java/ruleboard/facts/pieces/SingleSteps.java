package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The single steps of one piece from some places to some others, in the order that {@link Steps}
 * gives them. A playout counts them and draws one, and so never lists them.
 */
final class SingleSteps implements Moves.Source {
  /** Whoever asks for more than this many is likely to go through them all. */
  private static final int MOST_PICKED = 2;

  /** A final field lets every thread see the whole array. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Listed(Move[] moves) {}

  final int size;

  private final StepBits steps;
  private final long starts;
  private final long ends;
  private final long rivals;

  /** The steps that come before these, and how many they are. */
  private final @Nullable SingleSteps earlier;

  private final int before;

  private int picked;
  private @Nullable Listed listed;

  SingleSteps(StepBits steps, long starts, long ends, long rivals) {
    this(steps, starts, ends, rivals, steps.count(starts, ends), null);
  }

  private SingleSteps(
      StepBits steps, long starts, long ends, long rivals, int own, @Nullable SingleSteps earlier) {
    this.steps = steps;
    this.starts = starts;
    this.ends = ends;
    this.rivals = rivals;
    this.earlier = earlier;
    before = earlier == null ? 0 : earlier.size;
    size = before + own;
  }

  /** Whether they are of one piece along one set of ways, as the methods that narrow them need. */
  boolean isPlain() {
    return earlier == null;
  }

  String player() {
    return steps.piece.getPlayer();
  }

  Field field() {
    return steps.field;
  }

  SingleSteps after(SingleSteps others) {
    return new SingleSteps(steps, starts, ends, rivals, size, others);
  }

  SingleSteps between(long from, long to) {
    return new SingleSteps(steps, starts & from, ends & to, rivals);
  }

  SingleSteps taking(boolean wanted) {
    return between(-1, wanted ? rivals : ~rivals);
  }

  /** False only if none takes. */
  boolean mayTake() {
    return (ends & rivals) != 0 || (earlier != null && earlier.mayTake());
  }

  @Override
  public Move get(int index) {
    Listed known = listed;
    if (known == null && ++picked > MOST_PICKED) {
      Move[] all = new Move[size];
      copyTo(all, 0, size);
      known = new Listed(all);
      listed = known;
    }
    return known == null ? pick(index) : known.moves[index];
  }

  private Move pick(int index) {
    SingleSteps part = this;
    while (index < part.before) {
      part = requireNonNull(part.earlier);
    }
    return part.steps.nth(part.starts, part.ends, part.rivals, index - part.before);
  }

  @Override
  public void copyTo(Move[] moves, int at, int count) {
    for (SingleSteps part = this; part != null; part = part.earlier) {
      part.steps.list(part.starts, part.ends, part.rivals, moves, at + part.before);
    }
  }

  @Override
  public int indexOf(Move move) {
    Place from = move.getFrom();
    Place to = move.getTo();
    for (SingleSteps part = this; part != null && from != null && to != null; part = part.earlier) {
      int index = part.steps.indexOf(part.starts, part.ends, from, to);
      if (index >= 0 && part.steps.piece.equals(move.arriving())) {
        return part.before + index;
      }
    }
    return -1;
  }
}
