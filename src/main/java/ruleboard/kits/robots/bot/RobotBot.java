package ruleboard.kits.robots.bot;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Question;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Place;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.State;
import ruleboard.kits.robots.RobotWords;

/** Plays RoboRally under any rules, from what a lone robot has been seen to do on the course. */
public final class RobotBot {

  private final LoneRobot lone;
  private final Distances distances;
  private final int lethalDamage;

  public RobotBot(Game game) {
    lone = new LoneRobot(game, LoneRobot.Tracking.NOTHING);
    lethalDamage =
        lone.exists() ? lone.lethalDamage(Heuristics.MOST_DAMAGE) : Heuristics.MOST_DAMAGE;
    distances = new Distances(lone);
  }

  public Player player(long seed) {
    return (question, view) -> {
      List<?> picks = lone.exists() ? pick(question, view.get()) : null;
      return picks == null ? Player.random(seed).pick(question, view) : picks;
    };
  }

  /** The picks, or null for a question of an author's own, of which the bot knows nothing. */
  private @Nullable List<?> pick(Question question, State view) {
    Robot robot =
        view.robots().stream()
            .filter(each -> each.getPlayer().equals(question.getPlayer()))
            .findFirst()
            .orElse(null);
    if (robot == null) {
      return null;
    }
    List<Card> cards = optionsOf(question, Card.class);
    if (question.getKind().equals(RobotWords.PROGRAM)
        && !cards.isEmpty()
        && robot.isOnBoard()
        && question.getCount() <= lone.registers()) {
      return planner(view, robot).program(cards, question.getCount());
    }
    List<Place> places = optionsOf(question, Place.class);
    if (!places.isEmpty() && question.getCount() == 1) {
      Planner planner = planner(view, robot);
      return List.of(
          Collections.min(
              places,
              Comparator.comparingDouble(
                  place -> planner.costFrom(place.getAt(), place.getFacing()))));
    }
    if (!question.getOptions().contains(Question.YES) || !robot.isOnBoard()) {
      return null;
    }
    Boolean rests =
        Heuristics.wantsRest(question.getKind(), robot, () -> planner(view, robot).canRest());
    return rests == null ? null : List.of(rests ? Question.YES : Question.NO);
  }

  private Planner planner(State view, Robot robot) {
    return new Planner(lone, distances, lethalDamage, view, robot);
  }

  private static <T> List<T> optionsOf(Question question, Class<T> type) {
    List<?> options = question.getOptions();
    return options.stream().allMatch(type::isInstance)
        ? options.stream().map(type::cast).toList()
        : List.of();
  }
}
