package ruleboard.rules.compiled;

/**
 * Generated code cannot be sure to do what Drools would, or as fast, so Drools takes the step over.
 */
final class Handover extends RuntimeException {
  private static final long serialVersionUID = 1;

  Handover(String why) {
    super(why);
  }
}
