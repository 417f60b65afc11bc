package ruleboard.studio.worker;

import ruleboard.game.Game;
import ruleboard.print.Paper;
import ruleboard.print.Printout;

/** How the child process is to print a game. Its side of a square is in millimetres. */
public record PrintOrder(Paper paper, double square) {
  Printout print(Game game) {
    return Printout.of(game, paper, square);
  }
}
