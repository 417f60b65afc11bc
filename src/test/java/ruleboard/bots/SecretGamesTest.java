package ruleboard.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.cli.Cli;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Seat;
import ruleboard.game.State;

/** Bots play from what they can see, and say so where they cannot. */
class SecretGamesTest {
  @TempDir Path folder;

  @Test
  void neitherSeesTheOthersCoin() {
    assertThat(playtest(Packs.PENNIES, "", 100).at("/wins/Bob").asInt()).isBetween(35, 65);
  }

  @Test
  void whatIsDrawnByLotAndNeverShownIsNotKnown() {
    assertThat(playtest(Packs.GUESS, "", 60).at("/wins/Ann").asInt()).isBetween(6, 25);
  }

  @Test
  void aBotBetsOnItsOwnCardAndNotOnTheOthers() {
    Game game = Packs.game(folder, Packs.BET, "played-for: stakes");
    Lineup lineup = new Lineup(game, List.of(Seat.BOT, Seat.BOT));
    Map<Object, Set<Object>> picksByCard = new HashMap<>();
    for (long seed = 0; seed < 24; seed++) {
      State state = game.start(2, seed).state();
      Object card = state.viewOf("Ann").listedFacts().get(0).fields().get("rank");
      picksByCard
          .computeIfAbsent(card, each -> new HashSet<>())
          .add(
              lineup.pick(Seat.BOT, state.questions().get(0), 0, 0, () -> state).get(0).toString());
    }

    assertThat(picksByCard.get(0)).containsExactly("fold");
    assertThat(picksByCard.get(1)).hasSize(1);
    assertThat(picksByCard.get(2)).containsExactly("bet");
    assertThat(lineup.doubts()).isEmpty();
  }

  @Test
  void aGameForStakesIsJudgedByItsScores() {
    JsonNode report = playtest(Packs.BET, "played-for: stakes", 80);

    assertThat(report.at("/meanScores/Ann").asDouble())
        .isBetween(0.1, 0.6)
        .isEqualTo(-report.at("/meanScores/Bob").asDouble());
    assertThat(report.get("verdict").toString()).contains("Ann gains 0.", "Bob loses 0.");
  }

  @Test
  void severalPicksAreConsidered() {
    assertThat(playtest(Packs.PICKS, "", 5).at("/wins/Ann").asInt()).isEqualTo(5);
  }

  @Test
  void whereNoWorldFitsThereIsNoVerdict() {
    String drl =
        Packs.BET
            + "declare Mark @lasting n : int end rule \"mark\" agenda-group \"setup\" when then insert( new Mark( chance.below( 1000000000 ) ) ); end";
    List<Object> play = new ArrayList<>(List.of("play", "--players", "bot,bot"));
    play.addAll(Packs.write(folder, drl, ""));

    assertThat(playtest(drl, "", 2).get("verdict").toString())
        .contains("no verdict on fairness", "no game that fits")
        .doesNotContain("favoured");
    assertThat(Cli.run(play.toArray()).err()).contains("guessed roughly at the secrets");
  }

  @Test
  void aFaultThatOnlyABotMeetsIsSaidToBeImagined() {
    String drl =
        Packs.GUESS
            + "rule \"three\" agenda-group \"judge\" when Move( word == \"3\" ) then throw new IllegalStateException( \"no\" ); end";
    Game game = Packs.game(folder, drl, "");
    State state = game.start(2, 1).state();

    assertThatThrownBy(
            () ->
                new Lineup(game, List.of(Seat.BOT))
                    .pick(Seat.BOT, state.questions().get(0), 0, 0, () -> state))
        .hasMessageContainingAll("\"three\" failed", "a game that a bot imagined");
  }

  @Test
  void aRobotThatIsImaginedHoldsNoCardTwice() {
    String drl =
        """
        rule "no card is lost" salience -10000
        when
            Phase( name != "setup" ) Deck( $left : cards.size() )
            accumulate( Robot( $held : hand.size() + program.cards().size() ); $all : sum( $held ); $left + $all != 84 )
        then throw new IllegalStateException( "cards" ); end
        """;

    Cli play =
        Cli.run(
            "play",
            "first-lap",
            "--rules",
            Games.write(folder.resolve("cards.drl"), drl),
            "--seed",
            "1",
            "--players",
            "bot");

    assertThat(play.err()).isEmpty();
    assertThat(play.out()).contains("Robot 1 won");
  }

  @Test
  @Tag("deep")
  void aBotBeatsChanceAtPigWithNoHelpFromThePack() {
    assertThat(playtest(Packs.PIG, "", 20, "--players", "random,bot").at("/wins/Bob").asInt())
        .isGreaterThanOrEqualTo(16);
  }

  private JsonNode playtest(String drl, String more, int games, String... flags) {
    List<Object> call =
        new ArrayList<>(List.of("playtest", "--json", "--seed", "1", "--games", games));
    call.addAll(Packs.write(folder, drl, more));
    call.addAll(List.of(flags));
    return Cli.run(call.toArray()).json();
  }
}
