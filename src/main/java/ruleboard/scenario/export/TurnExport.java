package ruleboard.scenario.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.scenario.Script;
import ruleboard.scenario.TurnPlay;

/** Writes the steps of a game in which players take turns to make moves. */
public record TurnExport(Game game, Script script, Function<State, String> grid) {
  private static final int MOVES_A_LINE = 12;

  /** Writes as far as a move, or for 0 to the end. */
  public State write(long seed, List<Choice> choices, int upTo) {
    int lastMove = upTo == 0 ? Integer.MAX_VALUE : upTo;
    TurnPlay play = new TurnPlay(game, seed, List.of());
    List<String> moves = new ArrayList<>();

    for (Choice choice : choices) {
      play.roll();
      State state = play.match().state();
      if (state.round() > lastMove) {
        break;
      }
      if (state.round() == lastMove && !moves.isEmpty() && isPlainMove(choice, state)) {
        writeMoves(moves);
        writeGrid(state);
      }
      if (isPlainMove(choice, state)) {
        moves.add(choice.picks().get(0));
      } else {
        writeMoves(moves);
        script.answers(choice.player(), choice);
      }
      play.answer(choice.player(), choice.kind(), choice.picks());
    }
    writeMoves(moves);
    play.settle();
    State end = play.match().state();
    writeGrid(end);

    if (!end.isOver()) {
      end.playerInTurn().ifPresent(player -> script.then("it is " + player + "'s turn"));
    }
    return end;
  }

  /** Whether "the moves are played" would make just this choice. */
  private static boolean isPlainMove(Choice choice, State state) {
    return state.questions().stream()
            .filter(TurnPlay::isMove)
            .findFirst()
            .filter(question -> Choice.of(question, choice.picks()).equals(choice))
            .isPresent()
        && choice.picks().size() == 1
        && choice.picks().get(0).matches("[^\\s,]+");
  }

  private void writeMoves(List<String> moves) {
    for (int from = 0; from < moves.size(); from += MOVES_A_LINE) {
      List<String> line = moves.subList(from, Math.min(moves.size(), from + MOVES_A_LINE));
      script.when(
          (line.size() == 1 ? "the move %s is played" : "the moves %s are played")
              .formatted(Script.quoted(String.join(" ", line))));
    }
    moves.clear();
  }

  private void writeGrid(State state) {
    script.then("the board shows:");
    script.docString(grid.apply(state));
  }
}
