package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.game.Games;

/** Moves as players write them, and the files of other programs. */
class RecordsTest {
  @TempDir Path folder;

  private Path file(String name, String text) {
    return Games.write(folder.resolve(name), text);
  }

  private static JsonNode facts(Object... args) {
    Cli run = Cli.run(args);
    assertThat(run.status()).as(run.err()).isZero();
    return run.json().get("facts");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      othello | f5d6c3 | f5 d6 c3
      othello | 1. F5 D6 2.C3 | f5,d6,c3
      othello | d3 c3 b3 b2 f5 a3 a1 c1 e3 | d3 c3 b3 b2 f5 a3 a1 c1 pass e3
      four-in-a-row | 4453 | d6 d5 e6 c6
      four-in-a-row | 4,6 ga | d6 f6 g6 a6
      gomoku | 8,8 9,7 | h8i7
      chess | 1. e4 d5 2. exd5 Nf6 3. Bb5+ Nbd7 4. Nf3 a6 5. O-O | e2e4 d7d5 e4d5 g8f6 f1b5 b8d7 g1f3 a7a6 e1g1
      draughts | 1. 11-15 22-18 2. 15x22 | c3-d4 f6-e5 d4xf6
      """)
  void writtenMovesMeanThePlainOnes(String game, String written, String plain) {
    assertThat(facts("play", game, "--json", "--moves", written))
        .isEqualTo(facts("play", game, "--json", "--moves", plain));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      o.pgn | [Result "*"]~1. D3 C3~2. F5 | 3 | unfinished
      c.pgn | [White "a [b]"]~1. f3 {weak} e5 (1... d5 2. g4) 2. g4?? $4 Qh4# 0-1 | 4 | won
      d.pdn | [GameType "21"]~1. 11-15 22-18 2. 15x22 25x18 * | 4 | unfinished
      g.psq | Piskvorky 20x20, 11:11, 0~20,1,0~9,7,3~name~-1 | 2 | unfinished
      g.sgf | (;GM[1]SZ[9]KM[6.5]C[a \\] (b)];B[ia](;W[bb];B[];W[])(;W[cc])) | 4 | won
      h.sgf | (;SZ[9]AB[cc][gg];W[ee];B[tt]) | 2 | unfinished
      """)
  void aRecordReplaysAndBecomesAScenario(String name, String text, int turns, String result) {
    Path record = file(name, text.replace('~', '\n'));
    Cli replay = Cli.run("replay", record, "--json");
    assertThat(replay.status()).as(replay.err()).isZero();
    assertThat(replay.json().get("turns").asInt()).isEqualTo(turns);
    assertThat(replay.json().get("result").asText()).isEqualTo(result);
    assertThat(
            Cli.run("test", file("it.feature", Cli.run("replay", record, "--as-feature").out()))
                .out())
        .contains("1 passed, 0 failed");
  }

  @Test
  void anIllegalMoveIsNamedWithItsNumberAndReason() {
    Path record =
        file("two.pgn", "[Event \"a\"]\n1. e4 *\n\n[Event \"b\"]\n1. e4 f5\n2. Qh5+ Nc6 *\n");
    assertThat(Cli.run("replay", record).status()).isZero();
    assertThat(Cli.run("replay", record, "--game", 2).err())
        .contains("two.pgn:6:9: move 4, \"Nc6\", is refused: b8c6 cannot be played");
    assertThat(Cli.run("replay", record, "--game", 3).err()).contains("holds 2 games");
    assertThat(Cli.run("replay", file("fen.pgn", "[FEN \"8/8\"]\n1. Ke2")).err())
        .contains("fen.pgn:1:7: expected a FEN");
    assertThat(Cli.run("replay", file("cut.sgf", "(;B[aa]")).err()).contains("cut short");
  }

  @Test
  void theStepReadsWhatTheOptionReads() {
    assertThat(
            Cli.run(
                    "test",
                    file(
                        "it.feature",
                        """
        Feature: f
          Scenario: s
            Given the board "four-in-a-row"
            When the moves "c c 3333" are played
            Then the move "c" is refused
            And the move "h" is refused because "off the board"
        """))
                .out())
        .contains("1 passed, 0 failed");
  }
}
