package ruleboard.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Lasting;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.marks.Grid;
import ruleboard.facts.marks.Marks;
import ruleboard.facts.marks.Turn;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Deck;
import ruleboard.facts.robots.Flag;
import ruleboard.facts.robots.Pile;
import ruleboard.facts.robots.Robot;
import ruleboard.rules.Schedule;
import ruleboard.rules.Snapshot;

/** A game at one moment: an immutable value. Facts that it hands out are copies. */
@PublicApi
public final class State {
  private final Schedule schedule;
  private final List<String> players;
  private final Snapshot snapshot;

  State(Schedule schedule, List<String> players, Snapshot snapshot) {
    this.schedule = schedule;
    this.players = players;
    this.snapshot = snapshot;
  }

  /** The players' names: their marks, or the numbers of their robots. */
  public List<String> players() {
    return players;
  }

  /** What players must choose before the game can go on. They may answer in any order. */
  public List<Question> questions() {
    return snapshot.questions();
  }

  /** The first open question to a player. */
  public Optional<Question> questionTo(String player) {
    return questions().stream().filter(question -> question.getPlayer().equals(player)).findFirst();
  }

  public boolean isOver() {
    return snapshot.over();
  }

  /** How the game ended, once it has. */
  public Optional<Outcome> outcome() {
    return isOver() ? Optional.ofNullable(snapshot.outcome()) : Optional.empty();
  }

  public Optional<String> winner() {
    return outcome().map(Outcome::winner);
  }

  /** The round, or in a game of marks the move, from 1. It is 0 before setup is done. */
  public int round() {
    return snapshot.round();
  }

  /** The phase that is waiting for an answer, that comes next, or that ended the game. */
  public String phase() {
    return schedule.slot(snapshot.slot()).phase();
  }

  /** The register of that phase, or 0 if it is outside the registers. */
  public int register() {
    return schedule.slot(snapshot.slot()).register();
  }

  /** The moves or rounds played, counting one in which the game ended. */
  public int turns() {
    return isOver() ? round() : Math.max(0, round() - 1);
  }

  /** How many registers have been played since the start. */
  public int registersPlayed() {
    return snapshot.registers();
  }

  /** In a game of marks, whose turn it is, or was when the game ended. */
  public Optional<String> playerInTurn() {
    return all(Turn.class).findFirst().map(Turn::getPlayer);
  }

  /** In a game of marks, the marks. */
  public Optional<Marks> marks() {
    return all(Grid.class).findFirst().map(Grid::getMarks);
  }

  /** Every robot, on the board or not, by number. */
  public List<Robot> robots() {
    return all(Robot.class).map(Robot::copy).toList();
  }

  public Optional<Robot> robot(int number) {
    return all(Robot.class)
        .filter(robot -> robot.getNumber() == number)
        .findFirst()
        .map(Robot::copy);
  }

  /** The cards that no robot holds. */
  public List<Card> deck() {
    return all(Deck.class).findFirst().map(Deck::getCards).orElse(Pile.EMPTY);
  }

  /** What stands where, for drawing. */
  public Scene scene() {
    return new Scene(
        marks().map(Marks::toMap).orElse(Map.of()),
        flags(),
        all(Robot.class)
            .filter(robot -> robot.isOnBoard() && !robot.getAt().isOutside())
            .map(
                robot ->
                    new Scene.Piece(
                        robot.getNumber(),
                        robot.getAt().getSquare(),
                        robot.getFacing(),
                        robot.isDown()))
            .toList());
  }

  /** What a player may know: no seed, no deck, and nobody else's cards or questions. */
  public State viewOf(String player) {
    return with(
        new Snapshot(
            snapshot.facts().stream().map(fact -> fact.seenBy(player)).toList(),
            snapshot.stored(),
            questions().stream().filter(question -> question.getPlayer().equals(player)).toList(),
            snapshot.outcome(),
            snapshot.over(),
            snapshot.round(),
            snapshot.slot(),
            snapshot.registers(),
            0));
  }

  /** Where the game's luck stands. It changes only when a rule uses chance. */
  public long seed() {
    return snapshot.seed();
  }

  /** This state with other luck from here on. */
  public State reseeded(long seed) {
    return with(snapshot.withFacts(snapshot.facts(), snapshot.stored(), seed));
  }

  /** A value that is equal for equal positions, however and whenever they came about. */
  public Object positionKey() {
    List<@Nullable Object> parts = new ArrayList<>(snapshot.facts().size() + 3);
    for (Lasting fact : snapshot.facts()) {
      parts.add(fact.key());
    }
    parts.addAll(snapshot.stored());
    parts.add(snapshot.slot());
    parts.add(snapshot.outcome());
    return parts;
  }

  public List<Square> flags() {
    return all(Flag.class).map(flag -> flag.getAt().getSquare()).toList();
  }

  Snapshot snapshot() {
    return snapshot;
  }

  Schedule schedule() {
    return schedule;
  }

  State with(Snapshot other) {
    return new State(schedule, players, other);
  }

  private <T> Stream<T> all(Class<T> type) {
    return snapshot.facts().stream().filter(type::isInstance).map(type::cast);
  }

  private List<Object> parts() {
    List<Object> asked =
        questions().stream()
            .<Object>map(
                question ->
                    List.of(question.getPlayer(), question.getKind(), question.optionNames()))
            .toList();
    return List.of(positionKey(), asked, round(), isOver(), snapshot.seed());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State state && parts().equals(state.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  /** Every fact, a line each. Two states that read the same play the same, luck apart. */
  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner("\n");
    lines.add(
        "round "
            + round()
            + ", "
            + phase()
            + (register() == 0 ? "" : " of register " + register()));
    snapshot.facts().forEach(fact -> lines.add(fact + ": " + fact.describe()));
    snapshot.stored().forEach(fact -> lines.add(fact.type() + ": " + fact.values()));
    questions().forEach(question -> lines.add(question.toString()));
    outcome().ifPresent(outcome -> lines.add(outcome.toString()));
    return lines.toString();
  }
}
