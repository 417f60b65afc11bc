package ruleboard.kits.robots;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import ruleboard.board.Board;
import ruleboard.board.Fixture;
import ruleboard.board.Floor;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.FlagSite;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.formats.edit.Canvas;
import ruleboard.formats.edit.Canvas.Edge;
import ruleboard.studio.edit.Brush;
import ruleboard.studio.edit.Tool;
import ruleboard.studio.edit.Tool.Aim;
import ruleboard.studio.edit.ToolOption;
import ruleboard.studio.edit.Toolbox;

/** The tools that paint a course. */
final class CourseToolbox implements Toolbox {
  private static final String FLOORS = "Floor";
  private static final String FIXTURES = "On the floor";

  private final List<Tool> tools = new ArrayList<>();

  @Override
  public List<Tool> tools(Board board) {
    tools.clear();
    addCourseTools();
    return List.copyOf(tools);
  }

  private void addCourseTools() {
    String belts = "Drag along the belt's path: it follows you round corners.";
    String mounted = "Click to mount one. It brings the wall behind it.";
    add("belt", "Belt", FLOORS, Aim.DRAG, belts, Brush.floor(Floor::belt));
    add("express", "Express", FLOORS, Aim.DRAG, belts, Brush.floor(Floor::express));
    addFloor("gear-cw", "Gear ↻", Floor.GEAR_CLOCKWISE);
    addFloor("gear-ccw", "Gear ↺", Floor.GEAR_COUNTER_CLOCKWISE);
    addFloor("pit", "Pit", Floor.PIT);
    addFloor("wrench", "Wrench", Floor.WRENCH);
    addFloor("hammer", "Hammer", Floor.WRENCH_AND_HAMMER);
    addFloor("floor", "Floor", Floor.PLAIN);
    add(
        "wall",
        "Wall",
        FIXTURES,
        Aim.EDGE,
        "Click or drag along an edge. Click a wall to take it down.",
        wall());
    add("laser", "Laser", FIXTURES, Aim.CHOSEN, mounted, laser(), new ToolOption("beams", 1));
    add(
        "pusher",
        "Pusher",
        FIXTURES,
        Aim.CHOSEN,
        mounted,
        pusher(),
        new ToolOption("registers", List.of(2, 4)));
    add(
        "flag",
        "Flag",
        FIXTURES,
        Aim.NONE,
        "Click to add the next flag. Drag a flag to move it, or click it to remove it.",
        flag());
    add(
        "dock",
        "Dock",
        FIXTURES,
        Aim.CHOSEN,
        "Click to add the next dock. Drag a dock to move it, or click it to turn or remove it.",
        dock());
  }

  private void addFloor(String id, String label, Floor floor) {
    add(id, label, FLOORS, Aim.NONE, PAINT, Brush.floor(way -> floor));
  }

  private void add(
      String id,
      String label,
      String group,
      Aim aim,
      String hint,
      Brush brush,
      ToolOption... options) {
    tools.add(new Tool(id, label, group, aim, hint, List.of(options), brush));
  }

  private static Brush wall() {
    return (canvas, dabs, options) ->
        dabs.forEach(canvas.hasWall(dabs.get(0)) ? canvas::removeWall : canvas::addWall);
  }

  private static Brush laser() {
    return (canvas, dabs, options) ->
        mount(
            canvas,
            dabs,
            dab -> new Laser(dab.at(), dab.side(), (Integer) requireNonNull(options.get("beams"))));
  }

  private static Brush pusher() {
    return (canvas, dabs, options) -> {
      List<Integer> registers =
          ((List<?>) requireNonNull(options.get("registers")))
              .stream().map(Integer.class::cast).toList();
      mount(canvas, dabs, dab -> new Pusher(dab.at(), dab.side(), registers));
    };
  }

  private static Brush flag() {
    return (canvas, dabs, options) -> carry(canvas, dabs, (old, dab) -> new FlagSite(dab.at()));
  }

  private static Brush dock() {
    return (canvas, dabs, options) ->
        carry(
            canvas,
            dabs,
            (old, dab) -> new Dock(dab.at(), old.map(Fixture::way).orElse(dab.side())));
  }

  private static void mount(Canvas canvas, List<Edge> dabs, Function<Edge, Fixture> make) {
    boolean there = canvas.fixtures.contains(make.apply(dabs.get(0)));
    for (Edge dab : dabs) {
      canvas.unmount(new Edge(dab.at(), dab.side().opposite()));
      if (!there) {
        canvas.fixtures.add(make.apply(dab));
      }
    }
  }

  /**
   * For things that are numbered: a drag from one moves it, and it keeps its number.
   *
   * @param make gives the thing for a dab, from the one that is being dragged if there is one
   */
  private static void carry(
      Canvas canvas, List<Edge> dabs, BiFunction<Optional<Fixture>, Edge, Fixture> make) {
    Edge last = dabs.get(dabs.size() - 1);
    Fixture fresh = make.apply(Optional.empty(), last);
    List<Fixture> things = canvas.fixtures(fresh.noun());
    int index = things.stream().map(Fixture::at).toList().indexOf(dabs.get(0).at());
    if (index < 0) {
      canvas.fixtures.add(fresh);
    } else if (dabs.size() > 1) {
      canvas.replace(index, make.apply(Optional.of(things.get(index)), last));
    } else if (things.get(index).equals(fresh)) {
      canvas.fixtures.remove(fresh);
    } else {
      canvas.replace(index, fresh);
    }
  }
}
