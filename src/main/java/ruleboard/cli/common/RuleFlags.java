package ruleboard.cli.common;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ruleboard.pack.RuleOptions;

/** The options of every command that reads rule packs. */
public final class RuleFlags {
  @Option(
      names = "--rules",
      paramLabel = "PACK",
      description = "Add a rule pack: a name, a .drl file or a folder. Repeatable.")
  private List<String> packs = new ArrayList<>();

  @Option(names = "--without", paramLabel = "RULE", description = "Switch off a rule. Repeatable.")
  private List<String> without = new ArrayList<>();

  @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Change a setting. Repeatable.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--rules-dir",
      paramLabel = "DIR",
      defaultValue = "${env:RULEBOARD_RULES}",
      description = "Look for games and packs here first (default: RULEBOARD_RULES).")
  private @Nullable Path rulesDir;

  public RuleOptions options() {
    boolean unset = rulesDir == null || rulesDir.toString().isEmpty();
    return new RuleOptions(packs, without, settings, unset ? null : rulesDir);
  }
}
