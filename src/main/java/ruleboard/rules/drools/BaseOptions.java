package ruleboard.rules.drools;

import org.drools.core.BaseConfigurationFactories;
import org.kie.api.conf.OptionKey;
import org.kie.api.conf.SingleValueKieBaseOption;
import org.kie.internal.conf.CompositeBaseConfiguration;
import org.kie.internal.conf.ConstraintJittingThresholdOption;
import org.kie.internal.conf.ShareBetaNodesOption;
import org.kie.internal.utils.ChainedProperties;

/** How Drools builds and runs its network. */
@SuppressWarnings("serial") // Options are Externalizable, and these are never stored.
final class BaseOptions extends CompositeBaseConfiguration {
  /** Turns each constraint into bytecode at its first use, and not later on another thread. */
  private static final ConstraintJittingThresholdOption AT_FIRST_USE =
      ConstraintJittingThresholdOption.get(0);

  /**
   * Takes the loader of the built rules. With another, the base would define each declared type
   * anew.
   */
  @SuppressWarnings("unchecked") // The factories are generic, and passed as an array.
  BaseOptions(ClassLoader loader) {
    super(
        ChainedProperties.getChainedProperties(loader),
        loader,
        BaseConfigurationFactories.baseConf,
        BaseConfigurationFactories.ruleConf,
        BaseConfigurationFactories.flowConf);
    setOption(AT_FIRST_USE);
    // A shared join would let one rule's look at the facts decide whether another fires again.
    setOption(ShareBetaNodesOption.NO);
  }

  /**
   * Drools asks for that threshold whenever it tests a constraint, so this spares it the search.
   */
  @Override
  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The key is a constant, and says the type.
  public <C extends SingleValueKieBaseOption> C getOption(OptionKey<C> key) {
    return key == ConstraintJittingThresholdOption.KEY ? (C) AT_FIRST_USE : super.getOption(key);
  }
}
