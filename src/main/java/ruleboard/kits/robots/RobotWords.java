package ruleboard.kits.robots;

import java.util.Set;

/**
 * The phases and the kinds of question that this kit's steps and its bot have words for. A game
 * need not have them, and what they do is up to its rules.
 */
public final class RobotWords {
  public static final String DEAL = "deal";
  public static final String PROGRAM = "program";
  public static final String POWER_DOWN = "power-down";
  public static final String STAY_DOWN = "stay-down";
  public static final String RETURN = "return";
  public static final String RETURN_DOWN = "return-down";
  public static final Set<String> QUESTIONS =
      Set.of(PROGRAM, POWER_DOWN, STAY_DOWN, RETURN, RETURN_DOWN);

  private RobotWords() {}
}
