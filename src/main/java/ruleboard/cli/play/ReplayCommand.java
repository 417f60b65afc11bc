package ruleboard.cli.play;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Seats;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.Boards;
import ruleboard.formats.records.GameRecord;
import ruleboard.formats.records.RecordBoard;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SaveFile;
import ruleboard.game.save.SavedGame;
import ruleboard.scenario.export.FeatureExport;
import ruleboard.text.Words;

@Command(
    name = "replay",
    description = "Shows a saved game or a record, plays on from it, or turns it into a scenario.",
    footer = {
      "%nA saved game names its packs and holds no code: give your own again with --rules.",
      "%nExamples:",
      "  ruleboard replay game.yaml --explain --robot 2 --round 3",
      "  ruleboard replay game.yaml --as-feature > game.feature"
    })
public final class ReplayCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = "A saved game, or a record: .pgn, .pdn, .psq or .sgf.")
  private Path file;

  @Option(names = "--resume", description = "Play on, and go on saving to the same file.")
  private boolean resume;

  @Option(
      names = "--players",
      paramLabel = "LIST",
      converter = Seats.Converter.class,
      description = "Who plays on (default: as saved).")
  private @Nullable Seats players;

  @Option(
      names = "--moves",
      paramLabel = "MOVES",
      description = "With --resume, play just these moves.")
  private @Nullable String moves;

  @Option(names = "--save", paramLabel = "FILE", description = "With --resume, save here instead.")
  private @Nullable Path save;

  @Option(names = "--as-feature", description = "Print the game as a Gherkin scenario.")
  private boolean asFeature;

  @Option(names = "--json", description = "Print the result as one JSON object.")
  private boolean json;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Which game of a record (default: the first).")
  private @Nullable Integer number;

  @Option(
      names = "--board",
      paramLabel = "BOARD",
      description = "The board of a record (default: the shipped one for its format).")
  private @Nullable String board;

  @Option(names = "--force", description = "Replace an unfinished game in the file to save to.")
  private boolean force;

  @Mixin private ExplainFlags explain;
  @Mixin private RuleFlags rules;

  @Override
  public Integer call() {
    checkOptions();
    if (GameRecord.isRecord(file)) {
      return replayRecord();
    }
    if (!resume) {
      return replay(SavedGame.read(file, rules.options()), null);
    }
    if (save == null
        || save.toAbsolutePath().normalize().equals(file.toAbsolutePath().normalize())) {
      try (SaveFile own = SaveFile.resume(file, rules.options())) {
        return replay(own.read(rules.options()), own);
      }
    }
    SavedGame saved = SavedGame.read(file, rules.options());
    try (SaveFile other = SaveFile.open(save)) {
      if (!force && other.holdsUnfinishedGame()) {
        throw other.refusal();
      }
      return replay(saved, other);
    }
  }

  private int replay(SavedGame saved, @Nullable SaveFile playOnInto) {
    Recording recording =
        new Recording(load(saved.board()), seats(saved), saved.transcript().seed());
    TerminalGame sitting = new TerminalGame(terminal(), recording, explain, json, resume);
    if (!asFeature) {
      sitting.begin();
    }
    Optional<Recording.Difference> difference =
        recording.follow(saved.transcript(), asFeature ? (choice, step) -> {} : sitting::made);
    if (difference.isEmpty() && playOnInto != null) {
      playOn(sitting, recording, playOnInto);
    }
    if (!asFeature) {
      Map<String, @Nullable Object> summary = sitting.end();
      summary.put("difference", difference.map(Recording.Difference::description).orElse(null));
      if (json) {
        printJson(summary);
      }
    } else if (difference.isEmpty()) {
      out().print(feature(recording, recording.choices()));
    }
    out().flush();
    report(saved, difference);
    return difference.isEmpty() ? ExitStatus.SUCCESS : ExitStatus.FAILED;
  }

  private int replayRecord() {
    GameRecord record = GameRecord.read(file, requireNonNullElse(number, 1));
    RecordBoard boards = new RecordBoard(record, rules.options());
    Game game =
        load(board == null ? boards.usual() : boards.on(Boards.read(board, rules.options())));
    String result = record.result().text();
    err()
        .println(
            Problem.note(
                Location.of(file.toString()),
                "played as "
                    + game.board().name()
                    + (result.isEmpty() ? "" : "; the record's own result is " + result)));
    if (board == null) {
      record.start().warnings().forEach(err()::println);
    }
    RecordReplay replay = new RecordReplay(record, game);
    if (asFeature) {
      replay.play((choice, step) -> {});
      out().print(feature(replay.recording(), replay.agreedChoices()));
      replay.shortening().ifPresent(err()::println);
    } else {
      TerminalGame sitting = new TerminalGame(terminal(), replay.recording(), explain, json, false);
      sitting.begin();
      replay.play(sitting::made);
      Map<String, @Nullable Object> summary = sitting.end(replay.ending());
      replay.addResult(summary);
      if (json) {
        printJson(summary);
      }
    }
    out().flush();
    replay.remarks().forEach(err()::println);
    return ExitStatus.SUCCESS;
  }

  private void checkOptions() {
    if (GameRecord.isRecord(file) ? resume : number != null || board != null) {
      throw badCall("--game and --board are for records, and --resume is for saved games");
    }
    if (asFeature && (resume || json || explain.isOn())) {
      throw badCall(
          "--as-feature prints just the scenario, so it does not go with --resume, --explain or --json");
    }
    if (!resume && (players != null || moves != null || save != null)) {
      throw badCall("--players, --moves and --save need --resume");
    }
  }

  private List<Seat> seats(SavedGame saved) {
    List<Seat> seats = saved.transcript().seats();
    if (players != null && players.list().size() != seats.size()) {
      throw badCall(
          "the saved game has "
              + Words.count(seats.size(), "player")
              + ", not "
              + players.list().size());
    }
    return players == null ? seats : players.list();
  }

  private void playOn(TerminalGame sitting, Recording recording, SaveFile target) {
    sitting.saveTo(target, rules);
    String typed = moves;
    if (typed == null) {
      sitting.playOn();
    } else {
      sitting.follow(() -> MoveList.play(typed, recording, sitting::made));
    }
  }

  private static String feature(Recording recording, List<Choice> choices) {
    return FeatureExport.whole(
        recording.game(), recording.seats().size(), recording.seed(), choices, null);
  }

  private void report(SavedGame saved, Optional<Recording.Difference> difference) {
    List<String> changed = saved.changedPacks();
    if (difference.isPresent()) {
      String message =
          "the game goes otherwise than it was saved: " + difference.get().description();
      err().println(Problem.error(saved.placeOf(difference.get()), message));
    }
    if (!changed.isEmpty()) {
      String message = "these rules have changed since it was saved: " + String.join(", ", changed);
      err()
          .println(
              Problem.note(
                  Location.of(file.toString()),
                  message + (difference.isEmpty() ? "; the game goes the same" : "")));
    }
  }
}
