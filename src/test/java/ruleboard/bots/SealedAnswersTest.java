package ruleboard.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.cli.Cli;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.State;
import ruleboard.game.Step;

/** What several players answer at once reaches no rule and no rival until all have answered. */
class SealedAnswersTest {
  @TempDir Path folder;

  @Test
  void theFirstAnswerChangesNothingThatCanBeSeen() {
    Game game = Packs.game(folder, Packs.PENNIES, "");
    State start = game.start(2, 1).state();
    Step heads = game.choose(start, coin("Ann", "heads"));
    Step tails = game.choose(start, coin("Ann", "tails"));

    assertThat(heads.events()).isEmpty();
    assertThat(heads.state().questions()).extracting(Question::getPlayer).containsExactly("Bob");
    assertThat(heads.state()).isNotEqualTo(tails.state());
    assertThat(heads.state().viewOf("Bob")).isEqualTo(tails.state().viewOf("Bob"));
    assertThat(game.choose(heads.state(), coin("Ann", "tails")).isRefused()).isTrue();
    assertThat(game.choose(heads.state(), coin("Bob", "heads")).state().winner()).contains("Bob");
    assertThat(game.choose(tails.state(), coin("Bob", "heads")).state().winner()).contains("Ann");
  }

  @Test
  void aPersonIsShownTheSameWhateverTheBotHasChosen() {
    List<Object> play = new ArrayList<>(List.of("play", "--players", "random,human", "--explain"));
    play.addAll(Packs.write(folder, Packs.PENNIES, ""));

    assertThat(
            IntStream.range(0, 6)
                .mapToObj(
                    seed ->
                        Cli.typing(
                                "hint\n",
                                Stream.concat(play.stream(), Stream.of("--seed", seed)).toArray())
                            .out()
                            .replace("seed " + seed, ""))
                .distinct())
        .singleElement()
        .asString()
        .contains("A bot would pick")
        .doesNotContain("Coin");
  }

  @Test
  void anOpenQuestionReachesTheRulesAtOnce() {
    Game game = Packs.game(folder, Packs.PENNIES, "open-questions: [coin]");

    assertThat(game.choose(game.start(2, 1).state(), coin("Ann", "heads")).state().listedFacts())
        .hasSize(1);
  }

  @Test
  void aQuestionThatIsAskedAtOnceComesBetweenTheAnswers() {
    Game game =
        Packs.game(
            folder,
            Packs.PENNIES
                + "rule \"sure\" agenda-group \"bid\" salience 1 when Answer( kind == \"coin\", player == \"Ann\" ) then insert( Question.yesOrNo( \"Ann\", \"sure\", \"Sure?\" ).atOnce() ); end",
            "");
    State asked = Games.after(game, "tails tails");

    assertThat(asked.questions()).extracting(Question::getKind).containsExactly("sure");
    assertThat(Games.after(game, "tails tails no").winner()).contains("Bob");
    assertThat(Games.playedOut(game, 2, 5)).isEqualTo(Games.played(game, 2, 5).state());
  }

  @Test
  void aGameThatWasSavedWithOpenAnswersReplaysWhole() {
    List<Object> names = Packs.write(folder, Packs.PENNIES, "open-questions: [coin]");
    Path saved = folder.resolve("saved.yaml");
    Cli.run(
        "play",
        names.get(0),
        "--rules",
        names.get(2),
        "--players",
        "random,random",
        "--seed",
        "1",
        "--save",
        saved);
    Packs.write(folder, Packs.PENNIES, "");

    JsonNode replay = Cli.run("replay", saved, "--rules", names.get(2), "--json").json();

    assertThat(replay.get("difference").isNull()).isTrue();
    assertThat(replay.get("result").asText()).isEqualTo("won");
  }

  private static Choice coin(String player, String side) {
    return new Choice(player, "coin", List.of(side));
  }
}
