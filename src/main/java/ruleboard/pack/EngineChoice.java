package ruleboard.pack;

import java.util.Locale;
import ruleboard.board.PublicApi;

/** What fires the rules. Every choice gives the same games. */
@PublicApi
public enum EngineChoice {
  /** Generated code where it pays and the rules allow it, and otherwise Drools. */
  AUTO,
  DROOLS,
  /** Java that is generated from the rules. */
  COMPILED,
  /** Every step in both. The first difference is a fault. */
  BOTH;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
