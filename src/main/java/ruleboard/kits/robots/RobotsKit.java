package ruleboard.kits.robots;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ruleboard.analysis.check.BoardCheck;
import ruleboard.analysis.playtest.Observer;
import ruleboard.analysis.tune.Layouts;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.bots.Bots;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Program;
import ruleboard.formats.BoardSyntax;
import ruleboard.game.GameSetup;
import ruleboard.game.Notation;
import ruleboard.game.save.SavedWords;
import ruleboard.kits.robots.art.CoursePainter;
import ruleboard.kits.robots.board.CourseSyntax;
import ruleboard.kits.robots.check.CourseCheck;
import ruleboard.kits.robots.steps.RobotGherkin;
import ruleboard.kits.robots.tune.CourseLayouts;
import ruleboard.pages.Panels;
import ruleboard.picture.Painter;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.scenario.KitSteps;
import ruleboard.seam.Kit;
import ruleboard.seam.Terms;
import ruleboard.story.Phrasebook;
import ruleboard.studio.edit.Toolbox;

/** Games in which robots run programs of cards on a course. */
public final class RobotsKit implements Kit {
  public static final String NAME = "robots";

  private static final Defaults DEFAULTS =
      new Defaults(1, 8, Program.REGISTERS, new Terms("robot", "dock", "round"));
  private static final Map<Class<?>, Supplier<?>> PORTS =
      Map.ofEntries(
          Map.entry(Vocabulary.class, RobotPorts::new),
          Map.entry(BoardSyntax.class, CourseSyntax::new),
          Map.entry(GameSetup.class, Docking::new),
          Map.entry(Notation.class, RobotPorts::new),
          Map.entry(SavedWords.class, RobotPorts::new),
          Map.entry(Bots.class, RobotPorts::new),
          Map.entry(BoardCheck.class, CourseCheck::new),
          Map.entry(Observer.class, RobotWatcher.OfPlaytest::new),
          Map.entry(Layouts.class, CourseLayouts::new),
          Map.entry(Phrasebook.class, RobotsPhrasebook::new),
          Map.entry(Painter.class, CoursePainter::new),
          Map.entry(KitSteps.class, RobotGherkin::new),
          Map.entry(Toolbox.class, CourseToolbox::new),
          Map.entry(Panels.class, RobotPanels::new));

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Defaults defaults() {
    return DEFAULTS;
  }

  @Override
  public List<Floor> floors() {
    return Arrays.stream(Floor.values()).filter(floor -> floor != Floor.BLOCKED).toList();
  }

  @Override
  public boolean owns(Board board) {
    return board.players().isEmpty();
  }

  @Override
  public int seatsOn(Board board) {
    return Fixtures.docksOn(board).size();
  }

  @Override
  public Map<Class<?>, Supplier<?>> ports() {
    return PORTS;
  }
}
