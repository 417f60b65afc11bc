package ruleboard.game;

import java.util.List;
import ruleboard.rules.load.RuleLoader;

/** Which packs this process may run. Not public API. */
public final class Trust {
  private Trust() {}

  /** From now on no game loads a pack from outside some files and folders. */
  public static void confineTo(List<String> absolutePaths) {
    RuleLoader.confineTo(
        pack -> absolutePaths.stream().anyMatch(pack.toAbsolutePath().normalize()::startsWith));
  }
}
