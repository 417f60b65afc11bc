package ruleboard.cli.play;

import java.util.List;
import java.util.function.BiConsumer;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.game.Choice;
import ruleboard.game.Notation;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.game.save.Recording;
import ruleboard.text.Findings;

/** The value of {@code --moves}: the answers to a game's first questions. */
public final class MoveList {
  private static final Location OPTION = Location.of("--moves");

  private MoveList() {}

  /** Makes each move for whoever is asked next, and refuses the first that cannot be made. */
  public static void play(String typed, Recording recording, BiConsumer<Choice, Step> onStep) {
    List<String> moves = Notation.of(recording.game()).answersIn(typed);
    for (int index = 0; index < moves.size(); index++) {
      String move = moves.get(index);
      State state = recording.state();
      String refusal = "the game is over";
      if (!state.isOver()) {
        Choice choice = TypedAnswer.read(state.questions().get(0), move);
        Step step = recording.choose(choice);
        refusal = step.refusal().orElse("");
        if (refusal.isEmpty()) {
          onStep.accept(choice, step);
        }
      }
      if (!refusal.isEmpty()) {
        throw new BadInputException(
            OPTION,
            "move %d, %s, is refused: %s".formatted(index + 1, Findings.quoted(move), refusal));
      }
    }
  }
}
