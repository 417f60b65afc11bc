package ruleboard.kits.marks.steps;

import java.util.ArrayList;
import java.util.List;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.scenario.Layout;
import ruleboard.scenario.Script;

/** Writes the steps of a game of marks. */
record MarksExport(Game game, Script script) {
  private static final int MOVES_A_LINE = 12;

  State write(long seed, List<Choice> choices, int lastMove) {
    MarksPlay play = new MarksPlay(game, seed, List.of());
    List<String> moves = new ArrayList<>();

    for (Choice choice : choices) {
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
            .filter(MarksPlay::isMove)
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
    script.docString(Layout.grid(MarksPlay.rows(game.board(), state)));
  }
}
