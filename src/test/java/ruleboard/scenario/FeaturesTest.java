package ruleboard.scenario;

import io.cucumber.junit.platform.engine.Constants;
import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectDirectories;
import org.junit.platform.suite.api.Suite;

/** Runs every scenario under {@code features}, as files, so that their relative paths work. */
@Suite
@IncludeEngines("cucumber")
@SelectDirectories("features")
@ConfigurationParameter(
    key = Constants.GLUE_PROPERTY_NAME,
    value = "ruleboard.scenario,ruleboard.kits")
@ConfigurationParameter(key = Constants.EXECUTION_DRY_RUN_PROPERTY_NAME, value = "false")
@ConfigurationParameter(
    key = Constants.JUNIT_PLATFORM_NAMING_STRATEGY_PROPERTY_NAME,
    value = "long")
class FeaturesTest {}
