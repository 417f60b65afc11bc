package ruleboard.analysis.search;

/** A search has reached its limit, or met rules that it cannot follow. */
public final class UnsearchableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UnsearchableException(String message) {
    super(message);
  }
}
