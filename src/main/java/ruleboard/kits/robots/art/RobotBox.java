package ruleboard.kits.robots.art;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.board.Standee;
import ruleboard.facts.cards.ShownPile;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Robot;
import ruleboard.game.State;
import ruleboard.kits.robots.Robots;
import ruleboard.picture.Loose;
import ruleboard.picture.Svg;
import ruleboard.text.Words;

/** The tokens and the program cards of a race, for printing. */
final class RobotBox {
  private static final Map<String, String> SIGNS =
      Map.of(
          "move1", "↑", "move2", "↑↑", "move3", "↑↑↑", "back", "↓", "left", "↰", "right", "↱",
          "u-turn", "↶");

  private RobotBox() {}

  static List<Loose> loose(State state) {
    List<Loose> loose = new ArrayList<>();
    for (Robot robot : Robots.in(state)) {
      loose.add(
          new Loose(
              "robot",
              RobotArt.robot(
                  new Standee(
                      Fixtures.ROBOT,
                      robot.getNumber(),
                      new Square(0, 0),
                      Direction.NORTH,
                      false))));
      loose.add(
          new Loose(
              "archive", disc(RobotArt.colourOf(robot.getNumber()), "A" + robot.getNumber())));
      loose.addAll(Collections.nCopies(robot.getLives(), new Loose("life", disc("#1e6b41", "♥"))));
      loose.addAll(
          Collections.nCopies(
              Math.max(0, robot.getDamage()), new Loose("damage", disc("#b3362b", "!"))));
      loose.add(new Loose("power down", disc("#1f242c", "zz")));
    }
    IntStream.rangeClosed(1, state.scene().squaresOf(Fixtures.FLAG).size())
        .forEach(flag -> loose.add(new Loose("flag", RobotArt.flag(flag))));
    return loose;
  }

  static List<ShownPile.Face> cards(State state) {
    Stream<Card> held =
        Robots.in(state).stream()
            .flatMap(
                robot ->
                    Stream.concat(robot.getHand().stream(), robot.getProgram().cards().stream()));
    return Stream.concat(Robots.deckIn(state).stream(), held)
        .sorted()
        .map(
            card ->
                new ShownPile.Face(
                    card.toString(),
                    Words.capital(card.kind()).replaceFirst("\\d+$", " $0")
                        + " · "
                        + card.priority(),
                    SIGNS.getOrDefault(card.kind(), ""),
                    "",
                    Svg.INK,
                    "",
                    0))
        .toList();
  }

  private static String disc(String colour, String sign) {
    return Svg.format(
            "<circle r=\"22\" fill=\"%s\" stroke=\"%s\" stroke-width=\"1.5\"/>", colour, Svg.INK)
        + Svg.label(sign, 0, 0, 24, 34, Svg.inkOn(colour));
  }
}
