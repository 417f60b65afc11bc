package ruleboard.facts;

/**
 * A state in mid-phase cannot be played on, because the rules no longer get there from its past.
 */
public final class UnknownPastException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  public UnknownPastException() {
    super(
        "firing the phase again did not lead to its open question; a rule depends on something that this state lacks");
  }
}
