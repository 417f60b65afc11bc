package ruleboard.kits.robots;

import java.util.List;
import java.util.Optional;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Deck;
import ruleboard.facts.robots.Pile;
import ruleboard.facts.robots.Robot;
import ruleboard.game.State;

/** The robots and the deck of a state. */
public final class Robots {
  private Robots() {}

  /** Every robot, on the board or not, by number. */
  public static List<Robot> in(State state) {
    return state.builtIn(Robot.class).toList();
  }

  public static Optional<Robot> numbered(State state, int number) {
    return state.builtIn(Robot.class).filter(robot -> robot.getNumber() == number).findFirst();
  }

  /** The cards that no robot holds. */
  public static List<Card> deckIn(State state) {
    return state.builtIn(Deck.class).findFirst().map(Deck::getCards).orElse(Pile.EMPTY);
  }
}
