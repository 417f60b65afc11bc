package ruleboard.scenario.mutation;

import java.util.Locale;

/** What has come of a mutant. */
public enum Fate {
  /** It does not compile, so nobody could have made that mistake unawares. */
  REFUSED,
  CAUGHT,
  /** It survives, and has not been played beside the real rules. */
  SURVIVED,
  SUGGESTED,
  /** A game goes otherwise under it, but no scenario was found that shows that. */
  DIFFERS,
  /** No game reached its rule, or the search took too long. */
  NOT_DECIDED,
  PERHAPS_EQUIVALENT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
