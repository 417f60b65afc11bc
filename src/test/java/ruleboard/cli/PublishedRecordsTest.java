package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.game.Games;

/** Records in the forms in which they are published. In these tables, ~ ends a line. */
class PublishedRecordsTest {
  /** Black has three columns of a 5x5 board, and White two. */
  private static final String WALLS =
      ";B[ca];W[da];B[cb];W[db];B[cc];W[dc];B[cd];W[dd];B[ce];W[de]";

  private static final String DEAD_STONE = WALLS + ";B[];W[ac];B[];W[]";
  private static final String SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";

  @TempDir Path folder;

  private Path file(String format, String text) {
    return Games.write(
        folder.resolve("r." + format),
        text.replace('~', '\n')
            .replace("WALLS", WALLS)
            .replace("DEAD", DEAD_STONE)
            .replace("SHUFFLE", SHUFFLE));
  }

  private static JsonNode replay(Object... args) {
    Cli run = Cli.run(Stream.concat(Stream.of("replay", "--json"), Arrays.stream(args)).toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return run.json();
  }

  private static String ending(JsonNode json) {
    return json.get(json.get("winner").isNull() ? "result" : "winner").asText()
        + " "
        + json.get("turns");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      pgn | [Annotator "C"]~[Annotator "D"]~[Result "0-1"]~~1. f3 e6 2. g4 Qh4# 0-1 | Black 4
      pgn | [Event "a"]~~[Annotator "C"]~~[Annotator "D"]~~1. f3 e6 2. g4 Qh4# | Black 4
      pgn | [Result "1-0"]~~1. f3 e6 2. g4 Qh4# 0-1 | Black 4
      pdn | 1.11-15 22-18 2.15x22 | unfinished 3
      pgn | [Event "a"]~~[Event "b"]~~1. f3 e6 2. g4 Qh4# | unfinished 0
      pdn | [Event "a"]~[Event "a"]~1. 09-13 22 - 18 * | unfinished 2
      pdn | 1. 11-15* 22-18! 2. 15:22 25 x 18 1/2 - 1/2 | unfinished 4
      pgn | %an escape (~[White "A \\"]\\" B"]~1 e4 e5 2 Nf3* | unfinished 3
      pgn | [White "A "the rook" B"]~1. e4 +- h6 = 2. e5 2… d5 3. exd6 e.p. ± | unfinished 5
      pgn | 1. e4 h6 2. e5 d5 3. exd6ep Nf6 4. Nf3 a6 5. Be2 a5 6. 0-0 | unfinished 11
      pgn | [SetUp "1"]~[FEN "7k/8/6K1/8/8/8/8/1R6 w - - 0 1"]~1. Rb8# 1-0 | White 1
      pgn | [FEN "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9"]~9... dxe3 | unfinished 1
      pgn | [FEN "4k3/P7/8/8/8/8/8/R3K2R w Q"]~1. O-O-O Ke7 2. a8=q | unfinished 3
      pgn | [FEN "7k/8/6K1/8/8/8/8/1R6 w - - 99 80"]~80. Rb2 Kg8 81. Rb8# 1-0 | White 3
      pgn | [FEN "7k/8/6K1/8/8/8/8/1R6 w - - 149 80"]~80. Rb2 * | draw 1
      pgn | SHUFFLE SHUFFLE f3 e6 g4 Qh4# 0-1 | Black 12
      pgn | SHUFFLE SHUFFLE 1/2-1/2 | draw 8
      pgn | SHUFFLE SHUFFLE * | unfinished 8
      pgn | SHUFFLE SHUFFLE SHUFFLE SHUFFLE e4 e5 1/2-1/2 | draw 16
      pgn | [Variant "King of the Hill"]~1. e3 a6 2. Ke2 a5 3. Kd3 a4 4. Kd4 1-0 | White 7
      pdn | [FEN "W:W18:B14."]~1. 18x9 0-1 | White 1
      pdn | [FEN "B:WK32:BK4,1-2"]~1. 4-8 32-28 2. 8-4 28-32 3. 4-8 32-28 4. 8-4 28-32 5. 1-5 | unfinished 9
      pdn | [GameType "21"]~[FEN "B:W14,23:B9"]~1. g3xc7 | Black 1
      sgf | (;SZ[5]KM[0.5]RE[B+24.5];B[cc];W[tt];B[tt];W[tt]) | Black 4
      sgf | (;SZ[5]KM[0.5];B[cc];W[];B[];W[bb];B[];W[]) | White 6
      sgf | (;SZ[5];B[cc];W[bb];B[cb];;B[bc]) | unfinished 5
      sgf | (;SZ[5]RU[Japanese]AB[be][de][cd]AW[ad][bd];B[ae];W[ce];B[be]) | unfinished 3
      sgf | (;SZ[3]RU[NZ]KM[0]AW[ab:bb][cc]AB[ac];B[bc];W[];B[]) | White 3
      sgf | (;SZ[30:2]KM[1];B[Db];W[];B[]) | Black 3
      sgf | From a letter (of 1995):~(;GaMe[1]SiZe[5]C[me [5k]: hi];Black[cc];White[bb]) | unfinished 2
      """)
  void aRecordIsPlayedToItsEnd(String format, String text, String ending) {
    assertThat(ending(replay(file(format, text)))).isEqualTo(ending);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      RE[B+5] WALLS;B[];W[]                                        | 15 | 10
      KM[0.5]RU[Chinese]RE[B+4.5] DEAD TB[aa:be]TW[ea:ee]          | 15 | 10.5
      KM[0,5]RU[Japanese]RE[B+5.5] DEAD;TB[aa:be]TW[ea:ee]         | 11 | 5.5
      KM[.5]RU[Japanese]RE[B+7.5] DEAD TB[aa:be]TW[ea:ec]          | 11 | 3.5
      KM[0.5]RU[Japanese]RE[B+4.5] WALLS;B[ec];W[ac];B[];W[]TB[aa:be]TW[ea:ee] | 11 | 6.5
      AP[foxwq]KM[375]RU[Chinese]RE[B+8.75];B[cc];W[];B[]          | 25 | 7.5
      AP[foxwq]KM[50];B[cc];W[];B[]                                | 25 | 0.5
      KM[650];B[cc];W[];B[]                                        | 25 | 6.5
      KM[2.75];B[cc];W[];B[]                                       | 25 | 5.5
      KM[0.5]RU[Chinese]HA[2]AB[bb][dd];W[];B[]                    | 25 | 2.5
      KM[0.5]RU[AGA]HA[2];B[bb];B[dd];W[];B[]                      | 25 | 1.5
      """)
  void goIsCountedByTheRecordsRules(String text, double black, double white) {
    JsonNode json = replay(file("sgf", "(;SZ[5]" + text + ")"));
    assertThat(json.get("scores").get("Black").asDouble()).isEqualTo(black);
    assertThat(json.get("scores").get("White").asDouble()).isEqualTo(white);
    assertThat(json.get("winner").asText()).isEqualTo("Black");
    assertThat(json.get("difference").isNull()).as(json.get("difference").asText()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sgf | (;SZ[5]KM[0.5]RE[B+4.5] DEAD) | Black 14      | White | 5 for Black and 11.5 for White: it marks no territory
      sgf | (;SZ[5]RE[W+T] WALLS;B[];W[]) | White 12      | Black | the record's result is W+T
      sgf | (;SZ[5]RE[0] WALLS;B[];W[])   | draw 12       | Black | it gives no komi
      sgf | (;SZ[5]RE[Void] WALLS;B[];W[]) | unfinished 12 | Black | the record's result is Void
      pgn | 1. f3 e6 2. g4 Qh4# 1-0       | White 4       | Black | it may be mistyped
      """)
  void noWinnerIsNamedWhomTheRecordContradicts(
      String format, String text, String ending, String ours, String why) {
    Path record = file(format, text);
    assertThat(ending(replay(record))).isEqualTo(ending);
    Cli told = Cli.run("replay", record);
    assertThat(told.out())
        .contains("By the record")
        .doesNotContain(ours + " won", "won by " + ours);
    assertThat(told.err()).contains(why);
    Cli feature = Cli.run("replay", record, "--as-feature");
    assertThat(feature.out()).doesNotContain("has won");
    assertThat(feature.err()).contains("the scenario stops before the last move");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      pgn | 1. e4 e5 2. Nf3 Z0 3. Nxe5 | r.pgn:1:17: move 4, "Z0", is a null move
      pgn | 1. e4 -- | move 2, "--", is a null move
      pgn | [FEN "4k3/8/8/8/8/8/8/R3K2R w Q - 0 1"]~1. O-O | move 1, "O-O", is refused
      pgn | [FEN "4k3/8/8/8/8/8/8/4K4 w - - 0 1"] | r.pgn:1:7: "4K4" in this FEN is no rank of eight squares
      pgn | [Event "a"]~[Variant "Crazyhouse"]~1. e4 | r.pgn:2:11: no pack plays records of the kind "Crazyhouse"
      pgn | 1. f3 e6 2. g4 Qh4# 3. a3 0-1 | the game is over
      pgn | [Event "a]~1. e4 | r.pgn:1:1: expected a tag
      pdn | 1. 1115 2218 | move 1, "1115", is refused
      pdn | [GameType "20"]~1. 32-28 | no pack plays records of the kind "20"
      pdn | 1. c3-d4 f6-e5 | no tag names this game
      pdn | 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 | no tag names this game
      pdn | [FEN "W:W31-50:B1-20"] | "31-50" in this FEN is no square of English draughts
      pdn | [FEN "W:W5:BK5"] | two pieces on square 5
      sgf | (;GM[2];B[aa]) | not a game of Go
      sgf | (;SZ[53]) | expected a size of 1 to 52 lines
      sgf | (;SZ[5]KM[six];B[];W[]) | r.sgf:1:10: KM takes a number
      sgf | (;SZ[5];B[aa];AW[bb];W[cc]) | set up between two moves
      sgf | (;SZ[5];B[aa]C[me [5k]: hi :) ];W[cc]) | ends no value
      """)
  void whatCannotBePlayedIsRefusedWithItsCause(String format, String text, String message) {
    Cli run = Cli.run("replay", file(format, text));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      pgn | ISO-8859-1 | [White "Bjørn"] 1. f3 {dårlig} e6 2. g4 Qh4# | Black 4
      pgn | UTF-16     | [White "Bjørn"] 1. f3 e6 2. g4 Qh4#          | Black 4
      sgf | GB2312     | (;CA[GB2312]SZ[5]EV[围棋];B[cc];W[bb])       | unfinished 2
      sgf | GB2312     | (;SZ[5]EV[围棋];B[cc];W[bb])                 | unfinished 2
      sgf | Shift_JIS  | (;CA[Shift_JIS]SZ[5]EV[表];B[cc];W[bb])      | unfinished 2
      sgf | UTF-16     | (;CA[UTF-8]SZ[5]EV[表];B[cc];W[bb])          | unfinished 2
      """)
  void namesMayBeInAnyEncoding(String format, Charset charset, String text, String ending)
      throws IOException {
    assertThat(ending(replay(Files.writeString(folder.resolve("r." + format), text, charset))))
        .isEqualTo(ending);
  }

  @Test
  void anEncodingThatHidesABracketMustBeNamed() throws IOException {
    Path record =
        Files.writeString(
            folder.resolve("r.sgf"), "(;SZ[5]EV[表];B[cc];W[bb])", Charset.forName("Shift_JIS"));
    assertThat(Cli.run("replay", record).err()).contains("name its encoding");
  }

  @Test
  void aHandicapWithNoStonesGetsTheUsualOnesAndAWarning() {
    Cli run = Cli.run("replay", file("sgf", "(;SZ[9]HA[2]KM[0.5];W[ee];B[eg])"), "--json");
    assertThat(run.err())
        .contains("r.sgf:1:10: warning: no AB says where the 2 handicap stones go");
    assertThat(run.json().findValue("g7").asText()).isEqualTo("Black stone");
    assertThat(run.json().findValue("c3").asText()).isEqualTo("Black stone");
  }

  @Test
  void withNoMovesThePlayerInTurnIsTheRecords() {
    assertThat(Cli.run("replay", file("sgf", "(;SZ[5]AB[aa]PL[W])")).out())
        .contains("it is White's turn");
  }

  @Test
  void aFaultInOneGameDoesNotStopTheNext() {
    Path two = file("pgn", "[FEN \"?\"] 1. e4 ) -- *~[Event \"b\"] 1. f3 e6 2. g4 Qh4#");
    assertThat(ending(replay(two, "--game", 2))).isEqualTo("Black 4");
  }

  @ParameterizedTest
  @CsvSource({
    "1. F5 D6, Othello",
    "1. c4 c5 2. c6, Othello",
    "1. c4 c5, Chess",
    "1. d3 e5, Chess",
    "1. e4 e3, Chess"
  })
  void thePacksSayWhoseGameAPgnIs(String moves, String game) {
    assertThat(Cli.run("replay", file("pgn", moves)).err()).contains("played as " + game);
  }

  @Test
  void aGameOfOnesOwnCanPlayRecords() {
    Games.write(
        folder.resolve("once/pack.yaml"),
        "{model: pieces, board: {size: 1x1}, settings: {word: go}, records: [{format: pgn, tags: {Variant: once}, settings: {word: stop}}]}");
    Games.write(
        folder.resolve("once/once.drl"),
        """
        rule "say it" agenda-group "offer" when $turn : Turn( player == "White" )
        then modify( $turn ) { offer( Move.word( "White", settings.text( "word" ) ) ) } end
        """);
    assertThat(
            ending(
                replay(
                    file("pgn", "[Variant \"Once\"] 1. stop 1-0"),
                    "--rules",
                    folder.resolve("once"))))
        .isEqualTo("White 1");
    Games.write(folder.resolve("bad/pack.yaml"), "records: [{format: pgn, opening: \"(\"}]");
    assertThat(Cli.run("play", "chess", "--rules", folder.resolve("bad")).err())
        .contains("pack.yaml:1:34: this is no regular expression");
  }

  @Test
  void anOptionWinsOverABoardAndABoardOverTheRecord() {
    Path record = file("sgf", "(;SZ[5]KM[2.5];B[cc];W[];B[])");
    Path open = Games.write(folder.resolve("open.yaml"), "{game: go, size: 5x5}");
    Path own =
        Games.write(folder.resolve("own.yaml"), "{game: go, size: 5x5, settings: {komi: 3.5}}");
    assertThat(replay(record, "--board", open).at("/scores/White").asDouble()).isEqualTo(2.5);
    assertThat(replay(record, "--board", own).at("/scores/White").asDouble()).isEqualTo(3.5);
    assertThat(replay(record, "--set", "komi=4.5").at("/scores/White").asDouble()).isEqualTo(4.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sgf | (;SZ[5]KM[0.5]RU[Japanese] DEAD TB[aa:be]TW[ea:ee])
      pgn | [FEN "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9"] 9... dxe3
      pgn | SHUFFLE SHUFFLE f3 e6 g4 Qh4# 0-1
      """)
  void itsScenarioKeepsWhatTheRecordSaid(String format, String text) {
    String feature = Cli.run("replay", file(format, text), "--as-feature").out();
    assertThat(Cli.run("test", Games.write(folder.resolve("it.feature"), feature)).out())
        .contains("1 passed, 0 failed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"chess-bare", "draughts-repeated", "morris-repeated", "go-captures"})
  void aGameThatWasSavedBeforeARuleCameReplaysWhole(String name) throws IOException {
    Path saved = Path.of("src/test/resources/saved", name + ".yaml");
    JsonNode json = replay(saved);
    assertThat(json.get("difference").isNull()).isTrue();
    assertThat(json.get("turns").asLong())
        .isEqualTo(
            Files.readAllLines(saved).stream().filter(line -> line.contains("picks:")).count());
  }

  @Test
  void aFormerValueMustBeOneOfTheSettings() {
    Games.write(folder.resolve("p/pack.yaml"), "settings: {fast: {default: true, formerly: 3}}");
    assertThat(Cli.run("play", "chess", "--rules", folder.resolve("p")).err())
        .contains("pack.yaml:1:44: \"formerly\" needs true or false");
  }

  @Test
  void suchAGameKeepsItsRulesWhenItIsPlayedOn() {
    Path again = folder.resolve("again.yaml");
    replay(
        "src/test/resources/saved/draughts-repeated.yaml",
        "--resume",
        "--moves",
        "a1-b2",
        "--save",
        again);
    assertThat(ending(replay(again))).isEqualTo("unfinished 13");
  }
}
