package ruleboard.rules.generate;

import ruleboard.board.Problem;
import ruleboard.rules.drl.WrittenRule;

/** Something in a rule that no Java is generated for. */
final class Obstacle extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Text of the rule that shows on which line it stands. */
  private final String text;

  Obstacle(String construct, String text) {
    super(construct);
    this.text = text;
  }

  Obstacle(String construct) {
    this(construct, "");
  }

  Problem in(WrittenRule rule) {
    return rule.errorAt(
        text, "%s has %s, which only Drools can fire".formatted(rule.title(), getMessage()));
  }
}
