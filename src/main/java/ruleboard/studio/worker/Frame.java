package ruleboard.studio.worker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Scene;
import ruleboard.game.State;

/**
 * One stop on a game's timeline: a phase or an answer, and how things stood after it.
 *
 * @param choices how many choices had been made
 * @param result how the game ended, or empty
 */
public record Frame(
    int round,
    int register,
    String phase,
    int choices,
    List<RobotView> robots,
    Map<String, String> marks,
    List<String> flags,
    String result,
    List<Happening> happenings) {

  /**
   * A robot.
   *
   * @param at its square, or empty while it is off the board
   * @param program a card for each register, or empty
   */
  public record RobotView(
      int number,
      String at,
      String facing,
      int damage,
      int lives,
      int flags,
      String archive,
      boolean down,
      int downInRound,
      int locked,
      int hand,
      List<String> program) {
    static RobotView of(Robot robot) {
      boolean there = robot.isOnBoard() && !robot.getAt().isOutside();
      return new RobotView(
          robot.getNumber(),
          there ? robot.getAt().toString() : "",
          robot.getFacing().toString(),
          robot.getDamage(),
          robot.getLives(),
          robot.getFlags(),
          robot.getArchive().toString(),
          robot.isDown(),
          robot.getDownInRound(),
          robot.getLocked(),
          robot.getHand().size(),
          IntStream.rangeClosed(1, Program.REGISTERS)
              .mapToObj(register -> Objects.toString(robot.getProgram().card(register), ""))
              .toList());
    }
  }

  static Frame of(State before, State after, int choices, List<Happening> happenings) {
    Scene scene = after.scene();
    Map<String, String> marks = new HashMap<>();
    scene.marks().forEach((square, player) -> marks.put(square.toString(), player));
    String result =
        after
            .outcome()
            .map(end -> end.winner() == null ? end.result().toString() : "won by " + end.winner())
            .orElse("");
    return new Frame(
        before.round(),
        before.register(),
        before.phase(),
        choices,
        after.robots().stream().map(RobotView::of).toList(),
        marks,
        scene.flags().stream().map(Square::toString).toList(),
        result,
        happenings);
  }

  public Scene scene() {
    Map<Square, String> placed = new HashMap<>();
    marks.forEach((square, player) -> placed.put(Square.of(square), player));
    return new Scene(
        placed,
        flags.stream().flatMap(flag -> Square.parse(flag).stream()).toList(),
        robots.stream()
            .filter(robot -> !robot.at().isEmpty())
            .map(
                robot ->
                    new Scene.Piece(
                        robot.number(),
                        Square.of(robot.at()),
                        Direction.parse(robot.facing()).orElseThrow(),
                        robot.down()))
            .toList());
  }
}
