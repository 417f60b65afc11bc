package ruleboard.kits.robots;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ruleboard.board.Square;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Play;
import ruleboard.facts.robots.Robot;
import ruleboard.game.State;
import ruleboard.pages.Panels;
import ruleboard.text.Words;

/** The robots as the studio shows them. */
final class RobotPanels implements Panels {
  /**
   * A robot.
   *
   * @param at its square, or empty while it is off the board
   * @param program a card for each register, or empty
   */
  public record RobotView(
      int number,
      String at,
      String facing,
      int damage,
      int lives,
      int flags,
      String archive,
      boolean down,
      int downInRound,
      int locked,
      List<String> hand,
      List<String> program) {
    static RobotView of(Robot robot) {
      boolean there = robot.isOnBoard() && !robot.getAt().isOutside();
      return new RobotView(
          robot.getNumber(),
          there ? robot.getAt().toString() : "",
          robot.getFacing().toString(),
          robot.getDamage(),
          robot.getLives(),
          robot.getFlags(),
          robot.getArchive().toString(),
          robot.isDown(),
          robot.getDownInRound(),
          robot.getLocked(),
          robot.getHand().stream().map(Card::toString).toList(),
          IntStream.rangeClosed(1, robot.getProgram().size())
              .mapToObj(register -> Objects.toString(robot.getProgram().card(register), ""))
              .toList());
    }
  }

  @Override
  public List<RobotView> robots(State state) {
    return Robots.in(state).stream().map(RobotView::of).toList();
  }

  @Override
  public Map<String, String> figures(State state) {
    Map<String, String> figures = new LinkedHashMap<>();
    for (RobotView robot : robots(state)) {
      String its = "robot " + robot.number() + "'s ";
      figures.put(its + "square", robot.at().isEmpty() ? "off the board" : robot.at());
      figures.put(its + "facing", robot.facing());
      figures.put(its + "damage", String.valueOf(robot.damage()));
      figures.put(its + "count of lives", String.valueOf(robot.lives()));
      figures.put(its + "count of flags", String.valueOf(robot.flags()));
      figures.put(its + "archive", robot.archive());
      figures.put(its + "hand", robot.hand().isEmpty() ? "empty" : String.join(", ", robot.hand()));
      figures.put(its + "power", robot.down() ? "down" : "on");
      figures.put(its + "count of locked registers", String.valueOf(robot.locked()));

      figures.put(
          its + "program",
          robot.program().stream().map(card -> card.isEmpty() ? "-" : card).collect(joining(", ")));
    }

    Robots.deckIn(state).stream()
        .collect(groupingBy(Card::kind, TreeMap::new, toList()))
        .forEach(
            (kind, cards) ->
                figures.put(
                    "the deck's stock of " + kind,
                    "%s (%d to %d)"
                        .formatted(
                            Words.count(cards.size(), "card"),
                            cards.get(0).priority(),
                            cards.get(cards.size() - 1).priority())));
    List<Square> flags = state.scene().squaresOf(Fixtures.FLAG);
    for (int index = 0; index < flags.size(); index++) {
      figures.put("flag " + (index + 1), flags.get(index).toString());
    }
    return figures;
  }

  @Override
  public Map<String, String> turnedUp(List<Event> events) {
    Map<String, String> cards = new TreeMap<>();
    for (Event event : events) {
      event.changes().stream()
          .filter(
              change ->
                  change.detail().type().equals(Play.class.getSimpleName())
                      && change.field().equals("due"))
          .forEach(
              change -> cards.put(String.valueOf(change.player()), String.valueOf(event.cause())));
    }
    return cards;
  }

  @Override
  public boolean isMotion(Change change) {
    return change.detail().type().equals(Robot.class.getSimpleName())
        && Set.of("at", "facing", "damage").contains(change.field());
  }
}
