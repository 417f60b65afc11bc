package ruleboard.rules.compiled;

import org.drools.core.rule.consequence.KnowledgeHelper;
import org.kie.api.runtime.rule.FactHandle;
import ruleboard.rules.Firings;
import ruleboard.rules.Held;
import ruleboard.rules.WorkingFacts;
import ruleboard.rules.translate.Modification;

/**
 * What is generated for a rulebook extends this. The consequences that Drools has compiled get it
 * as their {@code drools}.
 */
@SuppressWarnings({"serial", "unchecked"}) // KnowledgeHelper is Serializable, and has raw types.
public abstract class GeneratedCode extends CompiledEngine
    implements KnowledgeHelper, Modification.Listener {
  protected GeneratedCode(CompiledRules rules, WorkingFacts facts, Firings firings) {
    super(rules, facts, firings);
  }

  /** What the rest of {@code drools} does, and whatever else is left to Drools. */
  protected static RuntimeException unsupported(String what) {
    return new Handover(what);
  }

  @Override
  public abstract Handle insert(Object fact);

  @Override
  public final FactHandle getFactHandle(Object fact) {
    Handle handle = find(fact, bagOf(fact));
    if (handle == null) {
      throw new Handover("a value that is no fact");
    }
    return handle;
  }

  @Override
  public final void changed(FactHandle fact, long properties) {
    modify((Handle) fact, properties);
  }

  @Override
  public final void update(Object fact) {
    update(getFactHandle(fact));
  }

  @Override
  public final void update(FactHandle fact) {
    modify((Handle) fact, -1);
  }

  @Override
  public final void delete(FactHandle fact) {
    delete((Held) fact);
  }

  @Override
  public final void delete(Object fact) {
    delete(getFactHandle(fact));
  }

  @Override
  public final void retract(FactHandle fact) {
    delete(fact);
  }

  @Override
  public final void retract(Object fact) {
    delete(fact);
  }
}
