package ruleboard.cli.play;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.game.Choice;
import ruleboard.game.MoveReader;
import ruleboard.game.Seat;
import ruleboard.game.Step;
import ruleboard.game.save.Recording;
import ruleboard.text.Findings;
import ruleboard.text.Word;

/** Plays a written list of moves. */
public final class MoveList {
  private MoveList() {}

  /** Plays what was given to {@code --moves}. */
  public static void play(String typed, Recording recording, BiConsumer<Choice, Step> onStep) {
    for (MoveReader moves = MoveReader.of(recording.game(), typed); moves.hasNext(); ) {
      playNext(moves, recording, onStep, (word, why) -> Problem.error(Location.of("--moves"), why));
    }
  }

  static void playNext(
      MoveReader moves,
      Recording recording,
      BiConsumer<Choice, Step> onStep,
      BiFunction<Word, String, Problem> blame) {
    MoveReader.Read move =
        moves.next(
            recording.state().questions().stream()
                .findFirst()
                .filter(open -> !recording.state().isOver()));
    Step step = recording.choose(move.choice());
    if (step.isRefused()) {
      throw new BadInputException(
          List.of(
              blame.apply(
                  move.word(),
                  "move %d, %s, is refused: %s"
                      .formatted(
                          move.number(),
                          Findings.quoted(move.word().text()),
                          isBotsSecret(recording, move.choice())
                              ? "--moves answers for bots too, and this came to a secret question of "
                                  + recording.game().terms().nameOf(move.choice().player())
                              : step.refusal().orElseThrow()))));
    }
    onStep.accept(move.choice(), step);
  }

  private static boolean isBotsSecret(Recording recording, Choice choice) {
    int seat = recording.state().players().indexOf(choice.player());
    return recording.game().hidesFacts()
        && seat >= 0
        && recording.seats().contains(Seat.HUMAN)
        && recording.seats().get(seat) != Seat.HUMAN;
  }
}
