package ruleboard.rules.drools;

import org.drools.core.BaseConfigurationFactories;
import org.kie.internal.conf.CompositeBaseConfiguration;
import org.kie.internal.conf.ConstraintJittingThresholdOption;
import org.kie.internal.conf.ShareBetaNodesOption;
import org.kie.internal.utils.ChainedProperties;

/** How Drools builds and runs its network. */
@SuppressWarnings("serial") // Options are Externalizable, and these are never stored.
final class BaseOptions extends CompositeBaseConfiguration {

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
    // The few constraints that are left to MVEL become bytecode at once, and not later on another
    // thread.
    setOption(ConstraintJittingThresholdOption.get(0));
    // A shared join would let one rule's look at the facts decide whether another fires again.
    setOption(ShareBetaNodesOption.NO);
  }
}
