package ruleboard.facts;

/**
 * One small mistake in a DRL file: other text for that between two offsets.
 *
 * @param owner the rule or the function that it is in
 * @param change what it is, in one line
 * @param firstToken with the last, the part of a condition that it lies in
 */
public record Mutant(
    String file,
    int line,
    String owner,
    String change,
    int from,
    int to,
    String replacement,
    Scope scope,
    int firstToken,
    int lastToken) {
  /** What a game must come to before the mistake can show. */
  public enum Scope {
    /** A firing. */
    CONSEQUENCE,
    /** A match. */
    SALIENCE,
    /** A match, with that part or without. */
    DROPPED_PART,
    /** That part of the condition. */
    CHANGED_PART,
    /** Anything, since many rules may use a function or a query. */
    SHARED
  }

  /** This in its file by another name. */
  public Mutant in(String name) {
    return new Mutant(
        name, line, owner, change, from, to, replacement, scope, firstToken, lastToken);
  }

  /** The text of its file with the mistake in it. Every line stays where it was. */
  public String appliedTo(String text) {
    return text.substring(0, from)
        + replacement
        + text.substring(from, to).replaceAll("[^\\n]", "")
        + text.substring(to);
  }
}
