package ruleboard.rules.compiled;

import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.util.bitmask.BitMask;
import org.drools.util.bitmask.SingleLongBitMask;
import org.kie.api.runtime.rule.FactHandle;
import ruleboard.facts.Chance;
import ruleboard.facts.Settings;
import ruleboard.rules.Bag;

/**
 * What is generated for a rulebook extends this, and is made once for each engine. The consequences
 * that Drools has compiled get it as their {@code drools}.
 */
@SuppressWarnings({"serial", "unchecked"}) // KnowledgeHelper is Serializable, and has raw types.
public abstract class GeneratedCode implements KnowledgeHelper {
  /** The objects that the code was generated around. */
  protected final Object[] constants;

  private final CompiledEngine engine;

  protected GeneratedCode(CompiledEngine engine, Object[] constants) {
    this.engine = engine;
    this.constants = constants;
  }

  /** The matcher of a plan, by its place among them. */
  protected abstract Matcher matcher(int index, Plan plan);

  protected abstract void setGlobals(Object board, Settings settings, Chance chance);

  /**
   * Runs the constraints that may throw, and that Drools tests on every fact as it comes or
   * changes.
   */
  protected abstract void probe(int bag, Object fact) throws Exception;

  /** The place of the bag that a fact belongs in. */
  protected abstract int bagOf(Object fact);

  public final Bag bag(int index) {
    return engine.bags[index];
  }

  /** A bag that is about to be gone through. */
  public final Bag scan(Bag bag) {
    return bag.size > CompiledEngine.FEW ? engine.scan(bag) : bag;
  }

  /** What the rest of {@code drools} does. */
  protected static RuntimeException unsupported(String method) {
    return new Handover("drools." + method);
  }

  @Override
  public final FactHandle insert(Object fact) {
    return engine.insert(fact);
  }

  @Override
  public final FactHandle getFactHandle(Object fact) {
    Handle handle = engine.find(fact);
    if (handle == null) {
      throw new Handover("a value that is no fact");
    }
    return handle;
  }

  @Override
  public final void update(FactHandle fact, BitMask properties, Class<?> type) {
    Handle handle = (Handle) fact;
    engine.modify(
        handle,
        engine.masks.translate(
            ((SingleLongBitMask) properties).asLong(), type, handle.fact.getClass()));
  }

  @Override
  public final void update(Object fact) {
    update(getFactHandle(fact));
  }

  @Override
  public final void update(FactHandle fact) {
    engine.modify((Handle) fact, -1);
  }

  @Override
  public final void delete(FactHandle fact) {
    engine.delete((Handle) fact);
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
