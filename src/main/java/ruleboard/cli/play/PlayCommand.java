package ruleboard.cli.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.board.Location;
import ruleboard.bots.Lineup;
import ruleboard.cli.common.EngineFlag;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Seats;
import ruleboard.cli.common.Subcommand;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.WhyNot;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Inquest;
import ruleboard.game.Seat;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SaveFile;

@Command(
    name = "play",
    description =
        "Plays a game: by default one human against bots on a terminal, and bots alone off one.",
    footer = {
      "%nExamples:",
      "  ruleboard play first-steps",
      "  ruleboard play tic-tac-toe --moves \"a1 a2 b1 b2 c1\" --explain",
      "  ruleboard play crossfire --players bot,random --seed 7 --save game.yaml"
    })
public final class PlayCommand extends Subcommand {
  private static final int SEEDS = 1_000_000;

  @Parameters(paramLabel = "BOARD", description = "A board file, or a shipped board's name.")
  private String board;

  @Option(
      names = "--players",
      paramLabel = "LIST",
      converter = Seats.Converter.class,
      description = "Who plays, in order: human, random, weak, bot or strong, with commas between.")
  private @Nullable Seats players;

  @Option(
      names = "--moves",
      paramLabel = "MOVES",
      description = "Play just these moves, and stop. For robots, put ; between the answers.")
  private @Nullable String moves;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same game (default: a new one).")
  private @Nullable Long seed;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save the game here after every choice.")
  private @Nullable Path save;

  @Option(names = "--json", description = "Print the result as one JSON object.")
  private boolean json;

  @Option(names = "--force", description = "Replace an unfinished game in the file to save to.")
  private boolean force;

  @Option(
      names = "--why-not",
      paramLabel = "RULE",
      description = "At the end, tell how near this rule came to firing. Repeatable.")
  private List<String> whyNot = new ArrayList<>();

  @Mixin private ExplainFlags explain;
  @Mixin private RuleFlags rules;
  @Mixin private EngineFlag engine;

  @Override
  public Integer call() {
    BoardFile file = Boards.read(board, rules.options());
    Game game = engine.applyTo(load(file));
    try {
      return play(game);
    } catch (RuleFaultException fault) {
      // The game that is shown has another seed, and so tells nobody a secret of this one.
      throw shown(fault, game, seats(game));
    }
  }

  private int play(Game game) {
    long chosenSeed = seed == null ? ThreadLocalRandom.current().nextInt(SEEDS) : seed;
    whyNot.forEach(
        rule -> Inquest.checkName(rule, Inquest.ruleNames(game), Location.of("--why-not")));
    Inquest inquest = new Inquest(game);
    Recording recording =
        new Recording(whyNot.isEmpty() ? game : inquest.game(), seats(game), chosenSeed);
    TerminalGame sitting = new TerminalGame(terminal(), recording, explain, json, true);
    if (seed != null) {
      sitting.seedWasGiven();
    }
    try (SaveFile saved = save == null ? null : SaveFile.open(save)) {
      if (saved != null) {
        if (!force && saved.holdsUnfinishedGame() && !agreesToReplace(saved.path())) {
          throw saved.refusal();
        }
        sitting.saveTo(saved, rules);
      }
      sitting.begin();
      String typed = moves;
      if (typed == null) {
        sitting.playOn();
      } else {
        sitting.follow(
            () ->
                MoveList.play(
                    typed,
                    recording,
                    (choice, step) -> {
                      if (players == null) {
                        recording.seatPerson(choice.player());
                      }
                      sitting.made(choice, step);
                    }));
      }
    }
    Map<String, @Nullable Object> summary = sitting.end();
    List<String> people =
        players == null && moves != null
            ? List.of()
            : Seat.people(recording.seats(), recording.state().players());
    List<WhyNot> reasons =
        whyNot.stream().map(rule -> inquest.whyNot(rule, recording.state(), people)).toList();
    if (!reasons.isEmpty()) {
      summary.put("whyNot", reasons.stream().map(WhyNot::asJson).toList());
    }
    if (json) {
      printJson(summary);
    } else {
      reasons.forEach(out()::println);
    }
    return ExitStatus.SUCCESS;
  }

  private List<Seat> seats(Game game) {
    if (players != null) {
      return players.list();
    }
    List<Seat> seats = new ArrayList<>(Lineup.usualSeats(game));
    if (terminal().interactive()) {
      seats.set(0, Seat.HUMAN);
    }
    return seats;
  }

  private boolean agreesToReplace(Path file) {
    if (!terminal().interactive()) {
      return false;
    }
    err().printf("%s holds an unfinished game. Replace it? [y/N] ", file).flush();
    return terminal()
        .in()
        .lines()
        .findFirst()
        .filter(typed -> typed.strip().matches("(?i)y(es)?"))
        .isPresent();
  }
}
