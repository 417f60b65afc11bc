package ruleboard.kits.robots.steps;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;
import ruleboard.scenario.Language;
import ruleboard.scenario.StepFailure;

/** A column of a table of robots. */
public enum Column {
  ROBOT,
  AT,
  FACING,
  DAMAGE,
  LIVES,
  FLAGS,
  ARCHIVE,
  POWER,
  PROGRAM,
  LOCKED,
  HAND,
  OPTIONS;

  static final String DESTROYED = "destroyed";
  static final String OUT = "out";
  static final String ON = "on";
  static final String DOWN = "down";

  static Column named(String heading, Language language) {
    List<String> names = Arrays.stream(values()).map(Column::toString).toList();
    int index = names.indexOf(Language.english(heading));
    if (index < 0) {
      throw new StepFailure(
          "there is no column \"" + heading + "\"" + language.hint(heading, names));
    }
    return values()[index];
  }

  /** A robot's cell, in English. */
  String of(Robot robot) {
    return switch (this) {
      case ROBOT -> robot.getPlayer();
      case AT ->
          robot.isOnBoard() ? robot.getAt().toString() : robot.getLives() > 0 ? DESTROYED : OUT;
      case FACING -> robot.getFacing().toString();
      case DAMAGE -> Integer.toString(robot.getDamage());
      case LIVES -> Integer.toString(robot.getLives());
      case FLAGS -> Integer.toString(robot.getFlags());
      case ARCHIVE -> robot.getArchive().toString();
      case POWER -> robot.isDown() ? DOWN : ON;
      case PROGRAM ->
          registers(robot.getProgram()).stream()
              .map(card -> card.map(Card::toString).orElse(CardName.EMPTY))
              .collect(joining(", "));
      case LOCKED -> Integer.toString(robot.getLocked());
      case OPTIONS -> throw new IllegalArgumentException("options are facts of their own");
      case HAND -> Integer.toString(robot.getHand().size());
    };
  }

  static List<Optional<Card>> registers(Program program) {
    return IntStream.rangeClosed(1, program.size())
        .mapToObj(register -> Optional.ofNullable(program.card(register)))
        .toList();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
