package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static ruleboard.scenario.Scenarios.write;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.facts.Rule;
import ruleboard.game.Game;
import ruleboard.scenario.Scenarios;

class WhyNotTest {
  private static final String SILENT =
      """
      rule "a burn" agenda-group "lasers"
      when
          Damage( cause == "laser", $robot : robot )
      then
          insert( new Damage( $robot, 1, "burn" ) );
      end
      rule "a late repair" agenda-group "repair"
      when
          Phase( register == 5 )
      then
      end
      rule "a strain" agenda-group "cards"
      when
          Play( due, kind == "move1" )
      then
      end
      rule "a shot in the wrong phase" agenda-group "gears"
      when
          Play( kind == "move1" )
      then
      end
      rule "an empty course" agenda-group "gears"
      when
          not Robot( number == 1 )
      then
      end
      rule "a second robot" agenda-group "gears"
      when
          Robot( $n : number )
          Robot( number > $n )
      then
      end
      rule "a tired robot" agenda-group "gears"
      when
          Number( intValue > 7 ) from accumulate( Robot( $d : damage ), sum( $d ) )
      then
      end
      """;
  private static final String ROUND =
      Scenarios.COURSE
          + """
      And these robots:
        | robot | at | facing | program |
        | 1     | b4 | north  | move1   |
      When the round is finished
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
      a burn                    | no-match  | 3  | Nothing there was ever "laser"; did you mean "board laser"?
      a late repair             | no-match  | 9  | `register == 5` is false, where register is 0.
      a strain                  | overtaken | 12 | but "move1 goes one square ahead"
      a shot in the wrong phase | no-match  | 19 | There was no Play. The phases that have one are: cards.
      an empty course           | no-match  | 24 | The `not` before `Robot( number == 1 )` met robot 1.
      a second robot            | no-match  | 30 | `number > $n` is false, where number is 1 and $n is 1.
      a tired robot             | no-match  | 35 | `intValue > 7` is false, where intValue is 0
      """)
  void aSilentRuleGetsItsReason(String rule, String reason, int line, String words) {
    JsonNode answer =
        Scenarios.run(
                folder,
                ROUND,
                "--rules",
                write(folder, "silent.drl", SILENT),
                "--why-not",
                rule,
                "--json")
            .json()
            .get("whyNot")
            .get(0);

    assertThat(answer.get("message").asText()).contains(words);
    assertThat(answer.get("reason").asText()).isEqualTo(reason);
    assertThat(answer.get("line").asInt()).isEqualTo(line);
  }

  @Test
  void aFailedStepSaysWhy() {
    Cli run =
        Scenarios.run(
            folder,
            ROUND + "Then the rule \"a burn\" has fired",
            "--rules",
            write(folder, "silent.drl", SILENT));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("silent.drl:3", "did you mean \"board laser\"?");
  }

  @Test
  void aRuleThatFiredOrIsOffIsToldApart() {
    String rule = "a belt carries its robot";

    assertThat(Scenarios.run(folder, ROUND, "--why-not", rule, "--without", rule).out())
        .contains("It is switched off.");
    assertThat(Scenarios.run(folder, ROUND, "--why-not", "a robot steps one square").out())
        .contains("It fired in the phase cards of round 1, register 1.");
  }

  @Test
  void anUnknownNameIsRefusedBeforeTheGame() {
    Cli run = Cli.run("play", "first-lap", "--why-not", "a belt carries its robots");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("did you mean \"a belt carries its robot\"");
  }

  @Test
  void aPersonLearnsNoSecretFromIt() {
    Path peek =
        write(
            folder,
            "peek.drl",
            "rule \"peek\" agenda-group \"setup\" when Cards( pile( \"hand\", \"South\" ) == null ) then end");

    Cli run =
        Cli.run(
            "play",
            "hearts",
            "--players",
            "human,random,random,random",
            "--rules",
            peek,
            "--why-not",
            "peek");

    assertThat(run.out())
        .contains("This could show what is hidden from a player.")
        .doesNotContain("is false");
  }

  /** The search for a miss is a second reader of conditions, so it is held to the engine. */
  @ParameterizedTest
  @Tag("deep")
  @ValueSource(strings = {"first-lap", "draughts", "kalah", "tic-tac-toe", "kuhn"})
  void itSaysFiredOfJustTheRulesThatFired(String board) {
    Game game = Game.load(board);
    List<Object> command =
        new ArrayList<>(
            List.of(
                "play",
                board,
                "--seed",
                3,
                "--players",
                String.join(",", Collections.nCopies(Math.max(2, game.minPlayers()), "random")),
                "--explain",
                "--json"));
    // A phase that runs on request leaves no events.
    List<Rule> rules =
        game.rules().stream()
            .filter(rule -> rule.phase() == null || !game.answers(rule.phase()))
            .toList();
    rules.forEach(rule -> command.addAll(List.of("--why-not", rule.name())));

    JsonNode result = Cli.run(command.toArray()).json();

    List<String> fired = result.get("events").findValuesAsText("rule");
    assertThat(result.get("whyNot"))
        .hasSameSizeAs(rules)
        .allSatisfy(
            answer -> {
              assertThat(answer.get("fired").asBoolean())
                  .as(answer.toString())
                  .isEqualTo(fired.contains(answer.get("rule").asText()));
              assertThat(answer.get("reason").asText())
                  .as(answer.toString())
                  .isNotEqualTo("held-back");
            });
  }
}
