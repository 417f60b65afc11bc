package ruleboard.rules.network;

import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.jspecify.annotations.Nullable;

/**
 * A constraint that every fact meets. Drools has a short cut for a {@code not} that reads no
 * variable, which loses matches when that stands inside another {@code not}. This closes it.
 */
@SuppressWarnings({"serial", "unchecked"}) // As for its superclass.
public final class AlwaysJoined extends OwnConstraint {
  public AlwaysJoined() {
    super(true);
  }

  @Override
  boolean holds(Object fact, @Nullable BaseTuple before, @Nullable ValueResolver session) {
    return true;
  }

  @Override
  public AlwaysJoined clone() {
    return new AlwaysJoined();
  }
}
