package ruleboard.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.cli.Cli;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.save.Recording;
import ruleboard.pack.RuleOptions;

class LevelsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "weak, f2f3 e7e5 g2g4, d8h4",
    "bot, e2e4 e7e5 d1h5 g8f6 h5e5 f8e7 e5f6, e7f6 g7f6",
    "bot, e2e4 e7e5 d1h5 b8c6 f1c4, g7g6 d8e7 d8f6 g8h6 d7d5"
  })
  void theChessBotMatesTakesAndDefends(String level, String moves, String good) {
    Game game = Game.load("chess").forLongWork();
    assertThat(picks(game, Games.after(game, moves), level, 5)).isSubsetOf(good.split(" "));
  }

  @Test
  void evenTheWeakBotSeesThatAPawnIsGuarded() {
    Game game = Game.load("chess").forLongWork();
    assertThat(picks(game, Games.after(game, "e2e4 d7d6 d1g4 e7e6"), "weak", 10))
        .doesNotContain("g4g7", "g4e6");
  }

  @Test
  void theGoBotKeepsItsTwoEyes() {

    Game twoEyes =
        Games.of("{game: go, settings: {komi: 0.5}, grid: X.X.X/XXXXX/XXXXX/OOOOO/O.O.O}");
    assertThat(picks(twoEyes, twoEyes.start(2, 0).state(), "bot", 3)).containsExactly("pass");
  }

  @Test
  void botsThatLookAheadDoNotPlayOneGameOverAndOver() {
    Game game = Game.load("kalah").quiet().forLongWork();
    Set<Object> games = new HashSet<>();
    for (long seed = 0; seed < 12; seed++) {
      games.add(played(game, new Lineup(game, List.of(Seat.BOT, Seat.BOT)), seed).choices());
    }
    assertThat(games).hasSizeGreaterThan(9);
  }

  @Test
  void aStrongBotKeepsNothingFromOneGameToTheNext() {
    Game game = Games.of("{game: hex, size: 5x5}").quiet().forLongWork();
    Lineup lineup = new Lineup(game, List.of(Seat.STRONG, Seat.RANDOM));
    Recording first = played(game, lineup.anew(), 1);

    assertThat(first.state().winners()).containsExactly("Black");
    assertThat(played(game, lineup.anew(), 1).choices()).isEqualTo(first.choices());
  }

  @Test
  void inKuhnPokerTheBotBluffsAsOftenAsBestPlayDoes() {
    Game game = Game.load("kuhn").quiet();
    Lineup lineup = new Lineup(game, List.of(Seat.BOT, Seat.BOT));
    List<String> withJack = new ArrayList<>();
    for (long seed = 0; seed < 900; seed++) {
      State start = game.start(2, seed).state();
      State state = game.choose(start, Choice.of(start.questions().get(0), "check")).state();
      if (state.viewOf("South").toString().contains("hand of South=[J]")) {
        withJack.add(
            lineup.pick(Seat.BOT, state.questions().get(0), seed, 1, () -> state).toString());
      }
    }
    assertThat(withJack.stream().filter("[bet]"::equals).count() / (double) withJack.size())
        .isBetween(0.25, 0.42);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{search: playout} | did you mean \"playouts\"?",
        "{moves: 0} | 100",
        "{move: 5} | did you mean \"moves\"?"
      })
  void aMistakeInWhatAPackSaysOfItsBotsIsLocated(String words, String cause) {
    Games.write(folder.resolve("own/pack.yaml"), "description: Mine.\nbots: " + words + "\n");
    Games.write(folder.resolve("own/own.drl"), "");
    Cli run = Cli.run("check", "hex", "--rules", folder.resolve("own"));
    assertThat(run.status()).isNotZero();
    assertThat(run.err()).contains("pack.yaml:2:", cause);
  }

  @Test
  void onlyAGuideMayReadTheMoveBefore() {
    Path file =
        Games.write(
            folder.resolve("peek.drl"),
            "rule \"peek\" agenda-group \"ban\" when Turn( previousMove != null ) then end");
    assertThat(Cli.run("check", "hex", "--rules", file).err())
        .contains("peek.drl:1:", "only for a phase that runs in-search");
  }

  private Path rows(String players) {
    Games.write(
        folder.resolve("rows/pack.yaml"),
        "model: pieces\nplayers: {min: 2, max: 3}\npieces: {stone: {tokens: [X, O, Z]}}");
    Games.write(
        folder.resolve("rows/rows.drl"),
        """
 rule "place" agenda-group "offer" when $turn : Turn( $p : player, $now : position )
 then modify( $turn ) { offer( $now.placings( $p, "stone" ) ) } end
 rule "four win" agenda-group "judge"
 when Move( $p : player, $to : to ) Turn( position.longestRowThrough( $to ) >= 4 )
 then insert( Outcome.wonBy( $p ) ); end
 """);
    return Games.write(
        folder.resolve("wide.yaml"),
        "{game: rows, players: [%s], grid: %sOOO........}"
            .formatted(players, ".........../".repeat(10)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"A, B | true", "A, B, C | true", "A, B, C | false"})
  void onAWideBoardTheBotStillBlocksAWinInOne(String players, boolean appraises) {
    Path board = rows(players);
    Games.write(
        folder.resolve("rows/worth.drl"),
        !appraises
            ? ""
            : """
 rule "rows are good" agenda-group "appraise"
 when Turn( $now : position ) $p : String() from board.players() $x : Place() from $now.placesOf( $p )
 then insert( new Score( $p, $now.longestRowThrough( $x ) ) ); end
 """);
    Game game =
        Game.load(board.toString(), RuleOptions.NONE.withPack(folder.resolve("rows").toString()))
            .forLongWork();
    assertThat(picks(game, game.start(game.maxPlayers(), 0).state(), "bot", 12))
        .containsExactly("d1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | agenda-group \"appraise\" when Turn() then insert( new Score( \"Whte\", 1 ) ); | Whte",
        "'' | agenda-group \"hunch\" when $t : Turn( $o : offered ) $m : Move( from.column == 1 ) from $o then modify( $t ) { rate( $m, -2 ) } | null",
        "'' | agenda-group \"hunch\" when Turn() then insert( Outcome.draw() ); | may not end the game",
        "'bots: {search: lookahead}' | agenda-group \"hunch\" when Turn() then | no rule appraises"
      })
  void checkFindsMistakesInWhatOnlyBotsUse(String manifest, String rule, String cause) {
    Path board = rows("A, B");
    Games.write(
        folder.resolve("own/pack.yaml"),
        "phases: [{name: hunch, after: ban, runs: in-search}]\n" + manifest);
    Games.write(folder.resolve("own/own.drl"), "rule \"mine\" " + rule + " end");
    assertThat(
            Cli.run(
                    "check",
                    board,
                    "--rules",
                    folder.resolve("rows"),
                    "--rules",
                    folder.resolve("own"))
                .err())
        .contains(cause);
    assertThat(Cli.run("check", folder.resolve("own"), "--rules", folder.resolve("rows")).err())
        .doesNotContain("only a game has");
  }

  @Tag("deep")
  @ParameterizedTest
  @CsvSource({
    "breakthrough, bot, weak",
    "breakthrough, weak, random",
    "hex, bot, weak",
    "hex, weak, random",
    "foundry-run, bot, weak",
    "foundry-run, weak, random"
  })
  void aLevelBeatsTheOneBelow(String board, String better, String worse) {
    Cli run =
        Cli.run(
            "playtest",
            board,
            "--players",
            worse + "," + better,
            "--games",
            30,
            "--seed",
            1,
            "--json");
    List<Integer> wins = new ArrayList<>();
    run.json().get("wins").forEach(count -> wins.add(count.asInt()));
    assertThat(wins.get(1)).isGreaterThanOrEqualTo(20);
  }

  private static List<String> picks(Game game, State state, String level, int seeds) {
    Lineup lineup = new Lineup(game, List.of(Seat.BOT, Seat.BOT));
    Seat seat = Seat.valueOf(level.toUpperCase(Locale.ROOT));
    Set<String> picks = new HashSet<>();
    for (long seed = 0; seed < seeds; seed++) {
      picks.add(
          lineup.pick(seat, state.questions().get(0), seed, 0, () -> state).get(0).toString());
    }
    return List.copyOf(picks);
  }

  private static Recording played(Game game, Lineup lineup, long seed) {
    Recording recording = new Recording(game, lineup.seats(), seed);
    while (!recording.state().isOver()) {
      recording.choose(lineup.choose(recording, recording.state().questions().get(0)));
    }
    return recording;
  }
}
