package ruleboard.rules.network;

import org.drools.base.base.ClassObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The first fact of each match of a rule that reads facts without matching them. An update of it
 * makes Drools work out the whole of that rule's condition anew.
 */
public record Reread(int rule) {
  public Pattern pattern() {
    Pattern pattern = new Pattern(Integer.MAX_VALUE, new ClassObjectType(Reread.class));
    pattern.addConstraint(new IsOf(rule));
    return pattern;
  }

  @SuppressWarnings({"serial", "unchecked"}) // As for its superclass.
  private static final class IsOf extends OwnConstraint {
    private final int rule;

    IsOf(int rule) {
      super(false);
      this.rule = rule;
    }

    @Override
    boolean holds(Object fact, @Nullable BaseTuple before, @Nullable ValueResolver session) {
      return ((Reread) fact).rule == rule;
    }

    @Override
    public IsOf clone() {
      return new IsOf(rule);
    }
  }
}
