package ruleboard.scenario;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static ruleboard.scenario.Scenarios.write;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.board.Location;
import ruleboard.cli.Cli;
import ruleboard.facts.Mutant;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Inquest;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.scenario.run.Rerun;
import ruleboard.scenario.run.Selection;
import ruleboard.text.TextFile;

class MutationTest {
  private static final String CORNERS =
      """
      declare Count
          @lasting
          n : int
      end
      rule "a count begins" agenda-group "setup"
      when
      then
          insert( new Count( 0 ) );
      end
      rule "it goes up to three" agenda-group "setup" salience 5
      when
          $count : Count( n < 3, n >= 0 )
      then
          modify( $count ) { setN( $count.getN() + 1 ) }
      end
      """;
  private static final String GAME =
      "Given the board \"tic-tac-toe\" / And the rules \"count.drl\" / When the move \"a1\" is played";
  private static final String CHECK = " / Then the \"Count\" facts are: / | n | / | 3 |";

  @TempDir Path folder;

  @Test
  void eachKindOfMistakeIsMade() {
    Path file = write(folder, "count.drl", CORNERS);
    Rulebook rulebook =
        Boards.read("tic-tac-toe", RuleOptions.NONE.withPack(file.toString())).rulebook();

    assertThat(Inquest.mutantsOf(rulebook, file.toString()))
        .map(mutant -> mutant.line() + " " + mutant.change())
        .contains(
            "8 `Count( 1 )` in place of `Count( 0 )`",
            "8 without `insert( new Count( 0 ) )`",
            "10 `salience 0` in place of `salience 5`",
            "12 `n >= 3` in place of `n < 3`",
            "12 `n < 4` in place of `n < 3`",
            "12 without `n < 3`");
  }

  @Test
  @Tag("deep")
  void survivorsAreShownEverywhereAndALoopIsCaught() throws IOException {
    Path file = write(folder, "count.drl", CORNERS);
    Path page = folder.resolve("report.html");

    Cli run = Scenarios.run(folder, GAME + CHECK, "--mutate", file, "--json", "--html", page);

    JsonNode result = run.json();
    assertThat(run.status()).isZero();
    assertThat(result.get("survivors").findValuesAsText("change"))
        .contains("without `n >= 0`")
        .doesNotContain("without `n < 3`", "`n < 4` in place of `n < 3`");
    assertThat(result.get("caught").asInt() + result.get("survivors").size())
        .isEqualTo(result.get("mutants").asInt());
    assertThat(Files.readString(page)).contains("without `n &gt;= 0`");
    assertThat(file).hasContent(CORNERS);
  }

  @Test
  @Tag("deep")
  void suggestionsPassAndCatchAllThatDiffer() {
    Path file = write(folder, "count.drl", CORNERS);
    Path more = folder.resolve("more.feature");

    JsonNode before =
        Scenarios.run(folder, GAME, "--mutate", file, "--suggest", more, "--json").json();
    JsonNode after = Cli.run("test", folder, "--mutate", file, "--json").json();

    List<String> fates = before.get("survivors").findValuesAsText("fate");
    assertThat(fates).containsOnly("suggested", "perhaps equivalent");
    assertThat(after.get("failures")).isEmpty();
    assertThat(after.get("survivors")).hasSize(Collections.frequency(fates, "perhaps equivalent"));
  }

  @Test
  @Tag("deep")
  void aMutantOfARuleThatNoGameFiresIsNotDecided() {
    Path file =
        write(
            folder,
            "count.drl",
            """
        declare Curse @lasting n : int end
        rule "cursed" agenda-group "judge" when Curse( n > 5 ) not Outcome() then insert( Outcome.draw() ); end
        """);

    JsonNode result =
        Scenarios.run(
                folder,
                GAME,
                "--mutate",
                file,
                "--suggest",
                folder.resolve("more.feature"),
                "--json")
            .json();

    assertThat(result.get("survivors").findValuesAsText("fate"))
        .contains("not decided")
        .doesNotContain("perhaps equivalent");
  }

  /** Passing a scenario over is right only if it would have passed. */
  @ParameterizedTest
  @Tag("deep")
  @ValueSource(strings = {"draughts", "kalah"})
  void noScenarioThatIsPassedOverWouldCatchASurvivor(String game) {
    String feature = "features/pieces/" + game + ".feature";
    String name = "rules/" + game + "/" + game + ".drl";
    JsonNode result =
        Cli.run("test", feature, "--rules-dir", "rules", "--mutate", name, "--json").json();
    RuleOptions options = RuleOptions.NONE.withRulesDir(Path.of("rules"));
    String text = TextFile.read(Path.of(name), name);
    Set<String> survivors =
        result
            .get("survivors")
            .valueStream()
            .map(each -> each.get("line") + each.get("change").asText())
            .collect(toSet());
    List<Mutant> mutants =
        Inquest.mutantsOf(Boards.read(game, options).rulebook(), name).stream()
            .filter(each -> survivors.contains(each.line() + each.change()))
            .toList();

    Rerun rerun = new Rerun(options);
    assertThat(mutants).isNotEmpty();
    for (Mutant mutant : mutants) {
      for (var pickle :
          new Selection(List.of(feature), "").files().iterator().next().feature().getPickles()) {
        Location scenario = new Location(feature, pickle.getLocation().getLine(), 1);
        assertThat(
                rerun.passes(
                    scenario,
                    file ->
                        Game.of(
                            file.under(file.rulebook().withText(name, mutant.appliedTo(text))))))
            .as("%s under %s", scenario, mutant)
            .isTrue();
      }
    }
  }

  @ParameterizedTest
  @Tag("deep")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
      features/pieces/chess.feature    | rules/chess/chess.drl       | .startingIn( "pawns" )                | ''
      features/pieces/draughts.feature | rules/draughts/draughts.drl | $move.getKind().equals( "man" )       | false
      features/en/roborally            | rules/roborally/repair.drl  | !at.wrench                            | true
      """)
  void theShippedScenariosCatchMistakesThatFireEveryRule(
      String features, Path file, String right, String wrong) throws IOException {
    FileUtils.copyDirectory(new File("rules"), folder.resolve("rules").toFile());
    String text = Files.readString(file);
    assertThat(text).contains(right);
    Files.writeString(folder.resolve(file), text.replace(right, wrong));

    assertThat(Cli.run("test", features, "--rules-dir", folder.resolve("rules")).status())
        .isEqualTo(1);
  }

  @Test
  void whatCannotWorkIsRefused() {
    Path file = write(folder, "count.drl", CORNERS);

    assertThat(Scenarios.run(folder, GAME, "--suggest", "more.feature").err())
        .contains("say with --mutate");
    assertThat(Scenarios.run(folder, GAME, "--mutate", folder.resolve("none.drl")).err())
        .contains("no such file");
    assertThat(Scenarios.run(folder, GAME, "--mutate", file, "--suggest", file).status())
        .isEqualTo(2);
    assertThat(Scenarios.run(folder, "Given the board \"pig\"", "--mutate", file).err())
        .contains("none of these scenarios loads this file");
    assertThat(file).hasContent(CORNERS);
  }

  @Test
  void rulesUnderWhichAllPassForEverFailAScenario() {
    Path pack =
        write(
            folder,
            "stuck.drl",
            """
      rule "the player in turn picks an enclosing square" when eval( false ) then end
      rule "a player with no move must pass" agenda-group "move"
      when Phase( opening )  Turn( $player : player )
      then insert( Question.pickOne( $player, "move", "Pass", List.of( "pass" ) ) );
      end
      """);

    Cli run =
        Scenarios.run(
            folder,
            "Given the board \"othello\" / When the move \"d3\" is played",
            "--rules",
            pack);

    assertThat(run.out()).contains("the move \"d3\" is refused");
  }
}
