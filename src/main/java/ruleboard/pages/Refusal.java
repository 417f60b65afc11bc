package ruleboard.pages;

/** The studio will not do what the page asked, and says why in words for the person there. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String reason) {
    super(reason, null, false, false);
  }
}
