package ruleboard.search;

/** A search has reached its limit, or met rules that it cannot follow. */
public sealed class UnsearchableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** It has met luck or a secret, so that no result can be forced. */
  public static final class Uncertain extends UnsearchableException {
    private static final long serialVersionUID = 1;

    Uncertain(String message) {
      super(message);
    }
  }

  public UnsearchableException(String message) {
    super(message);
  }
}
