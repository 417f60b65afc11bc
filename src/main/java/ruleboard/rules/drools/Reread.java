package ruleboard.rules.drools;

import org.drools.base.base.ClassObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.MutableTypeConstraint;
import org.drools.base.rule.Pattern;
import org.kie.api.runtime.rule.FactHandle;

/**
 * The first fact of each match of a rule with {@link HiddenReads}. An update of it makes Drools
 * work out the whole of that rule's condition anew.
 */
public record Reread(int rule) {
  static Pattern patternFor(BuiltRule rule) {
    Pattern pattern = new Pattern(Integer.MAX_VALUE, new ClassObjectType(Reread.class));
    pattern.addConstraint(new IsOf(rule.index()));
    return pattern;
  }

  @SuppressWarnings("unchecked") // The superclass overrides a generic cloneIfInUse.
  private static final class IsOf extends MutableTypeConstraint<ContextEntry> {
    private final int rule;

    IsOf(int rule) {
      this.rule = rule;
      setType(ConstraintType.ALPHA);
    }

    @Override
    public boolean isAllowed(FactHandle handle, ValueResolver values) {
      return ((Reread) handle.getObject()).rule == rule;
    }

    @Override
    public boolean isAllowedCachedLeft(ContextEntry context, FactHandle handle) {
      throw new UnsupportedOperationException();
    }

    @Override
    public boolean isAllowedCachedRight(BaseTuple tuple, ContextEntry context) {
      throw new UnsupportedOperationException();
    }

    @Override
    public ContextEntry createContext() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
      return new Declaration[0];
    }

    @Override
    public void replaceDeclaration(Declaration old, Declaration resolved) {}

    @Override
    public boolean isTemporal() {
      return false;
    }

    @Override
    public IsOf clone() {
      return new IsOf(rule);
    }
  }
}
