package ruleboard.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.analysis.playtest.Conditions;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.tune.Brief;
import ruleboard.analysis.tune.Edit;
import ruleboard.analysis.tune.Goals;
import ruleboard.analysis.tune.Layouts;
import ruleboard.analysis.tune.Logbook;
import ruleboard.analysis.tune.Tuned;
import ruleboard.analysis.tune.Tuner;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.cli.Cli;
import ruleboard.facts.Chance;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.formats.edit.Canvas;
import ruleboard.formats.edit.RevisedText;
import ruleboard.formats.grid.Size;
import ruleboard.game.Games;
import ruleboard.game.Seat;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;

class TuneTest {
  private static final String LOTTERY = "src/test/resources/ruleboard/analysis/lottery";
  private static final String LOPSIDED =
      "# Mine.\ngame: roborally\nsize: 7x7\nflags: [c2]  # the goal\ndocks: [c6, g7]\n";

  @TempDir Path folder;

  private Path lottery() {
    return Games.write(
        folder.resolve("l.yaml"),
        "# Mine.\ngame: lottery\nplayers: [Ann, Bob]\nsettings:\n  favour: 500  # too much\n");
  }

  private Cli tuneLottery(Object... more) {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "tune", lottery(), "--rules", LOTTERY, "--players", "random,random", "--json"),
                Stream.of(more))
            .toArray());
  }

  private Path out() {
    return folder.resolve("out.yaml");
  }

  @Test
  void aSettingIsTunedAndTheCommentsStay() throws IOException {
    Cli run = tuneLottery("--vary", "favour=-600..600:200", "-o", out());
    assertThat(run.status()).isZero();
    assertThat(run.json().get("changes").toString()).contains("Set favour to 0, from 500.");
    assertThat(run.json().at("/before/fairness").asText()).isEqualTo("uneven");
    assertThat(run.json().at("/after/fairness").asText()).isEqualTo("even");
    assertThat(run.json().at("/after/seed")).isNotEqualTo(run.json().at("/before/seed"));
    assertThat(Files.readString(out())).contains("# Mine.", "favour: 0  # too much");
    assertThat(folder.resolve("out.yaml.progress")).doesNotExist();
  }

  @Test
  void aBoardThatMeetsTheGoalsIsLeftAsItIs() {
    Cli run = tuneLottery("--vary", "favour=0,100", "--length", "1", "-o", out());
    assertThat(run.json().get("met").asBoolean()).isTrue();
    assertThat(run.json().get("changes")).isEmpty();
  }

  @Test
  void aGoalOutOfReachEndsWithTheNearestBoard() {
    Cli run = tuneLottery("--vary", "favour=200,300,400", "-o", out());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get("met").asBoolean()).isFalse();
    assertThat(out()).content().contains("favour: 200");
  }

  @Test
  @Tag("deep")
  void manyBoardsThatJustMissAreSeldomCalledMet() {
    long met =
        IntStream.range(0, 20)
            .filter(
                seed ->
                    tuneLottery(
                                "--vary",
                                "favour=101..130",
                                "--seed",
                                seed,
                                "--minutes",
                                0.01,
                                "-o",
                                out())
                            .status()
                        == 0)
            .count();
    assertThat(met).isLessThanOrEqualTo(2);
  }

  @Test
  void itReplacesOnlyWhatItWroteAndNobodyHasEdited() throws IOException {
    assertThat(tuneLottery("--vary", "favour=0", "-o", folder.resolve("./l.yaml")).err())
        .contains("never writes over");
    assertThat(tuneLottery("--vary", "favour=0", "-o", out()).status()).isZero();
    assertThat(tuneLottery("--vary", "favour=0", "-o", out()).status()).isZero();
    Files.writeString(out(), "name: Edited\n" + Files.readString(out()));
    assertThat(tuneLottery("--vary", "favour=0", "-o", out()).err()).contains("would be lost");
    assertThat(out()).content().startsWith("name: Edited");
  }

  @Test
  void aSearchThatWasStoppedGoesOnToTheSameEnd() {
    RuleOptions options = RuleOptions.NONE.withPack(LOTTERY);
    Brief brief =
        new Brief(
            Boards.read(lottery().toString(), options),
            options,
            EngineChoice.AUTO,
            List.of("favour=-300..300:20"),
            new Goals(true, Look.only(2), null),
            new Conditions(List.of(Seat.RANDOM, Seat.RANDOM), 1),
            1);
    Tuned whole =
        new Tuner(brief).run(Venue.onThreads(1), new Logbook("", text -> {}), new Progress());
    String[] kept = {""};
    Logbook book = new Logbook("", text -> kept[0] = text);
    Venue stopping =
        (jobs, progress) -> {
          if (progress.played() > 4000) {
            progress.cancel();
          }
          return Venue.onThreads(1).play(jobs, progress);
        };
    assertThat(new Tuner(brief).run(stopping, book, new Progress()).met()).isFalse();
    book.save();

    Tuned resumed =
        new Tuner(brief)
            .run(
                Venue.onThreads(2),
                new Logbook(kept[0] + "damaged {\n", text -> {}),
                new Progress());
    assertThat(whole.met()).isTrue();
    assertThat(resumed.changes()).isEqualTo(whole.changes());
    assertThat(resumed.after().wins()).isEqualTo(whole.after().wins());
    assertThat(resumed.searched()).isLessThan(whole.searched() - 3000);
  }

  @Test
  void movedStartsPlayAsMovedDocksDo() {
    List<Seat> seats = List.of(Seat.BOT, Seat.BOT);
    Playtest old = new Playtest(Games.of(LOPSIDED), seats, 1);
    Report moved =
        old.with(old.conditions().from(List.of("a6 east", "e7 north"))).run(12, 1, new Progress());
    Report edited =
        new Playtest(Games.of(LOPSIDED.replace("[c6, g7]", "[a6 east, e7]")), seats, 1)
            .run(12, 1, new Progress());
    assertThat(moved.visits()).isEqualTo(edited.visits());
    assertThat(moved.wins()).isEqualTo(edited.wins());
  }

  @Test
  void aDockIsMovedUntilTheCourseIsFair() {
    Path board = Games.write(folder.resolve("c.yaml"), LOPSIDED);
    Cli run =
        Cli.run("tune", board, "--tolerance", 8, "-o", out(), "--html", folder.resolve("t.html"));
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("Before", "After", "was uneven, and is now even");
    assertThat(out()).content().contains("# Mine.", "flags: [c2]  # the goal");
    assertThat(Cli.run("check", out()).err()).isEmpty();
    assertThat(
            Cli.run("playtest", out(), "--tolerance", 8, "--games", 1500, "--seed", 7, "--json")
                .json()
                .get("fairness")
                .asText())
        .isEqualTo("even");
  }

  @Test
  void everyChangeOfALayoutIsToldAndCanBeMadeAgain() {
    BoardFile file = Boards.read("crossfire", RuleOptions.NONE);
    Layouts layouts = Layouts.of(file.rulebook());
    Chance chance = new Chance(1);
    Board board = file.board();
    for (int step = 0; step < 150; step++) {
      board =
          layouts
              .changed(
                  board,
                  chance.oneOf(layouts.levers()),
                  4,
                  () -> chance.oneOf(file.board().squares()),
                  chance)
              .orElse(board);
      assertThat(Edit.apply(layouts.edits(file.board(), board), file.board(), file.rulebook()))
          .isEqualTo(board);
    }
    assertThat(layouts.edits(file.board(), board).stream().map(edit -> edit.part().split(" ")[0]))
        .contains("dock", "flag", "floor", "wall", "laser");
  }

  @Test
  void aJoinedCourseStaysJoinedWhereItsPartsCanBeFound() {
    Games.write(folder.resolve("part.yaml"), "{game: roborally, size: 7x7, docks: [c6, g7]}");
    BoardFile file =
        Boards.read(
            Games.write(
                    folder.resolve("j.yaml"),
                    "game: roborally  # mine\nboards: [{file: part.yaml, at: a1}]\nflags: [c2]\n")
                .toString(),
            RuleOptions.NONE);
    Canvas canvas = new Canvas(file.board());
    canvas.replace(1, new Dock(Square.of("d6"), Direction.NORTH));
    assertThat(RevisedText.of(file, canvas.build(), RuleOptions.NONE, folder).text())
        .contains("part.yaml", "# mine", "d6");
    assertThat(
            RevisedText.of(file, canvas.build(), RuleOptions.NONE, folder.resolve("elsewhere"))
                .text())
        .contains("grid:", "# mine", "d6")
        .doesNotContain("part.yaml");
  }

  @ParameterizedTest
  @CsvSource({"8, 8, 8", "12, 12, 6", "9, 16, 2", "24, 8, 4"})
  void anInventedCoursesBeltsLeadToOpenFloor(int width, int height, int players) {
    Rulebook rules = new Library(RuleOptions.NONE).rulebook("roborally");
    for (int seed = 0; seed < 25; seed++) {
      Board board =
          Layouts.of(rules)
              .invent(
                  rules,
                  Optional.of(new Size(width, height)),
                  players,
                  OptionalDouble.empty(),
                  new Chance(seed))
              .orElseThrow()
              .build();
      assertThat(Fixtures.docksOn(board).stream().map(Dock::at).distinct())
          .hasSize(players)
          .allMatch(board::contains);
      assertThat(Fixtures.flagsOn(board)).allMatch(flag -> board.floor(flag) == Floor.PLAIN);
      for (Square at : board.squares()) {
        Direction way = board.floor(at).beltDirection();
        if (way != null) {
          assertThat(board.contains(at.step(way)) && !board.hasWall(at, way)).isTrue();
          assertThat(board.floor(at.step(way)))
              .matches(floor -> floor == Floor.PLAIN || floor.beltDirection() != null);
        }
      }
    }
  }

  @Test
  @Tag("deep")
  void aGeneratedCoursePassesItsChecksAndMeetsItsGoals() {
    Path board = folder.resolve("made.yaml");
    assertThat(
            Cli.run(
                    "new",
                    "board",
                    board,
                    "--generate",
                    "--size",
                    "9x9",
                    "--players",
                    3,
                    "--length",
                    "5..6")
                .status())
        .isZero();
    assertThat(Cli.run("check", board).err()).isEmpty();
    JsonNode report = Cli.run("playtest", board, "--games", 3000, "--seed", 9, "--json").json();
    assertThat(report.get("fairness").asText()).isEqualTo("even");
    assertThat(report.at("/turns/median").asInt()).isBetween(5, 6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tune pig -o OUT | say which settings may change, of goal",
        "tune first-steps --vary dock -o OUT | did you mean \"docks\"",
        "tune first-steps --length 9..8 -o OUT | no range of lengths",
        "tune first-steps --players bot,weak -o OUT | all of one level",
        "tune pig --vary goal=1,2 --set goal=5 -o OUT | fixed by --set",
        "new board OUT --players 3 | --players goes with --generate",
        "new board OUT --generate --size 5x5 | 8 to 24",
        "new board OUT --generate --game pig | no boards can be generated"
      })
  void aMistakeIsRefusedAndWritesNothing(String command, String cause) {
    Cli run =
        Cli.run(
            Stream.of(command.split(" ")).map(word -> word.equals("OUT") ? out() : word).toArray());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void noGoalIsMetByAGameThatNobodyWins() {
    Cli run =
        Cli.run(
            "tune",
            "tic-tac-toe",
            "--vary",
            "line=2..4",
            "--length",
            9,
            "--players",
            "random,random",
            "-o",
            out());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("Nothing was changed.").doesNotContain("now");
  }

  @Test
  void aGameThatIsMostlyDrawnIsTunedToo() {
    Cli run = tuneLottery("--set", "draws=970", "--vary", "favour=-400..400:400", "-o", out());
    assertThat(run.status()).isZero();
    assertThat(run.json().get("verdict").toString()).contains("only under the same --set");
  }

  @Test
  void aDecimalStaysANumberAndLineEndsStayAsTheyWere() throws IOException {
    Path board =
        Games.write(
            folder.resolve("go.yaml"), "\uFEFFgame: go\r\nsize: 3x3\r\nsettings: {komi: 30.5}\r\n");
    for (int run = 0; run < 2; run++) {
      assertThat(
              Cli.run(
                      "tune",
                      board,
                      "--players",
                      "random,random",
                      "--vary",
                      "komi=0.5",
                      "--tolerance",
                      25,
                      "-o",
                      out())
                  .status())
          .isZero();
      assertThat(Files.readString(out()))
          .startsWith("\uFEFFgame: go\r\n")
          .contains("{komi: 0.5}\r\n");
    }
  }
}
