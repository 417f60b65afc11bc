package ruleboard.rules.network;

import static java.util.Objects.requireNonNull;

import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.List;
import java.util.Optional;
import org.drools.base.base.ObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.MutableTypeConstraint;
import org.drools.base.rule.Pattern;
import org.drools.util.bitmask.BitMask;
import org.drools.util.bitmask.EmptyBitMask;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** What all our constraints share. Their patterns say which properties they react to. */
@SuppressWarnings({
  "serial",
  "unchecked"
}) // Never stored; the superclass overrides a generic method.
abstract class OwnConstraint extends MutableTypeConstraint<ContextEntry> {
  /** The side of a join that stays while Drools goes through the other. */
  private static final class Side implements ContextEntry {
    private @Nullable ContextEntry next;
    private @Nullable ValueResolver session;
    private @Nullable BaseTuple tuple;
    private @Nullable FactHandle handle;

    @Override
    public @Nullable ContextEntry getNext() {
      return next;
    }

    @Override
    public void setNext(ContextEntry entry) {
      next = entry;
    }

    @Override
    public void updateFromTuple(ValueResolver of, BaseTuple left) {
      session = of;
      tuple = left;
    }

    @Override
    public void updateFromFactHandle(ValueResolver of, FactHandle right) {
      session = of;
      handle = right;
    }

    @Override
    public void resetTuple() {
      tuple = null;
    }

    @Override
    public void resetFactHandle() {
      handle = null;
    }

    @Override
    public void writeExternal(ObjectOutput out) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void readExternal(ObjectInput in) {
      throw new UnsupportedOperationException();
    }
  }

  /** A joined one is tested for each match of what comes before it, and the others once. */
  OwnConstraint(boolean isJoined) {
    setType(isJoined ? ConstraintType.BETA : ConstraintType.ALPHA);
  }

  abstract boolean holds(Object fact, @Nullable BaseTuple before, @Nullable ValueResolver session);

  public final boolean isJoined() {
    return getType() == ConstraintType.BETA;
  }

  @Override
  public final boolean isAllowed(FactHandle handle, ValueResolver session) {
    return holds(handle.getObject(), null, session);
  }

  @Override
  public final boolean isAllowedCachedLeft(ContextEntry context, FactHandle handle) {
    Side left = (Side) context;
    return holds(handle.getObject(), left.tuple, left.session);
  }

  @Override
  public final boolean isAllowedCachedRight(BaseTuple tuple, ContextEntry context) {
    Side right = (Side) context;
    return holds(requireNonNull(right.handle).getObject(), tuple, right.session);
  }

  @Override
  public final ContextEntry createContext() {
    return new Side();
  }

  @Override
  public final Declaration[] getRequiredDeclarations() {
    return new Declaration[0];
  }

  @Override
  public final void replaceDeclaration(Declaration old, Declaration resolved) {}

  @Override
  public final BitMask getListenedPropertyMask(
      Optional<Pattern> pattern, ObjectType type, List<String> properties) {
    return EmptyBitMask.get();
  }

  @Override
  public final boolean isTemporal() {
    return false;
  }

  /** The network must hold the very one that the {@link Linker} finds. */
  @Override
  public final OwnConstraint cloneIfInUse() {
    return this;
  }

  @Override
  public abstract OwnConstraint clone();
}
