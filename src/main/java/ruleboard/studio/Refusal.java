package ruleboard.studio;

/** The studio will not do what the page asked, and says why in words for the person there. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason, null, false, false);
  }
}
