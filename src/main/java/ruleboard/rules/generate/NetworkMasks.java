package ruleboard.rules.generate;

import java.util.ArrayDeque;
import java.util.Deque;
import org.drools.base.InitialFact;
import org.drools.base.base.ClassObjectType;
import org.drools.core.common.BaseNode;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.reteoo.TupleToObjectNode;
import org.drools.util.bitmask.BitMask;
import org.drools.util.bitmask.SingleLongBitMask;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.compiled.PropertyMasks;
import ruleboard.rules.network.Reread;

/**
 * The properties that each pattern of a rule reacts to, read from Drools' network in the order of
 * the patterns.
 */
final class NetworkMasks {
  private record Input(Class<?> type, BitMask mask) {}

  private final Deque<Input> inputs = new ArrayDeque<>();

  NetworkMasks(TerminalNode end) {
    gather(end.getLeftTupleSource(), null);
    inputs.removeIf(input -> isPlumbing(input.type()));
  }

  /** Whether facts of a type are only there to drive the network. */
  static boolean isPlumbing(Class<?> type) {
    return type == Reread.class || InitialFact.class.isAssignableFrom(type);
  }

  /** The mask of the next pattern. */
  long next(Class<?> type) {
    Input input = inputs.pollFirst();
    if (input == null || input.type() != type) {
      throw new Obstacle("a condition that Drools has put in another order");
    }
    if (!(input.mask() instanceof SingleLongBitMask bits)) {
      throw new Obstacle("a type with more than 62 properties", type.getSimpleName());
    }
    return bits.asLong() | PropertyMasks.WHOLE_FACT;
  }

  @SuppressWarnings("ReferenceEquality") // Nodes that do the same work are equal.
  private void gather(LeftTupleSource last, @Nullable LeftTupleSource start) {
    for (LeftTupleSource node = last; node != start; node = node.getLeftTupleSource()) {
      if (node instanceof LeftInputAdapterNode first) {
        add(
            first.getObjectTypeNode(),
            first.getSinkPropagator().getFirstLeftTupleSink().getInferredMask());
        return;
      }
      if (node instanceof BetaNode join) {
        BaseNode right = join.getRightInput().getParent();
        if (right instanceof TupleToObjectNode inner) {
          gather(inner.getLeftTupleSource(), join.getLeftTupleSource());
        } else {
          add(join.getRightInput().getObjectTypeNode(), join.getRightInput().getInferredMask());
        }
      }
    }
  }

  private void add(ObjectTypeNode facts, BitMask mask) {
    inputs.addFirst(new Input(((ClassObjectType) facts.getObjectType()).getClassType(), mask));
  }
}
