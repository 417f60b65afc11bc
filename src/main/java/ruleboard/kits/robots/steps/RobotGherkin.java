package ruleboard.kits.robots.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import ruleboard.board.Square;
import ruleboard.facts.Question;
import ruleboard.facts.robots.Fixtures;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.kits.robots.RobotWords;
import ruleboard.kits.robots.Robots;
import ruleboard.scenario.KitSteps;
import ruleboard.scenario.KitWorld;
import ruleboard.scenario.Script;
import ruleboard.scenario.World;
import ruleboard.text.Words;

/** The steps of games of robots. */
public final class RobotGherkin implements KitSteps {
  @Override
  public Map<Class<?>, Function<World, Object>> stepClasses() {
    return Map.of(
        RobotPlaySteps.class, RobotPlaySteps::new, RobotCheckSteps.class, RobotCheckSteps::new);
  }

  @Override
  public KitWorld partOf(World world) {
    return RobotWorld.of(world);
  }

  @Override
  public State export(
      Game game, int players, long seed, List<Choice> choices, int round, Script script) {
    RobotExport export = new RobotExport(game, players, seed, choices, script);
    return round == 0 ? export.writeWhole() : export.writeRound(round);
  }

  @Override
  public Object shown(Game game, State state) {
    return RobotExport.table(state, Column.HAND);
  }

  @Override
  public List<String> differences(Game game, State state, State other) {
    List<String> steps = new ArrayList<>();
    for (String robot : state.players()) {
      Stream.concat(state.questionTo(robot).stream(), other.questionTo(robot).stream())
          .findFirst()
          .flatMap(question -> difference(question, state, other))
          .ifPresent(words -> steps.add("robot " + robot + " " + words));
    }
    List<Square> flags = state.scene().squaresOf(Fixtures.FLAG);
    List<Square> others = other.scene().squaresOf(Fixtures.FLAG);
    for (int at = 0; at < flags.size(); at++) {
      if (at >= others.size() || !flags.get(at).equals(others.get(at))) {
        steps.add("flag %d is at %s".formatted(at + 1, flags.get(at)));
      }
    }
    if (Robots.deckIn(state).size() != Robots.deckIn(other).size()) {
      steps.add("the deck has " + Words.count(Robots.deckIn(state).size(), "card"));
    }
    return steps;
  }

  private static Optional<String> difference(Question question, State state, State other) {
    List<String> own = optionsOf(question, state);
    List<String> its = optionsOf(question, other);
    if (own.isEmpty() != its.isEmpty()) {
      return Optional.of(
          (own.isEmpty() ? "was not asked " : "was asked ") + Script.quoted(question.getKind()));
    }
    return Stream.concat(own.stream(), its.stream())
        .filter(
            place ->
                question.getKind().equals(RobotWords.RETURN)
                    && own.contains(place) != its.contains(place))
        .findFirst()
        .map(
            place ->
                (own.contains(place) ? "could" : "could not")
                    + " return at "
                    + place.replace(" ", " facing "));
  }

  private static List<String> optionsOf(Question like, State state) {
    return state.questions().stream()
        .filter(Choice.of(like)::answers)
        .flatMap(question -> question.optionNames().stream())
        .toList();
  }
}
