package ruleboard.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.bots.Bots;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Player;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.pack.RuleOptions;

class BotsTest {
  @ParameterizedTest
  @CsvSource({"X, false", "O, false", "X, true", "O, true"})
  void theBotNeverLosesTicTacToeWhateverIsPlayedAgainstIt(String bot, boolean misere) {
    Game game =
        Game.load("tic-tac-toe", misere ? RuleOptions.NONE.withPack("misere") : RuleOptions.NONE)
            .quiet();
    Set<String> winners = new HashSet<>();
    tryEveryReply(game, botOf(game, 1), bot, game.start(2, 0).state(), winners);
    assertThat(winners).containsExactly(bot);
  }

  @ParameterizedTest
  @CsvSource({
    "four-in-a-row, a6 g6 a5 g5 a4 g4, a3",
    "four-in-a-row, a6 d6 a5 d5 a4, a3",
    "gomoku, h8 g8 i8 a1 j8 a3 k8, l8"
  })
  void inALargeGameTheBotWinsOrBlocks(String board, String moves, String best) {
    Game game = Game.load(board);
    State state = Games.after(game, moves);
    assertThat(Games.randomChoice(state, botOf(game, 1)).picks()).containsExactly(best);
  }

  @Test
  void onTheLargestBoardTheBotStillSeesAWin() {
    Game game = Games.of("{game: lines, size: 256x256}");
    State state = Games.after(game, "a256 c200 b256 e200");
    assertThat(Games.randomChoice(state, botOf(game, 1)).picks()).containsExactly("c256");
  }

  @Tag("deep")
  @ParameterizedTest
  @ValueSource(strings = {"four-in-a-row", "gomoku", "othello"})
  void theBotBeatsARandomPlayer(String board) {
    assertThat(playtest(Game.load(board), 10, Seat.RANDOM, Seat.BOT).wins().get("O"))
        .isGreaterThanOrEqualTo(9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"first-steps", "hazard-hall"})
  void robotBotsFinishAndBeatRandomPlayers(String board) {
    Game game = Game.load(board);
    Report bots = playtest(game, 20, Seat.BOT, Seat.BOT, Seat.BOT, Seat.BOT);
    assertThat(bots.draws() + bots.unfinished()).isLessThanOrEqualTo(2);
    assertThat(playtest(game, 20, Seat.RANDOM, Seat.BOT, Seat.RANDOM, Seat.RANDOM).wins().get("2"))
        .isGreaterThanOrEqualTo(18);
  }

  @Test
  void theRobotBotFollowsChangedRules(@TempDir Path folder) {
    String drl =
        """
        rule "left turns a quarter left" agenda-group "cards"
        when $play : Play( due, kind == "left", $robot : robot )
        then insert( new Stride( $robot, $robot.getFacing().left(), 1, "card" ) ); delete( $play );
        end
        """;
    Game game = Game.load("first-steps", Games.withDrl(folder, drl));
    Report report = playtest(game, 20, Seat.BOT);
    assertThat(report.wins().get("1")).isEqualTo(20);
    assertThat(report.deaths().perGame()).isLessThan(0.2);
  }

  @ParameterizedTest
  @CsvSource({"0, no", "6, yes"})
  void aDamagedRobotPowersDown(String damage, String answer) {
    Game game = Game.load("first-steps", RuleOptions.NONE.withSetting("start-damage", damage));
    assertThat(Games.randomChoice(game.start(1, 1).state(), botOf(game, 1)).picks())
        .containsExactly(answer);
  }

  private static Report playtest(Game game, int games, Seat... seats) {
    return new Playtest(game, List.of(seats), 1).run(games, 2, new Progress());
  }

  private static void tryEveryReply(
      Game game, Player player, String bot, State state, Set<String> winners) {
    state.winner().ifPresent(winners::add);
    for (Question question : state.questions()) {
      List<?> options =
          question.getPlayer().equals(bot)
              ? player.pick(question, () -> state)
              : question.getOptions();
      for (Object option : options) {
        tryEveryReply(
            game,
            player,
            bot,
            game.choose(state, Choice.of(question, List.of(option))).state(),
            winners);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    // O must close the open three; X makes an open four of its own.
    "h8 a1 i8 a15 j8, g8 k8",
    "h8 a1 i8 a15 j8 o1, g8 k8",
    "h8 a1 i9 a15 k11, g7 j10 l12",
    "h8 a1 i9 a15 k11 o1, j10"
  })
  void theGomokuBotSeesWinsInTwoMoves(String moves, String good) {
    Game game = Game.load("gomoku").forLongWork();
    State state = Games.after(game, moves);
    for (long seed = 0; seed < 3; seed++) {
      Player bot = botOf(game, seed);
      assertThat(bot.pick(state.questions().get(0), () -> state).get(0).toString())
          .isIn((Object[]) good.split(" "));
    }
  }

  private static Player botOf(Game game, long seed) {
    return game.kit().port(Bots.class).forGame(game).member(Seat.BOT, Assertions::fail).apply(seed);
  }
}
