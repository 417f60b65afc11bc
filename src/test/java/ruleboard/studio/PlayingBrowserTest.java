package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WebElement;
import ruleboard.pack.RuleOptions;

/** A game in the studio shows no secret, is not lost, and takes no move that nobody meant. */
class PlayingBrowserTest extends StudioPage {
  private static final String YARD = "game: roborally\nsize: 12x12\nflags: [a1]\ndocks: [e7, i4]\n";

  private RuleOptions holding(String first, String second) {
    Path deal =
        write(
            "deal.drl",
            """
            rule "deal" agenda-group "setup" salience -1000 when $robot : Robot()
            then insert( new Option( $robot, $robot.getNumber() == 1 ? "%s" : "%s", null, 0, 0 ) ); end
            """
                .formatted(first, second));
    return RuleOptions.NONE.withPack("options").withPack(deal.toString());
  }

  private static void program() {
    IntStream.range(0, 5).forEach(card -> browser.click("#pick-" + card));
    browser.click("#confirm");
  }

  private static void answerAs(int robot, String answer) {
    browser.find("#question .prompt .player[data-robot='" + robot + "']");
    browser.click("#answer-" + answer);
  }

  private static void declineUntilAHand() {
    browser.find("#answer-no");
    browser.until(
        "a hand",
        () -> {
          browser.all("#answer-no:enabled").forEach(WebElement::click);
          return !browser.all("#hand-over, .hand").isEmpty();
        });
  }

  private static void handOverTo(int robot) {
    browser.awaitText("#question", "Hand the screen to Robot " + robot);
    assertThat(browser.all("#question .playing, #question .option")).isEmpty();
    browser.click("#hand-over");
  }

  @Test
  void aSharedScreenIsHandedOverBeforeEveryHand() {
    String turning =
        "rule \"the deck has 84 cards\" agenda-group \"setup\" when then insert( new Deck( Pile.series( \"left\", 10, 840, 10 ) ) ); end";
    open(
        write("yard.yaml", YARD),
        RuleOptions.NONE.withPack(write("turning.drl", turning).toString()));
    start(5, "Person", "Person");
    answerAs(1, "no");
    answerAs(2, "yes");
    handOverTo(1);
    program();
    handOverTo(2);
    program();
    declineUntilAHand();
    // The second is powered down, so the first is the last to have had the screen.
    handOverTo(1);
    program();
    declineUntilAHand();

    handOverTo(1);
    program();
    browser.awaitText("#question", "Hand the screen to Robot 2");
    browser.click("#take-back");
    handOverTo(1);
  }

  @Test
  void aSpareCardInMidRoundWaitsForItsHandOver() {
    open(write("yard.yaml", YARD), holding("rear-firing-laser", "conditional-program"));
    start(5, "Person", "Person");
    for (int robot : List.of(1, 2)) {
      handOverTo(robot);
      answerAs(robot, "no");
    }
    for (int robot : List.of(1, 2)) {
      handOverTo(robot);
      program();
    }
    handOverTo(2);
    browser.click(".option:not(.primary)");
    handOverTo(2);
    browser.awaitText("#question", "in this register?");
    answerAs(2, "no");

    browser.awaitText("#moment", "register 2");
    handOverTo(2);
  }

  @Test
  void aBotsCardsShowOnlyOnceTheyAreTurnedUp() {
    String laser = "lasers: [{at: e7, fires: north}]\nwalls: [e7 north, e7 east, e7 west]\n";
    open(write("yard.yaml", YARD + laser), holding("rear-firing-laser", "rear-firing-laser"));
    start(5, "Person", "Bot");
    answerAs(1, "no");
    program();

    browser.awaitText("#question", "Discard an option");
    browser.photograph("discard");

    assertThat(browser.find("#moment").getText()).contains("register 1");
    assertThat(browser.all("[data-player='1'] .registers .sign")).hasSize(5);
    assertThat(browser.all("[data-player='2'] .registers .sign")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          O O O/O . O/O O O | 0 | its card | a pit destroys a robot
          . . ./. . ./. . . | 9 | laser    | ten damage destroys a robot
          """)
  void aDestructionIsTracedToItsCauseAcrossTheQuestionOfAnOption(
      String grid, int damage, String cause, String destroyer) {
    String cage =
        "walls: [b2 north, b2 east, b2 west]\nlasers: [{at: b2, fires: north, beams: 5}]\n";
    String rows = ("\n  " + grid).replace("/", " .\n  ") + " .\n";
    open(
        write(
            "b.yaml",
            "game: roborally\ngrid: |"
                + rows
                + "flags: [d1]\ndocks: [b2]\nsettings: {power-down: false, lives: 1, start-damage: %d, start-options: 3}\nrules: [options]\n"
                    .formatted(damage)
                + (damage > 0 ? cage : "")),
        RuleOptions.NONE);
    start(5, "Random");

    browser.find("#question .result");

    browser
        .until(
            "the destruction",
            () ->
                browser.all(".happening").stream()
                    .filter(line -> line.getText().contains("is destroyed"))
                    .findFirst()
                    .orElse(null))
        .click();

    browser.photograph("why-" + damage);
    assertThat(browser.all(".why summary"))
        .map(WebElement::getText)
        .anyMatch(rule -> rule.contains(cause))
        .anyMatch(rule -> rule.contains(destroyer))
        .endsWith("a destroyed robot leaves the board and loses a life");
    assertThat(browser.all(".why .origin"))
        .map(WebElement::getText)
        .allMatch(origin -> origin.matches(".*chose .*\\d, .*"));
  }

  @Test
  void aGameComesBackOnceARuleThatThrowsIsMended() {
    Path rule =
        write("house.drl", "rule \"house\" agenda-group \"judge\" when Move() then /* body */ end");
    open("draughts", RuleOptions.NONE.withPack(rule.toString()));
    start(5, "Person", "Person");
    for (String place : List.of("c3", "d4", "b6", "a5", "g3", "h4")) {
      browser.find(".offered[data-square=" + place + "]");
      browser.clickSquare(place);
    }
    browser.awaitText("#moment", "Move 4");

    Workshop.edit(rule, "/* body */", "throw new IllegalStateException();");
    browser.awaitText("#replay", "the rest of the game comes back: 2 choices");
    browser.photograph("cut-short");
    Object status =
        browser.run(
            """
            const { post } = await import('/server.js');
            return post('choose', { after: 1, picks: [] }).catch((error) => error.message);""");
    assertThat(status).asString().contains("cuts this game short");
    Workshop.edit(rule, "throw new IllegalStateException();", "");

    browser.awaitText("#replay", "3 choices, and no difference");
  }

  @Test
  void aClickOnAnEmptySquareMovesNoPawn() {
    open("chess", RuleOptions.NONE);
    start(5, "Person", "Person");
    browser.find(".offered[data-square=g1]");

    browser.clickSquare("e4");
    browser.clickSquare("g1");
    browser.clickSquare("f3");

    assertThat(browser.awaitText("#story", "g1 to f3")).doesNotContain("e4");
  }

  @Test
  void aSharedScreenShowsDiceOnlyToWhoeverHasIt() {
    open("liars-dice", RuleOptions.NONE);
    start(1, "Person", "Person");
    browser.awaitText("#question", "Hand the screen to North");
    assertThat(browser.all("#piles [data-card]")).isEmpty();
    browser.click("#hand-over");
    browser.awaitCount("#piles [data-owner=North] [data-card]", 2);
    assertThat(browser.all("#piles [data-owner=South] [data-card]")).isEmpty();
    browser.photograph("studio-dice");
  }

  @Test
  void aTableSeatsAsManyAsAreAskedFor() {
    open("pig", RuleOptions.NONE);
    browser.photograph("studio-no-board");
    start(1, "Person", "Random", "Random");
    browser.click("#answer-roll");
    browser.find("#piles [data-pile=die] [data-card]");
    browser.awaitText("#piles [data-owner=East]", "bank");
    browser.photograph("studio-pig");
  }

  @Test
  void cardsLieBesideABoard() {
    open("sortie", RuleOptions.NONE);
    start(1, "Person", "Random");
    browser.awaitCount("#piles [data-owner=White] [data-card]", 3);
    browser.find(".offered");
    browser.photograph("studio-sortie");
  }
}
