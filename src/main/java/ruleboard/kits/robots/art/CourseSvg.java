package ruleboard.kits.robots.art;

import static java.util.stream.Collectors.joining;
import static ruleboard.picture.SvgPicture.SQUARE;

import java.util.HashSet;
import java.util.Set;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.board.Standee;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Laser;
import ruleboard.game.Scene;
import ruleboard.picture.BoardSvg;
import ruleboard.picture.Defs;
import ruleboard.picture.Looks;
import ruleboard.picture.Signs;
import ruleboard.picture.Svg;

/** The layers of a course. */
final class CourseSvg extends BoardSvg {
  CourseSvg(Board board, Looks looks, Scene scene, Defs defs) {
    super(board, looks, scene, defs);
    Fixtures.pushersOn(board).forEach(pusher -> crowd(pusher.at()));
    // A robot would cover what lies in the middle of its square.
    Signs.tokens(scene).keySet().stream()
        .filter(
            at -> scene.standees(Fixtures.ROBOT).stream().anyMatch(robot -> robot.at().equals(at)))
        .forEach(this::crowd);
    for (int i = 0; i < Fixtures.docksOn(board).size(); i++) {
      Dock dock = Fixtures.docksOn(board).get(i);
      platesAt(dock.at()).add(FixtureArt.dock(i + 1, dock.facing()));
    }
  }

  @Override
  protected String ground() {
    return "#f0ede6";
  }

  @Override
  protected String floors() {
    FloorArt floors = new FloorArt();
    return board.squares().stream()
        .filter(square -> board.floor(square) != Floor.PLAIN)
        .map(square -> defs.use(floors.at(board, square), square))
        .collect(joining());
  }

  @Override
  protected String belowPlates() {
    StringBuilder svg = new StringBuilder();
    for (Laser laser : Fixtures.lasersOn(board)) {
      svg.append(
          defs.use(
              FixtureArt.beams(
                  laser.fires(),
                  laser.beams(),
                  board.lineOfSight(laser.at(), laser.fires()).size()),
              laser.at()));
    }
    Fixtures.pushersOn(board)
        .forEach(
            one ->
                svg.append(defs.use(FixtureArt.pusher(one.pushes(), one.registers()), one.at())));
    return svg.toString();
  }

  @Override
  protected String abovePlates() {
    return Fixtures.lasersOn(board).stream()
            .map(laser -> defs.use(FixtureArt.laser(laser.fires(), laser.beams()), laser.at()))
            .collect(joining())
        + walls()
        + flags();
  }

  @Override
  protected String pieces() {
    StringBuilder svg = new StringBuilder();
    for (Standee robot : scene.standees(Fixtures.ROBOT)) {
      String about = "robot " + robot.number() + (robot.down() ? ", powered down" : "");
      svg.append(movable("robot", robot.number(), robot.at(), about, RobotArt.robot(robot)));
    }
    return svg.toString();
  }

  private String walls() {
    StringBuilder path = new StringBuilder();
    for (Square square : board.squares()) {
      for (Direction side : Direction.values()) {
        boolean mine =
            side == Direction.NORTH || side == Direction.WEST || !board.contains(square.step(side));
        if (mine && board.hasWall(square, side)) {
          int x = Svg.centreX(square) + (side == Direction.EAST ? SQUARE : 0) - SQUARE / 2;
          int y = Svg.centreY(square) + (side == Direction.SOUTH ? SQUARE : 0) - SQUARE / 2;
          path.append("M" + x + " " + y + (side.columnStep() == 0 ? "h" : "v") + SQUARE);
        }
      }
    }
    return path.isEmpty() ? "" : FixtureArt.walls(path.toString());
  }

  private String flags() {
    StringBuilder svg = new StringBuilder();
    Set<Square> underRobots = new HashSet<>();
    scene.standees(Fixtures.ROBOT).forEach(robot -> underRobots.add(robot.at()));
    for (int i = 0; i < scene.squaresOf(Fixtures.FLAG).size(); i++) {
      Square at = scene.squaresOf(Fixtures.FLAG).get(i);
      String art = RobotArt.flag(i + 1);
      if (underRobots.contains(at)) {
        art = Svg.moved(20, -20, CORNER_SCALE, art);
      } else if (isBusy(at) || hasPlates(at)) {
        art = Svg.moved(14, -14, CORNER_SCALE, art);
      }
      svg.append(movable("flag", i + 1, at, "flag " + (i + 1), art));
    }
    return svg.toString();
  }
}
