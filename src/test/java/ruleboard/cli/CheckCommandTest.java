package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.game.Games;

class CheckCommandTest {
  @TempDir Path folder;

  /** A corridor with the dock in the south; a ~ separates the rows. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      .~.~.~.       | a4       | [1]
      .~.~.~.~.     | a5       | [2]
      .~.~.~.~.     | a5 south | [3]
      .~^^~^^~.~.~. | a6       | [1]
      .~O~.         | a3       | [null]
      """)
  void theFewestRegistersFollowTheRules(String rows, String dock, String fewest) {
    String grid = rows.replace("~", "\\n");
    JsonNode json =
        check("{game: roborally, grid: \"%s\", flags: [a1], docks: [%s]}".formatted(grid, dock))
            .json();
    assertThat(json.get("fewestRegisters")).hasToString(fewest);
  }

  @Test
  void addedPacksAndSwitchedOffRulesChangeTheFigure() {
    String course = "{game: roborally, size: 1x4, flags: [a1], docks: [a4]%s}";
    assertThat(fewest(check(course.formatted(", rules: [oil], elements: [{type: oil, at: a4}]"))))
        .isEqualTo("[2]");
    Path slow =
        Games.write(
            folder.resolve("slow.drl"),
            """
        rule "no move in the first two registers"
        when Phase( register < 3 ) $stride : Stride() then delete( $stride ); end
        """);
    assertThat(fewest(check(course.formatted(""), "--rules", slow))).isEqualTo("[3]");
    assertThat(
            fewest(
                check(
                    course
                        .formatted(", settings: {one-flag-per-round: true}")
                        .replace("[a1]", "[a3, a1]"))))
        .isEqualTo("[6]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      size: 3x1, walls: [b1 east], flags: [b1, c1], docks: [a1]                   | errors   | flag 2 on c1 cannot be reached from any dock after flag 1
      size: 30x1, flags: [a1], docks: [b1 west, ad1 west]                         | warnings | the docks are uneven
      size: 3x3, flags: [a1], docks: [c3], lasers: [{at: a3, fires: east}]        | warnings | dock 1 at c3 is hit
      grid: ". . .\\n. . <", flags: [a1], docks: [c2]                             | warnings | is carried off to b2
      size: 3x3, flags: [a1], docks: [c3], lasers: [{at: a2, fires: east}, {at: c2, fires: west}] | warnings | beam
      grid: ". . >> >> .", walls: [e1 north, e1 south, e1 east], flags: [a1], docks: [b1], rules: [oil], elements: [{type: oil, at: e1}] | warnings | a trap with no way out
      size: 3x3                                                                   | notes    | this is a part
      """)
  void aCoursesFaultsAreFound(String keys, String kind, String message) {
    Cli run = check("{game: roborally, " + keys + "}");
    assertThat(run.json().get(kind).findValuesAsText("message"))
        .anyMatch(text -> text.contains(message));
    assertThat(run.status()).isEqualTo(kind.equals("errors") ? 1 : 0);
  }

  @Test
  void aSearchThatHitsItsLimitIsNotDecided() {
    Cli run = check("{game: roborally, size: 9x9, flags: [a1], docks: [i9]}", "--limit", 20);
    assertThat(run.status()).isZero();
    assertThat(run.json().get("decided").asBoolean()).isFalse();
    assertThat(run.err()).contains("not decided");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      size: 3x3, settings: {line: 4} | random games had a winner
      grid: "X X X\\n. O O"          | over before anyone has chosen anything: X has won
      """)
  void aGameOfMarksThatCannotGetGoingIsDoubted(String keys, String message) {
    assertThat(check("{game: lines, " + keys + "}").json().get("warnings").toString())
        .contains(message);
  }

  @Test
  void allErrorsComeWithTheirPlace() {
    Cli run = check("game: roborally\nsize: 3x3\nflgs: [a1]\ndocks: [a1 nort]\n");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get("errors"))
        .extracting(error -> error.get("line") + ":" + error.get("column"))
        .containsExactly("3:1", "4:12");
  }

  @Test
  void aFileThatCannotBeOpenedOrABadOptionIsBadInput() {
    assertThat(Cli.run("check", folder.resolve("none.yaml")).status()).isEqualTo(2);
    assertThat(Cli.run("check", folder.resolve("none.drl")).status()).isEqualTo(2);
    assertThat(Cli.run("check", folder).status()).isEqualTo(2);
    assertThat(Cli.run("check", "tic-tac-toe", "--set", "lin=1").status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      agenda-group "flip" when Move() then                                  | 0 | ok
      agenda-group "gears" when Robot() then                                | 0 | ok
      agenda-group "gear" when Robot() then                                 | 1 | did you mean "gears"?
      when Robot( damage > settings.number( "handd" ) ) then                | 1 | did you mean "hand"?
      when Robot( at.has( "oyl" ) ) then                                    | 0 | no pack declares the element "oyl"
      when $r : Robot() then $r.setDamage( 1 );                             | 1 | would miss this change
      """)
  void aLoneRuleFileIsCheckedWithTheGameThatItFits(String rule, int status, String message) {
    Cli run =
        Cli.run(
            "check", Games.write(folder.resolve("house.drl"), "rule \"r\"\n" + rule + "\nend\n"));
    assertThat(run.out() + run.err()).contains(message);
    assertThat(run.status()).isEqualTo(status);
  }

  @Test
  void aLoneRuleFileIsForTheGameBesideItOrElseTheGuessIsTold() throws IOException {
    Path game = folder.resolve("runners");
    assertThat(Cli.run("new", "game", game).status()).isZero();
    Path manifest = game.resolve("pack.yaml");
    Games.write(manifest, Files.readString(manifest) + "settings: {sprint: {default: true}}\n");
    Path rule =
        Games.write(
            folder.resolve("house.drl"),
            "rule \"r\" agenda-group \"offer\" when Phase( settings.isOn( \"sprint\" ) ) then end");
    assertThat(Cli.run("check", game, rule).status()).isZero();
    assertThat(Cli.run("check", rule).err())
        .contains("no pack declares", "it was checked as a pack for");
  }

  @Test
  void aRuleThatFailsInPlayIsAnError() {
    Path rule =
        Games.write(
            folder.resolve("house.drl"), "rule \"r\" when Line() then chance.roll( 0 ); end");
    Cli run = Cli.run("check", "tic-tac-toe", "--rules", rule);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("house.drl:1:", "the rule \"r\" failed");
  }

  @Test
  @Tag("deep")
  void everyShippedPackPasses() {
    Cli run = Cli.run("check", "rules", "rules/lines/wins.drl");
    assertThat(run.err()).isEmpty();
    assertThat(run.out().lines())
        .contains("rules/othello: ok", "rules/roborally/oil: ok")
        .allMatch(line -> line.endsWith(": ok"));
  }

  private Cli check(String yaml, Object... options) {
    Path file = Games.write(folder.resolve("board.yaml"), yaml);
    return Cli.run(
        Stream.concat(Stream.of("check", file, "--json"), Arrays.stream(options)).toArray());
  }

  private static String fewest(Cli run) {
    return run.json().get("fewestRegisters").toString();
  }
}
