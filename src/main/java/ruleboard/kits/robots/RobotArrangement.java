package ruleboard.kits.robots;

import java.util.List;
import java.util.Optional;
import ruleboard.board.Square;
import ruleboard.facts.robots.Course;
import ruleboard.facts.robots.Deck;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Tile;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.State;

/** A game of robots whose facts are set by hand. */
public final class RobotArrangement extends Arrangement {
  private final Course course;

  public RobotArrangement(Game game, State from) {
    super(game, from);
    course = game.boardOfRules(Course.class);
  }

  /** The robots, to be changed in place. */
  public List<Robot> robots() {
    return all(Robot.class);
  }

  public Robot robot(int number) {
    return robots().stream()
        .filter(robot -> robot.getNumber() == number)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("there is no robot " + number));
  }

  /** The deck, to be changed in place; there is none if no rule has made one. */
  public Optional<Deck> deck() {
    return all(Deck.class).stream().findFirst();
  }

  public Tile tile(Square square) {
    return course.tile(square);
  }
}
