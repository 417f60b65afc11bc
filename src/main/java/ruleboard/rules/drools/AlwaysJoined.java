package ruleboard.rules.drools;

import java.util.List;
import java.util.Optional;
import org.drools.base.base.ObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.MutableTypeConstraint;
import org.drools.base.rule.Pattern;
import org.drools.mvel.MVELConstraint;
import org.drools.util.bitmask.BitMask;
import org.drools.util.bitmask.EmptyBitMask;
import org.kie.api.runtime.rule.FactHandle;

/**
 * A constraint that every fact meets. Drools has a short cut for a {@code not} that reads no
 * variable, which loses matches when that stands inside another {@code not}. This closes it.
 */
@SuppressWarnings("unchecked") // The superclass overrides a generic cloneIfInUse.
public final class AlwaysJoined extends MutableTypeConstraint<ContextEntry> {
  AlwaysJoined() {
    setType(ConstraintType.BETA);
  }

  @Override
  public boolean isAllowed(FactHandle handle, ValueResolver values) {
    return true;
  }

  @Override
  public boolean isAllowedCachedLeft(ContextEntry context, FactHandle handle) {
    return true;
  }

  @Override
  public boolean isAllowedCachedRight(BaseTuple tuple, ContextEntry context) {
    return true;
  }

  @Override
  public ContextEntry createContext() {
    return new MVELConstraint.MvelContextEntry(getRequiredDeclarations());
  }

  @Override
  public Declaration[] getRequiredDeclarations() {
    return new Declaration[0];
  }

  @Override
  public void replaceDeclaration(Declaration old, Declaration resolved) {}

  @Override
  public BitMask getListenedPropertyMask(
      Optional<Pattern> pattern, ObjectType type, List<String> properties) {
    return EmptyBitMask.get();
  }

  @Override
  public boolean isTemporal() {
    return false;
  }

  @Override
  public AlwaysJoined clone() {
    return new AlwaysJoined();
  }
}
