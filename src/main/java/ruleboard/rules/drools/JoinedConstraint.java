package ruleboard.rules.drools;

import java.util.List;
import java.util.Optional;
import org.drools.base.RuleBuildContext;
import org.drools.base.base.ObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.MutableTypeConstraint;
import org.drools.base.rule.Pattern;
import org.drools.mvel.MVELConstraint;
import org.drools.util.bitmask.BitMask;
import org.kie.api.runtime.rule.FactHandle;

/**
 * A constraint that is tested whenever its pattern is joined. Drools would test it once as a fact
 * arrives, or look it up in an index, and both remember what it read.
 */
@SuppressWarnings("unchecked") // The superclass overrides a generic cloneIfInUse.
public final class JoinedConstraint extends MutableTypeConstraint<ContextEntry> {
  private final MVELConstraint written;

  JoinedConstraint(MVELConstraint written) {
    this.written = written;
    setType(ConstraintType.BETA);
  }

  public MVELConstraint written() {
    return written;
  }

  @Override
  public boolean isAllowed(FactHandle handle, ValueResolver values) {
    return written.isAllowed(handle, values);
  }

  @Override
  public boolean isAllowedCachedLeft(ContextEntry context, FactHandle handle) {
    return written.isAllowedCachedLeft(context, handle);
  }

  @Override
  public boolean isAllowedCachedRight(BaseTuple tuple, ContextEntry context) {
    return written.isAllowedCachedRight(tuple, context);
  }

  @Override
  public ContextEntry createContext() {
    return new MVELConstraint.MvelContextEntry(written.getRequiredDeclarations());
  }

  @Override
  public Declaration[] getRequiredDeclarations() {
    return written.getRequiredDeclarations();
  }

  @Override
  public void replaceDeclaration(Declaration old, Declaration resolved) {
    written.replaceDeclaration(old, resolved);
  }

  @Override
  public BitMask getListenedPropertyMask(
      Optional<Pattern> pattern, ObjectType type, List<String> properties) {
    return written.getListenedPropertyMask(pattern, type, properties);
  }

  @Override
  public void registerEvaluationContext(RuleBuildContext context) {
    written.registerEvaluationContext(context);
  }

  @Override
  public boolean isTemporal() {
    return false;
  }

  @Override
  public JoinedConstraint clone() {
    return new JoinedConstraint(written.clone());
  }
}
