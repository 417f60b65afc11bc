package ruleboard.cli.play;

import ruleboard.facts.Outcome;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.pack.Model;
import ruleboard.picture.TextPicture;
import ruleboard.text.TextTable;
import ruleboard.text.Words;

/** Shows how a game stands. */
public record Standings(Game game) {
  /** The board, and the robots' figures. */
  String picture(State state) {
    String board = TextPicture.draw(game.board(), game.rulebook().elements(), state.scene());
    if (state.robots().isEmpty()) {
      return board;
    }
    TextTable table = new TextTable("");
    table.row("robot", "at", "facing", "damage", "lives", "flags", "archive", "locked", "power");
    for (Robot robot : state.robots()) {
      boolean gone = !robot.isOnBoard();
      String absent = robot.getLives() > 0 ? "destroyed" : "out";
      String running = robot.getDownInRound() > state.round() ? "down next round" : "on";
      table.row(
          robot.getNumber(),
          gone ? absent : robot.getAt(),
          gone ? "" : robot.getFacing(),
          gone ? "" : robot.getDamage(),
          robot.getLives(),
          robot.getFlags() + " of " + state.scene().flags().size(),
          robot.getArchive(),
          robot.getLocked(),
          robot.isDown() ? "down" : running);
    }
    return board + "\n" + table;
  }

  String legend(State state) {
    return TextPicture.legend(game.board(), game.rulebook().elements(), state.scene());
  }

  /** A player's name at the start of a sentence. */
  String title(String player) {
    return game.model() == Model.ROBOTS ? "Robot " + player : player;
  }

  /** The last line of a game. */
  public String ending(State state) {
    String length = Words.count(state.turns(), game.model() == Model.ROBOTS ? "round" : "move");
    Outcome outcome = state.outcome().orElse(Outcome.unfinished());
    String next =
        state.isOver()
            ? ""
            : state.playerInTurn().map(player -> "; it is " + player + "'s turn").orElse("");
    return switch (outcome.result()) {
      case WON -> title(String.valueOf(outcome.winner())) + " won after " + length + ".";
      case DRAW -> "The game is a draw after " + length + ".";
      case UNFINISHED -> "The game is unfinished after " + length + next + ".";
    };
  }
}
