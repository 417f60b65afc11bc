package ruleboard.kits.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.cli.Cli;
import ruleboard.facts.Question;
import ruleboard.facts.pieces.Field;
import ruleboard.facts.pieces.Position;
import ruleboard.formats.BoardFile;
import ruleboard.formats.BoardWriter;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Seat;
import ruleboard.pack.RuleOptions;

class PiecesTest {
  @TempDir Path folder;

  static List<String> games() {
    return List.of("breakthrough", "draughts", "hex", "go", "morris", "kalah", "ur", "chess");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      game: chess\\ngrid: K7/z7               | 2:10 | unknown token "z"
      game: chess\\ngrid: K7/k6               | 2:10 | this row has 7 places
      game: go\\nzones: {edge: row 12}        | 2:15 | there is no "row 12"
      game: go\\nsize: 99x99                  | 2:7  | at most 4096 places
      game: go\\ncells: points                | 2:8  | needs "lines"
      game: go\\nfirst: Whit                  | 2:8  | White
      game: morris\\ncounters: {hnd: 2}       | 2:12 | hand
      game: morris\\ngrid: 1W5/7/7/7/7/7/7    | 2:8  | b7 is on no line
      game: hex\\nflags: [a1]                 | 2:1  | is for courses
      game: lines\\nsize: 3x3\\ncells: hexes   | 3:1  | is for games of pieces
      """)
  void anErrorNamesItsPlaceAndCause(String yaml, String place, String cause) {
    assertThatThrownBy(() -> Games.of(yaml.replace("\\n", "\n")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("test.yaml:" + place, cause);
  }

  @ParameterizedTest
  @MethodSource("games")
  void aWrittenBoardReadsBackEqual(String name) {
    BoardFile file = Boards.read(name, RuleOptions.NONE);
    Board again =
        Games.file(BoardWriter.write(file.board(), file.rulebook()), RuleOptions.NONE).board();
    assertThat(Position.start(new Field(again)).inWords())
        .isEqualTo(Position.start(new Field(file.board())).inWords());
    assertThat(again.shape()).isEqualTo(file.board().shape());
  }

  @ParameterizedTest
  @ValueSource(strings = {"draughts", "ur", "kalah"})
  void aSavedGameBecomesAScenarioThatPasses(String name) {
    Path save = folder.resolve("game.yaml");
    Cli.run("play", name, "--players", "random,random", "--seed", "4", "--save", save);
    Path feature =
        Games.write(folder.resolve("game.feature"), Cli.run("replay", save, "--as-feature").out());
    assertThat(Cli.run("test", feature).out()).contains("1 passed, 0 failed");
  }

  @Test
  void twoMovesOfOneNameAreToldWithTheirKindsAndTheRemedy() {
    Path rule =
        Games.write(
            folder.resolve("drops.drl"),
            """
            rule "a man or a king is put down" agenda-group "offer"
            when $turn : Turn( $player : player, $now : position )
            then modify( $turn ) { offer( $now.placings( $player, "man" ) ), offer( $now.placings( $player, "king" ) ) }
            end
            """);
    assertThat(Cli.run("play", "draughts", "--rules", rule, "--moves", "a4").err())
        .contains(
            "\"a4\" is the name of several moves (one of a man, one of a king)", "named( text )");
  }

  @Test
  void twoDistancesAreRefusedAsSuch() {
    Position position = Position.start(Game.load("draughts").boardOfRules(Field.class));
    assertThatThrownBy(() -> position.moves("Black", "man", "any 1 2"))
        .hasMessageContaining("more than one distance");
  }

  @Test
  void aNewGameWorksInEveryTool() {
    Path game = folder.resolve("runners");
    assertThat(Cli.run("new", "game", game).status()).isZero();
    assertThat(Cli.run("test", game + ".feature").out()).contains("1 passed, 0 failed");
    assertThat(Cli.run("check", game + ".yaml", "--rules", game).out()).contains(": ok");
    JsonNode played =
        Cli.run(
                "play",
                game + ".yaml",
                "--rules",
                game,
                "--players",
                "bot,random",
                "--seed",
                "1",
                "--json")
            .json();
    assertThat(played.get("winner").asText()).isEqualTo("White");
  }

  @Test
  void diceHaveTheOddsOfTheirSums() {
    assertThat(Question.roll("X", "roll", 4, 0, 1).weights()).containsExactly(1L, 4L, 6L, 4L, 1L);
    assertThat(Question.roll("X", "roll", 2, 1, 6).weights())
        .startsWith(1L, 2L, 3L, 4L, 5L, 6L, 5L);
  }

  @Test
  void solveFindsTheQuickestMate() {
    Path board = Games.write(folder.resolve("mate.yaml"), "game: chess\ngrid: k7/8/2K5/8/8/8/8/7R");
    JsonNode solved = Cli.run("solve", board, "--json").json();
    assertThat(solved.get("winner").asText()).isEqualTo("White");
    assertThat(solved.get("plies").asInt()).isEqualTo(3);
  }

  @Test
  void solveGivesTheMarginOfAGameOnPoints() {
    // South sows f1 into the store and moves again, then takes a seed with e1: 3 against 1.
    Path board =
        Games.write(
            folder.resolve("end.yaml"), "game: kalah\ngrid: |\n  1 0 0 0 0 1\n  0 0 0 0 1 1\n");
    JsonNode solved = Cli.run("solve", board, "--json").json();
    assertThat(solved.get("margin").asInt()).isEqualTo(2);
    assertThat(solved.get("move").asText()).isEqualTo("f1");
  }

  @Test
  void anAuthorsTypeWinsOverALaterBuiltInOne() {
    Game game =
        Game.load(
            "tic-tac-toe",
            Games.withDrl(
                folder,
                """
        declare Score @lasting stars : int end
        rule "stars" agenda-group "setup" when then insert( new Score( 3 ) ); end
        """));
    assertThat(game.start(2, 1).state().listedFacts())
        .singleElement()
        .satisfies(fact -> assertThat(fact.fields()).containsEntry("stars", 3));
  }

  @ParameterizedTest
  @MethodSource("games")
  @Tag("deep")
  void theBotBeatsRandomPlayFromBothSides(String name) {
    Game game = Game.load(name).forLongWork();
    long wins = 0;
    for (int side = 0; side < 2; side++) {
      List<Seat> seats =
          side == 0 ? List.of(Seat.BOT, Seat.RANDOM) : List.of(Seat.RANDOM, Seat.BOT);
      wins +=
          new Playtest(game, seats, 1)
              .run(50, 2, new Progress())
              .wins()
              .get(game.board().players().get(side));
    }
    assertThat(wins).isGreaterThanOrEqualTo(name.equals("ur") ? 75 : 95);
  }
}
