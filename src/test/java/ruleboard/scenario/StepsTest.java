package ruleboard.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import ruleboard.cli.Cli;

/** Steps in unusual orders, and steps that must not pass. */
class StepsTest {
  private static final String ONE = "Given these robots: / |robot|at|facing| / |1|a1|east| / ";
  private static final String DEALT =
      "When a game starts with 2 robots / And the cards are dealt / ";
  private static final String MARKS = "Given the board \"tic-tac-toe\" / ";

  @TempDir Path folder;

  static Stream<String> passing() {
    return Stream.of(
        "Given these robots: / |robot|at|program| / |7|a2|move1| / |2|b2|move1 660| / When 1 register is played"
            + " / Then the robots are: / |robot|at|program| / |7|a1|move1 650| / |2|b1|move1|",
        ONE
            + "And these robots: / |robot|at|damage| / |1||3| / |2|b2|| / "
            + "Then the robots are: / |at|facing|damage| / |a1|east|3| / |b2|north|0|",
        ONE
            + "And robot 1 holds \"move1, left, left, left, back\" / When robot 1 programs \"move1, left, left, left, back\""
            + " / And 1 register is played / Then the robots are: / |at|hand| / |b1|0| / And the deck has 79 cards",
        "Given these robots: / |robot|at|hand|program| / |1|a1|3|left 70| / |2|b1|right, back 430|| / |3|out|||"
            + " / Then the deck has 78 cards / And robot 3 has lost / And the game has 84 different cards",
        "Given these robots: / |robot|at|program| / |1|a1|left, left| / And robot 1 holds \"back, back, back, back, back\""
            + " / When robot 1 programs \"back, back, back, back, back\" / Then the deck has 79 cards",
        DEALT
            + "Given robot 1 holds \"move3, move3, move3, move3, left\" / When robot 1 programs \"move3, move3, move3, move3, left\""
            + " / Given robot 2 holds \"move3 840, move3 790, left, left, left\" / When robot 2 programs \"left, left, left, move3, move3\""
            + " / Then the robots are: / |robot|program| / |1|move3, move3, move3, move3, left|"
            + " / And the game has 84 different cards",
        DEALT
            + "When robot 2 announces a power down / And the next round starts / Then the robots are: / |power| / |on| / |down|",
        ONE
            + "When the round is finished / And robot 1 announces a power down / And the next round starts"
            + " / Then the robots are: / |power| / |down| / And it is round 2, register 1",
        "Given these robots: / |robot|at|program| / |1|a1|move1| / When 1 register is played / And robot 1 announces a power down"
            + " / And the next round starts / Then the robots are: / |at|power| / |a1|down|",
        "When a game starts with 1 robot / Then robot 1 was asked whether to power down / When 2 registers are played"
            + " / Then it is round 1, register 3",
        DEALT
            + "Given these robots: / |robot|at| / |2|d2| / Then the robots are: / |at|hand| / |a4|9| / |d2|9|",
        "Given the setting \"start-damage\" is \"3\" / And the seed 7 / "
            + ONE
            + "Then the robots are: / |Damage|AT|facing| / |0|A1|E|",
        MARKS
            + "When the move \"B2\" is played / Then the board shows: / \"\"\" / a b c / 1 . . . / 2 . x . / 3 . . . / \"\"\"");
  }

  @ParameterizedTest
  @MethodSource
  void passing(String steps) {
    Scenarios.assertPasses(Scenarios.run(folder, Scenarios.COURSE + steps));
  }

  static Stream<Arguments> failingSetup() {
    return Stream.of(
        fails(
            "Given these robots: / |robot|att| / |1|a1|",
            "no column \"att\"; did you mean \"at\"?"),
        fails("Given these robots: / |robot|at|at| / |1|a1|a1|", "the column \"at\" twice"),
        fails("Given these robots: / |robot|at|", "no robots"),
        fails("Given these robots: / |robot| / |1|", "needs a cell in the column \"at\""),
        fails("Given these robots: / |robot|at| / |9|a1|", "numbered from 1 to 8"),
        fails("Given these robots: / |robot|at| / |1|a1| / |1|b1|", "robot 1 twice"),
        fails("Given these robots: / |robot|at| / |1|a1| / |2|a1|", "are both at a1"),
        fails("Given these robots: / |robot|at| / |1|e1|", "goes from a1 to d4"),
        fails("Given these robots: / |robot|at| / |1|d1|", "d1 is a pit"),
        fails("Given these robots: / |robot|at|damage| / |1|a1|-1|", "not a whole number"),
        fails("Given these robots: / |robot|at|locked| / |1|a1|6|", "more than 5"),
        fails("Given these robots: / |robot|at|facing| / |1|a1|nort|", "did you mean \"north\"?"),
        fails(
            "Given these robots: / |robot|at|program| / |1|a1|left 70| / |2|b1|left 70|",
            "used twice"),
        fails("Given these robots: / |robot|at|program| / |1|a1|left 80|", "no card \"left 80\""),
        fails("Given these robots: / |robot|at|program| / |1|a1|mvoe1|", "did you mean \"move1\"?"),
        fails(
            "Given these robots: / |robot|at|program| / |1|a1|-,-,-,-,-,left|", "has 5 registers"),
        fails("Given these robots:", "takes a table"),
        fails("Given these robots: / \"\"\" / a1 / \"\"\"", "takes a table"),
        fails("When a game starts with 4 robots", "has only 3"),
        fails("When a game starts with 99999999999 robots", "too large"),
        fails("When 1 register is played", "no robots yet"),
        fails("Given the setting \"livse\" is \"2\"", "did you mean \"lives\"?"),
        fails("Given the rules \"oill\"", "did you mean \"oil\"?"),
        fails("Given the rules \"none.drl\"", "no file or folder"),
        fails("Given the rule \"a gear turns robot\" is switched off", "a gear turns its robot"),
        fails("Given the board \"none.yaml\"", "no such file"),
        fails(ONE + "Given the seed 2", "the game has begun"),
        fails(
            DEALT + "Given robot 1 holds \"left 70\" / And robot 2 holds \"left 70\"",
            "used twice"));
  }

  static Stream<Arguments> failingPlay() {
    return Stream.of(
        fails(ONE + "When 6 registers are played", "finish the round first"),
        fails(
            "Given these robots: / |robot|at| / |1|c1| / When 2 registers are played",
            "the game is over: robot 1 has won"),
        fails(
            "Given these robots: / |robot|at| / |1|c1| / When the next round starts",
            "the game is over"),
        fails(
            ONE + "When robot 2 announces a power down",
            "there is no robot 2; this game has robot 1"),
        fails(
            "Given the setting \"power-down\" is \"false\" / "
                + ONE
                + "When robot 1 announces a power down",
            "do not ask"),
        fails(
            ONE + "When robot 1 chooses to stay down / And the next round starts", "was not asked"),
        fails(
            "Given these robots: / |robot|at| / |1|destroyed| / When robot 1 chooses to return at b1 facing east / And the round is finished",
            "not among the options"),
        fails(DEALT + "When robot 1 programs \"left\"", "takes 5, not 1"),
        fails(
            DEALT + "When 1 register is played / And robot 1 programs \"left\"",
            "before register 1"),
        fails(ONE + "When the moves \"a1\" are played", "for a game of marks"),
        fails(
            ONE + "When the game is played through the phase \"belt\"", "did you mean \"belts\"?"),
        fails(ONE + "When robot 1 anounces a powerdown", "robot 1 announces a power down"),
        fails(MARKS + "When the moves \"a1 a1\" are played", "it is taken"),
        fails(MARKS + "* 在第 4 列第 1 行落子", "no step expected that"),
        fails(MARKS + "* der er sat brikker på \"0,0 0,0\"", "is refused"));
  }

  static Stream<Arguments> failingChecks() {
    return Stream.of(
        fails(ONE + "Then the robots are: / |robot|at| / |2||", "there is no robot 2"),
        fails(ONE + "Then the robots are: / |robot|hands| / |1||", "no column \"hands\""),
        fails(ONE + "Then the robots are: / |at| / ||", "checks nothing"),
        fails(ONE + "Then robot 1 has won", "actual:   the game is running"),
        fails(ONE + "Then robot 1 has lost", "3 lives left"),
        fails(ONE + "Then it is round 1, register 2", "actual:   round 1, register 1"),
        fails(ONE + "Then the deck has 83 cards", "actual:   84"),
        fails(ONE + "Then the deck does not hold \"left 70\"", "holds left 70"),
        fails(ONE + "Then flag 1 is at a1", "actual:   c1"),
        fails(ONE + "Then robot 1 was asked whether to stay down", "was not asked"),
        fails(ONE + "Then the rule \"a gear turns its robot\" has fired", "has not fired"),
        fails(
            ONE + "Then the rule \"the deck has 84 cards\" has not fired",
            "fired in the phase setup"),
        fails(ONE + "Then the rule \"no such rule\" has not fired", "there is no rule"),
        fails(ONE + "Then the setting \"hand\" cannot be \"5\"", "can be"),
        fails(DEALT + "Then robot 1 was not asked whether to power down", "was asked"),
        fails(
            DEALT
                + "Given robot 1 holds \"back, back, back, back, back\" / Then the program \"back, back, back, back, back\" is refused for robot 1",
            "is allowed"),
        fails(MARKS + "Then the move \"a1\" is refused", "is allowed"),
        fails(MARKS + "Then it is O's turn", "actual:   X"),
        fails(MARKS + "Then Z has won", "there is no player Z"),
        fails(MARKS + "Then the game is a draw", "actual:   the game is running"),
        fails(MARKS + "Then the legal moves are \"a1\"", "other moves are legal"),
        fails(MARKS + "Then the board shows: / \"\"\" / . . . / \"\"\"", "3 rows of 3 squares"),
        fails(
            MARKS + "Then the board shows: / \"\"\" / . . . / . # . / . . . / \"\"\"",
            "| b2     | #        | .      |"));
  }

  @ParameterizedTest
  @MethodSource({"failingSetup", "failingPlay", "failingChecks"})
  void failing(String steps, String message) {
    Cli run = Scenarios.run(folder, Scenarios.COURSE + steps);
    assertThat(run.out()).contains(message).endsWith("0 passed, 1 failed" + System.lineSeparator());
    assertThat(run.status()).isEqualTo(1);
  }

  private static Arguments fails(String steps, String message) {
    return Arguments.of(steps, message);
  }
}
