package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class RulesCommandTest {
  @Test
  void withNoBoardItListsThePacks() {
    assertThat(Cli.run("rules").out())
        .containsSubsequence("lines", "  gravity", "othello", "roborally", "  oil", "tic-tac-toe");
  }

  @Test
  void aBoardsRulesComeByPhaseWithWhatTheyReplace() {
    String out =
        Cli.run(
                "rules",
                "four-in-a-row",
                "--rules",
                "misere",
                "--without",
                "lines of two players are a draw")
            .out();
    assertThat(out)
        .containsSubsequence(
            "Phase setup",
            "Phase move",
            "a mark opens the square above it",
            "Phase judge",
            "Switched off",
            "line: 4 (default 3)")
        .containsPattern("a line ends the game +\\S*misere.drl:\\d+, replaces \\S*wins.drl:\\d+");
  }

  @Test
  void aRulesSourceCanBeRead() {
    assertThat(Cli.run("rules", "roborally", "--show", "a gear turns its robot").out())
        .contains("gears.drl:1", "at.gear != 0");
    assertThat(Cli.run("rules", "roborally", "--show", "a gear turns a robot").err())
        .contains("did you mean \"a gear turns its robot\"?");
  }

  @Test
  void theJsonGivesEachRulesPlace() {
    JsonNode json = Cli.run("rules", "tic-tac-toe", "--json").json();
    assertThat(json.get("phases")).hasToString("[\"setup\",\"move\",\"judge\",\"review-board\"]");
    assertThat(json.get("rules"))
        .isNotEmpty()
        .allMatch(
            rule -> rule.get("line").asInt() > 0 && rule.get("file").asText().endsWith(".drl"));
  }
}
