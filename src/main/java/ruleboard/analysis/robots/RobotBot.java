package ruleboard.analysis.robots;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Question;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Place;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.State;

/** Plays RoboRally under any rules, from what a lone robot has been seen to do on the course. */
public final class RobotBot {
  private static final int DAMAGE_TO_POWER_DOWN = 4;
  private static final int DAMAGE_TO_STAY_DOWN = 5;

  private final LoneRobot lone;
  private final Distances distances;

  public RobotBot(Game game) {
    lone = new LoneRobot(game);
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
    if (question.getKind().equals("program")
        && !cards.isEmpty()
        && robot.isOnBoard()
        && question.getCount() <= Program.REGISTERS) {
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
    return switch (question.getKind()) {
      case "power-down" -> yesIf(robot.getDamage() >= DAMAGE_TO_POWER_DOWN);
      case "stay-down" ->
          yesIf(robot.getDamage() >= DAMAGE_TO_STAY_DOWN && planner(view, robot).canRest());
      case "return-down" ->
          yesIf(robot.getDamage() >= DAMAGE_TO_POWER_DOWN && planner(view, robot).canRest());
      default -> null;
    };
  }

  private Planner planner(State view, Robot robot) {
    return new Planner(lone, distances, view, robot);
  }

  private static <T> List<T> optionsOf(Question question, Class<T> type) {
    List<?> options = question.getOptions();
    return options.stream().allMatch(type::isInstance)
        ? options.stream().map(type::cast).toList()
        : List.of();
  }

  private static List<String> yesIf(boolean yes) {
    return List.of(yes ? Question.YES : Question.NO);
  }
}
