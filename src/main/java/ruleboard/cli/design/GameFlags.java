package ruleboard.cli.design;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ruleboard.pack.RuleOptions;

/** The options that say which game something new is for. */
final class GameFlags {
  @Option(names = "--game", paramLabel = "GAME", description = "The game (default: roborally).")
  private String game = "roborally";

  @Option(
      names = "--rules-dir",
      paramLabel = "DIR",
      defaultValue = "${env:RULEBOARD_RULES}",
      description = "Look for games here first (default: RULEBOARD_RULES).")
  private @Nullable Path rulesDir;

  String game() {
    return game;
  }

  RuleOptions options() {
    return rulesDir == null || rulesDir.toString().isEmpty()
        ? RuleOptions.NONE
        : RuleOptions.NONE.withRulesDir(rulesDir);
  }
}
