package ruleboard.kits.robots.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import ruleboard.analysis.tune.Edit;
import ruleboard.analysis.tune.Layouts;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.FlagSite;
import ruleboard.facts.robots.Laser;
import ruleboard.formats.edit.Canvas;
import ruleboard.formats.grid.Size;
import ruleboard.kits.robots.Docking;
import ruleboard.pack.Rulebook;

/** Moves a course's docks and flags, and adds or takes away what lies between them. */
public final class CourseLayouts implements Layouts {
  private static final String DOCKS = "docks";
  private static final String FLAGS = "flags";
  private static final int FLAGS_APART = 3;
  private static final List<Floor> ADDED =
      List.of(Floor.PIT, Floor.GEAR_CLOCKWISE, Floor.GEAR_COUNTER_CLOCKWISE, Floor.WRENCH);
  private static final String NONE = "none";

  @Override
  public List<String> levers() {
    return List.of(DOCKS, FLAGS, "elements");
  }

  @Override
  public Optional<Starts> starts(Board board, int players) {
    return Optional.of(new DockPool(board, players));
  }

  @Override
  public Optional<Board> changed(
      Board board, String lever, int players, Supplier<Square> busy, Chance chance) {
    if (lever.equals(DOCKS)) {
      DockPool pool = new DockPool(board, players);
      List<Integer> starts = new ArrayList<>(pool.own());
      starts.set(chance.below(players), chance.below(pool.size()));
      return pool.fit(starts) ? Optional.of(pool.boardWith(starts)) : Optional.empty();
    }
    Canvas canvas = new Canvas(board);
    if (lever.equals(FLAGS) && !Fixtures.flagsOn(board).isEmpty()) {
      Square to = chance.oneOf(board.squares());
      int flag = chance.below(Fixtures.flagsOn(board).size());
      List<Square> others = new ArrayList<>(Fixtures.flagsOn(board));
      others.remove(flag);
      boolean hasRoom =
          Stream.concat(others.stream(), Fixtures.docksOn(board).stream().map(Dock::at))
              .allMatch(other -> distance(other, to) >= FLAGS_APART);
      canvas.replace(flag, new FlagSite(to));
      return hasRoom && isBare(board, to) ? Optional.of(canvas.build()) : Optional.empty();
    }
    return !lever.equals(FLAGS) && changeAt(busy.get(), board, canvas, chance)
        ? Optional.of(canvas.build())
        : Optional.empty();
  }

  /** It leaves belts where they lead, and puts nothing on a flag or a dock or at a belt's end. */
  private static boolean changeAt(Square at, Board board, Canvas canvas, Chance chance) {
    Floor floor = board.floor(at);
    Direction belt = floor.beltDirection();
    Direction side = chance.oneOf(List.of(Direction.values()));
    Canvas.Edge edge = new Canvas.Edge(at, side);
    if (canvas.fixtures.removeIf(each -> each instanceof Laser laser && laser.at().equals(at))) {
      return true;
    }
    if (belt != null) {
      canvas.floors.put(at, floor.isExpress() ? Floor.belt(belt) : Floor.express(belt));
    } else if (floor != Floor.PLAIN) {
      canvas.floors.put(at, Floor.PLAIN);
    } else if (!isBare(board, at)
        || Fixtures.docksOn(board).stream().anyMatch(dock -> distance(dock.at(), at) < 2)
        || Stream.of(Direction.values())
            .anyMatch(way -> board.floor(at.step(way)).beltDirection() == way.opposite())) {
      return false;
    } else if (canvas.hasWall(edge)) {
      canvas.removeWall(edge);
      return canvas.fixtures(Fixtures.LASER).size() == Fixtures.lasersOn(board).size()
          && canvas.fixtures(Fixtures.PUSHER).size() == Fixtures.pushersOn(board).size();
    } else if (chance.below(2) == 0) {
      canvas.addWall(edge);
    } else {
      canvas.floors.put(at, chance.oneOf(ADDED));
    }
    return true;
  }

  @Override
  public double route(Board board) {
    return routeOf(Fixtures.docksOn(board).get(0).at(), Fixtures.flagsOn(board));
  }

  /** Each flag costs some squares more, for the aiming and the turning. */
  static double routeOf(Square start, List<Square> flags) {
    return 1
        + IntStream.range(0, flags.size())
            .map(flag -> 3 + distance(flag == 0 ? start : flags.get(flag - 1), flags.get(flag)))
            .sum();
  }

  @Override
  public List<Edit> edits(Board before, Board after) {
    List<Edit> edits = new ArrayList<>();
    for (int at = 0; at < Fixtures.docksOn(before).size(); at++) {
      Dock was = Fixtures.docksOn(before).get(at);
      Dock now = Fixtures.docksOn(after).get(at);
      String turn = was.facing() == now.facing() ? "" : " to face " + now.facing();
      String words =
          was.at().equals(now.at())
              ? "Turn dock %d on %s%s.".formatted(at + 1, was.at(), turn)
              : "Move dock %d from %s to %s%s."
                  .formatted(
                      at + 1, was.at(), now.at(), turn.isEmpty() ? "" : ", and turn it" + turn);
      edits.add(
          new Edit(
              "dock " + (at + 1),
              Docking.nameOf(was),
              Docking.nameOf(now),
              words,
              names(was.at(), now.at()),
              effort(was, now)));
    }
    for (int at = 0; at < Fixtures.flagsOn(before).size(); at++) {
      Square was = Fixtures.flagsOn(before).get(at);
      Square now = Fixtures.flagsOn(after).get(at);
      edits.add(
          new Edit(
              "flag " + (at + 1),
              was.toString(),
              now.toString(),
              "Move flag %d from %s to %s.".formatted(at + 1, was, now),
              names(was, now),
              1 + distance(was, now) / 10.0));
    }
    edits.removeIf(edit -> edit.from().equals(edit.to()));
    edits.addAll(editsOfElements(before, after));
    return edits;
  }

  private static List<Edit> editsOfElements(Board before, Board after) {
    List<Edit> edits = new ArrayList<>();
    for (Square at : before.squares()) {
      if (before.floor(at) != after.floor(at)) {
        edits.add(
            new Edit(
                "floor " + at,
                before.floor(at).token(),
                after.floor(at).token(),
                "On %s, put %s in place of %s."
                    .formatted(at, wordsFor(after.floor(at)), wordsFor(before.floor(at))),
                names(at),
                1));
      }
      for (Direction side : Direction.values()) {
        boolean isFirstFace =
            side == Direction.EAST || side == Direction.SOUTH || !before.contains(at.step(side));
        if (isFirstFace && before.hasWall(at, side) != after.hasWall(at, side)) {
          boolean stands = after.hasWall(at, side);
          edits.add(
              new Edit(
                  "wall " + at + " " + side,
                  stands ? NONE : "wall",
                  stands ? "wall" : NONE,
                  "%s wall on the %s side of %s."
                      .formatted(stands ? "Put a" : "Take away the", side, at),
                  names(at),
                  1));
        }
      }
    }
    Fixtures.lasersOn(before).stream()
        .filter(laser -> !Fixtures.lasersOn(after).contains(laser))
        .forEach(
            laser ->
                edits.add(
                    new Edit(
                        "laser " + laser.at() + " " + laser.fires(),
                        "laser",
                        NONE,
                        "Take away the laser on %s that fires %s."
                            .formatted(laser.at(), laser.fires()),
                        names(laser.at()),
                        1)));
    return edits;
  }

  @Override
  public void apply(Edit edit, Canvas canvas) {
    String which = StringUtils.substringAfter(edit.part(), ' ');
    switch (StringUtils.substringBefore(edit.part(), ' ')) {
      case "dock" -> canvas.replace(Integer.parseInt(which) - 1, Docking.dockOf(edit.to()));
      case "flag" ->
          canvas.replace(Integer.parseInt(which) - 1, new FlagSite(Square.of(edit.to())));
      case "floor" ->
          canvas.floors.put(
              Square.of(which),
              Stream.of(Floor.values())
                  .filter(floor -> floor.token().equals(edit.to()))
                  .findFirst()
                  .orElseThrow());
      case "laser" ->
          canvas.fixtures.removeIf(
              each ->
                  each instanceof Laser laser && which.equals(laser.at() + " " + laser.fires()));
      default -> {
        Dock face = Docking.dockOf(which);
        Consumer<Canvas.Edge> change =
            edit.to().equals(NONE) ? canvas::removeWall : canvas::addWall;
        change.accept(new Canvas.Edge(face.at(), face.facing()));
      }
    }
  }

  @Override
  public Optional<BoardBuilder> invent(
      Rulebook rulebook, Optional<Size> size, int players, OptionalDouble turns, Chance chance) {
    return Optional.of(CourseInventor.best(rulebook.game(), size, players, turns, chance));
  }

  static boolean isBare(Board board, Square square) {
    return board.floor(square) == Floor.PLAIN
        && board.elementsAt(square).isEmpty()
        && !Fixtures.flagsOn(board).contains(square)
        && Fixtures.pushersOn(board).stream().noneMatch(pusher -> pusher.at().equals(square));
  }

  static int distance(Square one, Square other) {
    return Math.abs(one.column() - other.column()) + Math.abs(one.row() - other.row());
  }

  static double effort(Dock from, Dock to) {
    return 1
        + distance(from.at(), to.at()) / 5.0
        + Math.pow(from.facing().quartersTo(to.facing()), 2) / 2;
  }

  private static List<String> names(Square... squares) {
    return Stream.of(squares).distinct().map(Square::toString).toList();
  }

  private static String wordsFor(Floor floor) {
    return switch (floor) {
      case PLAIN -> "plain floor";
      case PIT -> "a pit";
      case GEAR_CLOCKWISE -> "a clockwise gear";
      case GEAR_COUNTER_CLOCKWISE -> "a counter-clockwise gear";
      case WRENCH -> "a wrench";
      case WRENCH_AND_HAMMER -> "a wrench and hammer";
      default -> floor.isExpress() ? "an express belt" : "a belt";
    };
  }
}
