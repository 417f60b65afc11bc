package ruleboard.cli.common;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ruleboard.pack.RuleOptions;
import ruleboard.text.TextFile;
import ruleboard.text.Texts;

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

  /**
   * The options that must be given again to open a game that was saved under these, each after a
   * space.
   */
  public String notInSavedGames() {
    Stream<String> ownPacks =
        packs.stream()
            .filter(pack -> Files.exists(TextFile.path(pack)))
            .map(pack -> " --rules " + Texts.forShell(pack));
    return ownPacks.collect(joining()) + folderAsTyped();
  }

  /** All of these options as they were given, each after a space. */
  public String asTyped() {
    return Stream.of(
                packs.stream().map(pack -> " --rules " + Texts.forShell(pack)),
                without.stream().map(rule -> " --without " + Texts.forShell(rule)),
                settings.entrySet().stream()
                    .map(setting -> " --set " + Texts.forShell(setting.toString())))
            .flatMap(words -> words)
            .collect(joining())
        + folderAsTyped();
  }

  private String folderAsTyped() {
    Path folder = options().rulesDir();
    boolean given = folder != null && !folder.toString().equals(System.getenv("RULEBOARD_RULES"));
    return given ? " --rules-dir " + Texts.forShell(String.valueOf(folder)) : "";
  }
}
