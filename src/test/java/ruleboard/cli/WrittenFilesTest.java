package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.cli.common.Terminal;
import ruleboard.formats.Boards;
import ruleboard.host.HostProcess;
import ruleboard.host.Links;

/** The one rule for written files, through each command that writes. */
class WrittenFilesTest {
  private static final String QUIZ = "title: my quiz\nchoices:\n  - red\n  - blue\n";
  private static final String FEATURE =
      "Feature: F\n  Scenario: S\n    Given the board \"tic-tac-toe\"\n";

  @TempDir Path folder;

  private Cli run(String command, Path output) throws IOException {
    Path feature = Files.writeString(folder.resolve("f.feature"), FEATURE);
    return Cli.run(
        Stream.of(command.split(" "))
            .map(word -> word.equals("FILE") ? output : word.equals("FEATURE") ? feature : word)
            .toArray());
  }

  @ParameterizedTest
  @CsvSource({
    "playtest tic-tac-toe --games 2 --html FILE, rules.drl",
    "play tic-tac-toe --force --save FILE, quiz.yaml",
    "render tic-tac-toe -o FILE, logo.svg",
    "render first-steps -o FILE, notes.txt",
    "import first-steps --force -o FILE, pack.yaml",
    "test FEATURE --junit FILE, pom.xml",
    "test FEATURE --html FILE, index.html"
  })
  void aCommandReplacesItsOwnKindOfFileAndNoOther(String command, String name) throws IOException {
    Path file = Files.writeString(folder.resolve(name), QUIZ);

    Cli refused = run(command, file);

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains(name, "would be lost");
    assertThat(file).hasContent(QUIZ);

    Files.delete(file);
    for (int time = 0; time < 2; time++) {
      Cli again = run(command, file);
      assertThat(again.status()).as(again.err()).isZero();
    }
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(name, "f.feature");
  }

  @Test
  void aPictureOfEveryShippedBoardCanBeDrawnOver() {
    for (String name : List.of("all.txt", "all.svg")) {
      for (String board : Boards.shippedNames()) {
        assertThat(Cli.run("render", board, "-o", folder.resolve(name)).status())
            .as(board)
            .isZero();
      }
    }
  }

  @Test
  void aHostedGameHasOneWriterAndIsForItsOwnerAlone() throws IOException {
    Path file = folder.resolve("g.yaml");
    try (HostProcess first = new HostProcess("tic-tac-toe", "--save", file)) {
      for (String command :
          List.of(
              "host tic-tac-toe --force --save FILE",
              "host --resume FILE",
              "play tic-tac-toe --save FILE",
              "replay FILE --resume")) {
        Cli second = run(command, file);
        assertThat(second.status()).as(command).isEqualTo(2);
        assertThat(second.err()).contains("another run of Ruleboard is writing this file");
      }
      assertThat(Links.fileOf(file)).content().contains(first.watch().replaceAll(".*/", ""));
    }

    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("g.yaml", "g.yaml.seats", "f.feature");
    for (Path secret : List.of(file, Links.fileOf(file))) {
      assertThat(Files.getPosixFilePermissions(secret))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
    assertThat(run("replay FILE --resume --moves a1", file).status()).isZero();
  }

  @Test
  void aHostReplacesNoFinishedGameUnasked() throws IOException {
    Path file = folder.resolve("g.yaml");
    run("play tic-tac-toe --save FILE", file);
    String finished = Files.readString(file);

    Cli host = run("host tic-tac-toe --save FILE", file);

    assertThat(host.status()).isEqualTo(2);
    assertThat(host.err()).contains("this file holds a game", "--force");
    assertThat(file).hasContent(finished);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import crossfire",
        "render crossfire",
        "playtest tic-tac-toe --games 2 --json",
        "--help"
      })
  void outputThatCannotBeWrittenIsStatusTwo(String command) throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new BufferedReader(Reader.nullReader()),
            new PrintWriter(closed),
            new PrintWriter(err),
            false);

    assertThat(Main.run(terminal, command.split(" "))).isEqualTo(2);
    assertThat(err.toString()).contains("cannot write to standard output");
  }

  @Test
  void whoeverTypesAMoveIsSavedAsAPerson() {
    Path file = folder.resolve("g.yaml");

    Cli.run("play", "tic-tac-toe", "--moves", "a1", "--save", file);
    assertThat(file).content().contains("players: [human, bot]");
    Cli.run("play", "tic-tac-toe", "--moves", "a1 b2", "--save", file, "--force");
    assertThat(file).content().contains("players: [human, human]");
  }

  /** A game of 1,030 moves, which is more than bots play by themselves on one square. */
  private Object[] longGame(String command, Object... more) throws IOException {
    Path pack = Files.createDirectories(folder.resolve("tally"));
    Files.writeString(pack.resolve("pack.yaml"), "model: pieces\nboard: {size: 1x1}\n");
    Files.writeString(
        pack.resolve("tally.drl"),
        """
        rule "count" agenda-group "offer" when $turn : Turn( $p : player )
        then modify( $turn ) { offer( Move.word( $p, "one" ) ) } end
        rule "end" agenda-group "judge" when Phase( round == 1030 ) then insert( Outcome.draw() ); end
        """);
    Files.writeString(folder.resolve("b.yaml"), "game: tally\n");
    return Stream.concat(Stream.of(command, "--rules", pack), Stream.of(more)).toArray();
  }

  @Test
  void peoplePlayALongGameToItsEnd() throws IOException {
    Cli play =
        Cli.typing(
            "one\n".repeat(1030),
            longGame("play", folder.resolve("b.yaml"), "--players", "human,random"));

    assertThat(play.out()).contains("draw after 1,030 moves");
  }

  @Test
  void botsSayWhyTheyStopAndGoOnWhenResumed() throws IOException {
    Path file = folder.resolve("g.yaml");

    Cli host =
        Cli.run(
            longGame(
                "host", folder.resolve("b.yaml"), "--players", "random,random", "--save", file));
    assertThat(host.err()).contains("the bots stop after 1,010 moves", "host --resume");
    Cli play = Cli.run(longGame("play", folder.resolve("b.yaml"), "--players", "random,random"));
    assertThat(play.err()).contains("the bots stop after 1,010 moves");

    assertThat(Cli.run(longGame("replay", file, "--resume")).out())
        .contains("draw after 1,030 moves");
  }
}
