package ruleboard.pack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/**
 * What a caller changes about the rules that a board asks for.
 *
 * @param packs packs to add, each a name, a {@code .drl} file or a folder
 * @param without the names of rules to switch off
 * @param settings values that win over the board's and the packs'
 * @param rulesDir a folder of games and packs that is searched before the shipped ones
 */
@PublicApi
public record RuleOptions(
    List<String> packs,
    List<String> without,
    Map<String, String> settings,
    @Nullable Path rulesDir) {

  /** The shipped rules, unchanged. */
  public static final RuleOptions NONE = new RuleOptions(List.of(), List.of(), Map.of(), null);

  /** Starts an entry of {@code packs} that is a name, whatever files there are. */
  static final String BY_NAME = "name:";

  public RuleOptions {
    packs = List.copyOf(packs);
    without = List.copyOf(without);
    settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
  }

  public RuleOptions withPack(String pack) {
    return new RuleOptions(plus(packs, pack), without, settings, rulesDir);
  }

  /** Adds a pack that is found as a board's is, and never as a folder in the working directory. */
  public RuleOptions withPackNamed(String name) {
    return withPack(BY_NAME + name);
  }

  public RuleOptions withoutRule(String rule) {
    return new RuleOptions(packs, plus(without, rule), settings, rulesDir);
  }

  public RuleOptions withSetting(String name, String value) {
    return withSettings(Map.of(name, value));
  }

  /** Not public API. */
  public RuleOptions withSettings(Map<String, String> more) {
    Map<String, String> changed = new LinkedHashMap<>(settings);

    changed.putAll(more);
    return new RuleOptions(packs, without, changed, rulesDir);
  }

  public RuleOptions withRulesDir(Path folder) {
    return new RuleOptions(packs, without, settings, folder);
  }

  private static List<String> plus(List<String> items, String item) {
    List<String> longer = new ArrayList<>(items);
    longer.add(item);
    return longer;
  }
}
