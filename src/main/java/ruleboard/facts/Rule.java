package ruleboard.facts;

import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.board.PublicApi;

/**
 * A rule of a game, as its author wrote it.
 *
 * @param phase its agenda group, or null if it works in every phase
 * @param source its DRL, from {@code rule} to {@code end}
 * @param replaces where the rule of the same name stands, if it replaced one
 */
@PublicApi
public record Rule(
    String name,
    Location location,
    String pack,
    @Nullable String phase,
    String source,
    @Nullable Location replaces) {

  @Override
  public String toString() {
    return "\"" + name + "\" (" + location.fileAndLine() + ")";
  }
}
