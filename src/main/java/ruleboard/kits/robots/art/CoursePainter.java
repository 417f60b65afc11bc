package ruleboard.kits.robots.art;

import static ruleboard.board.Direction.EAST;
import static ruleboard.board.Direction.NORTH;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.Standee;
import ruleboard.facts.Question;
import ruleboard.facts.cards.ShownPile;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Scene;
import ruleboard.game.State;
import ruleboard.kits.robots.Robots;
import ruleboard.picture.BoardSvg;
import ruleboard.picture.Defs;
import ruleboard.picture.Looks;
import ruleboard.picture.Loose;
import ruleboard.picture.Painter;
import ruleboard.picture.SvgLegend;
import ruleboard.picture.TextLegend;
import ruleboard.text.TextTable;

/** Draws courses and robots. */
public final class CoursePainter implements Painter {
  @Override
  public String text(Board board, Looks looks, Scene scene) {
    return new CourseText(board, looks, scene).draw();
  }

  @Override
  public BoardSvg svg(Board board, Looks looks, Scene scene, Defs defs) {
    return new CourseSvg(board, looks, scene, defs);
  }

  @Override
  public void explain(Board board, Scene scene, TextLegend legend) {
    addPieces(board, scene, legend);
    CourseCaptions.floors(board)
        .forEach(floor -> legend.add(CourseSigns.floor(floor), CourseCaptions.of(floor)));
    addFixtures(board, legend);
  }

  @Override
  public void explain(Board board, Scene scene, Defs defs, SvgLegend legend) {
    addPieces(board, scene, defs, legend);
    CourseCaptions.floors(board)
        .forEach(floor -> legend.add(defs.use(FloorArt.alone(floor)), CourseCaptions.of(floor)));
    addFixtures(board, defs, legend);
  }

  @Override
  public String figures(State state) {
    TextTable table = new TextTable("");
    table.row("robot", "at", "facing", "damage", "lives", "flags", "archive", "locked", "power");
    for (Robot robot : Robots.in(state)) {
      boolean gone = !robot.isOnBoard();
      String absent = robot.getLives() > 0 ? "destroyed" : "out";
      String running = robot.getDownInRound() > state.round() ? "down next round" : "on";
      table.row(
          robot.getNumber(),
          gone ? absent : robot.getAt(),
          gone ? "" : robot.getFacing(),
          gone ? "" : robot.getDamage(),
          robot.getLives(),
          robot.getFlags() + " of " + state.scene().squaresOf(Fixtures.FLAG).size(),
          robot.getArchive(),
          robot.getLocked(),
          robot.isDown() ? "down" : running);
    }
    return Robots.in(state).isEmpty() ? "" : table.toString();
  }

  /** The registers that are locked, beside a hand. */
  @Override
  public List<String> reminders(State view, Question question) {
    List<String> locks = new ArrayList<>();
    for (Robot robot : Robots.in(view)) {
      Program program = robot.getProgram();
      if (robot.getPlayer().equals(question.getPlayer())
          && question.getOptions().get(0) instanceof Card) {
        IntStream.rangeClosed(program.size() - robot.getLocked() + 1, program.size())
            .forEach(
                register ->
                    locks.add(
                        "Register "
                            + register
                            + " is locked: "
                            + Objects.toString(program.card(register), "empty")));
      }
    }
    return locks;
  }

  private static void addPieces(Board board, Scene scene, TextLegend legend) {
    scene.standees(Fixtures.ROBOT).stream()
        .filter(robot -> !robot.down())
        .limit(1)
        .forEach(robot -> legend.add(CourseSigns.robot(robot), CourseCaptions.ROBOT));
    scene.standees(Fixtures.ROBOT).stream()
        .filter(Standee::down)
        .limit(1)
        .forEach(robot -> legend.add(CourseSigns.robot(robot), CourseCaptions.ROBOT_DOWN));
    if (!scene.squaresOf(Fixtures.FLAG).isEmpty()) {
      legend.add(CourseSigns.flag(1), CourseCaptions.FLAG);
    }
    if (!Fixtures.docksOn(board).isEmpty()) {
      legend.add(CourseSigns.dock(1, Fixtures.docksOn(board).get(0).facing()), CourseCaptions.DOCK);
    }
  }

  private static void addFixtures(Board board, TextLegend legend) {
    if (CourseCaptions.hasWalls(board)) {
      legend.add("━━ ┃", CourseCaptions.WALL);
    }
    if (!Fixtures.pushersOn(board).isEmpty()) {
      legend.add(
          String.join("", CourseSigns.pusher(Fixtures.pushersOn(board).get(0))),
          CourseCaptions.PUSHER);
    }
    if (!Fixtures.lasersOn(board).isEmpty()) {
      Laser sample = Fixtures.lasersOn(board).get(0);
      legend.add(CourseSigns.laser(sample), "laser, and the way it fires");
    }
    List<Integer> counts =
        Fixtures.lasersOn(board).stream().map(Laser::beams).distinct().sorted().toList();
    for (int beams :
        counts.stream().map(n -> Math.min(n, CourseSigns.MOST_BEAMS)).distinct().toList()) {
      boolean orMore = beams == CourseSigns.MOST_BEAMS && counts.get(counts.size() - 1) > beams;
      String sign = CourseSigns.beamAcross(beams).repeat(2) + " " + CourseSigns.beamDown(beams);
      legend.add(sign, CourseCaptions.beams(beams) + (orMore ? " or more" : ""));
    }
  }

  private static void addPieces(Board board, Scene scene, Defs defs, SvgLegend legend) {
    scene.standees(Fixtures.ROBOT).stream()
        .filter(robot -> !robot.down())
        .limit(1)
        .forEach(robot -> legend.add(RobotArt.robot(robot), CourseCaptions.ROBOT));
    scene.standees(Fixtures.ROBOT).stream()
        .filter(Standee::down)
        .limit(1)
        .forEach(robot -> legend.add(RobotArt.robot(robot), CourseCaptions.ROBOT_DOWN));
    if (!scene.squaresOf(Fixtures.FLAG).isEmpty()) {
      legend.add(RobotArt.flag(1), CourseCaptions.FLAG);
    }
    if (!Fixtures.docksOn(board).isEmpty()) {
      legend.add(
          defs.use(FixtureArt.dock(1, Fixtures.docksOn(board).get(0).facing())),
          CourseCaptions.DOCK);
    }
  }

  private static void addFixtures(Board board, Defs defs, SvgLegend legend) {
    if (CourseCaptions.hasWalls(board)) {
      legend.add(FixtureArt.walls("M-27-27h54"), CourseCaptions.WALL);
    }
    if (!Fixtures.pushersOn(board).isEmpty()) {
      legend.add(
          defs.use(FixtureArt.pusher(NORTH, Fixtures.pushersOn(board).get(0).registers())),
          CourseCaptions.PUSHER);
    }
    for (int beams :
        Fixtures.lasersOn(board).stream().map(Laser::beams).distinct().sorted().toList()) {
      legend.add(
          defs.use(FixtureArt.beams(EAST, beams, 1)) + defs.use(FixtureArt.laser(EAST, beams)),
          "laser, " + CourseCaptions.beams(beams));
    }
  }

  @Override
  public List<Loose> loose(Board board, State state) {
    return RobotBox.loose(state);
  }

  @Override
  public Map<String, List<ShownPile.Face>> cards(State start) {
    return Map.of("program", RobotBox.cards(start));
  }

  @Override
  public List<String> startInWords(State start) {
    return Robots.in(start).stream()
        .limit(1)
        .map(
            robot ->
                "Each robot starts on the dock of its number, with its archive there, %d %s and %d damage."
                    .formatted(
                        robot.getLives(),
                        robot.getLives() == 1 ? "life" : "lives",
                        robot.getDamage()))
        .toList();
  }
}
