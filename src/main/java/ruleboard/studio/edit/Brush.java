package ruleboard.studio.edit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.Dock;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Laser;
import ruleboard.board.Pusher;
import ruleboard.board.Square;
import ruleboard.studio.edit.Canvas.Edge;

/** What a tool does to a board. Putting a thing where it already is takes it away. */
interface Brush {
  /**
   * Paints a stroke.
   *
   * @param dabs at least one; each is a square, and the way that the tool points
   * @param options a value of the right type for each option of the tool
   */
  void paint(Canvas canvas, List<Edge> dabs, Map<String, Object> options);

  static Brush floor(Function<Direction, Floor> floor) {
    return (canvas, dabs, options) ->
        dabs.forEach(
            dab -> {
              canvas.floors.put(dab.at(), floor.apply(dab.side()));
              canvas.marks.remove(dab.at());
            });
  }

  static Brush eraser() {
    return (canvas, dabs, options) -> dabs.forEach(dab -> canvas.clear(dab.at()));
  }

  static Brush mark(String player) {
    return (canvas, dabs, options) -> {
      boolean there = player.equals(canvas.marks.get(dabs.get(0).at()));
      for (Edge dab : dabs) {
        if (there) {
          canvas.marks.remove(dab.at(), player);
        } else {
          canvas.clear(dab.at());
          canvas.marks.put(dab.at(), player);
        }
      }
    };
  }

  static Brush wall() {
    return (canvas, dabs, options) ->
        dabs.forEach(canvas.hasWall(dabs.get(0)) ? canvas::removeWall : canvas::addWall);
  }

  static Brush laser() {
    return (canvas, dabs, options) ->
        mount(
            canvas,
            canvas.lasers,
            dabs,
            dab -> new Laser(dab.at(), dab.side(), (Integer) requireNonNull(options.get("beams"))));
  }

  static Brush pusher() {
    return (canvas, dabs, options) -> {
      List<Integer> registers =
          ((List<?>) requireNonNull(options.get("registers")))
              .stream().map(Integer.class::cast).toList();
      mount(canvas, canvas.pushers, dabs, dab -> new Pusher(dab.at(), dab.side(), registers));
    };
  }

  static Brush flag() {
    return (canvas, dabs, options) ->
        carry(canvas.flags, flag -> flag, dabs, (old, dab) -> dab.at());
  }

  static Brush dock() {
    return (canvas, dabs, options) ->
        carry(
            canvas.docks,
            Dock::at,
            dabs,
            (old, dab) -> new Dock(dab.at(), old.map(Dock::facing).orElse(dab.side())));
  }

  /** Paints a pack's element, and lists that pack among the board's rules if one is named. */
  static Brush element(String type, @Nullable String pack) {
    return (canvas, dabs, options) -> {
      boolean there = canvas.elements.contains(new Element(type, dabs.get(0).at(), options));
      for (Edge dab : dabs) {
        canvas.elements.removeIf(old -> old.at().equals(dab.at()) && old.type().equals(type));
        if (!there) {
          canvas.elements.add(new Element(type, dab.at(), options));
        }
      }
      if (pack != null) {
        canvas.packs.add(pack);
      }
    };
  }

  private static <T> void mount(
      Canvas canvas, List<T> mounted, List<Edge> dabs, Function<Edge, T> make) {
    boolean there = mounted.contains(make.apply(dabs.get(0)));
    for (Edge dab : dabs) {
      canvas.unmount(new Edge(dab.at(), dab.side().opposite()));
      if (!there) {
        mounted.add(make.apply(dab));
      }
    }
  }

  /**
   * For things that are numbered: a drag from one moves it, and it keeps its number.
   *
   * @param make gives the thing for a dab, from the one that is being dragged if there is one
   */
  private static <T> void carry(
      List<T> things,
      Function<T, Square> square,
      List<Edge> dabs,
      BiFunction<Optional<T>, Edge, T> make) {
    int index = things.stream().map(square).toList().indexOf(dabs.get(0).at());
    Edge last = dabs.get(dabs.size() - 1);
    T fresh = make.apply(Optional.empty(), last);
    if (index < 0) {
      things.add(fresh);
    } else if (dabs.size() > 1) {
      things.set(index, make.apply(Optional.of(things.get(index)), last));
    } else if (things.get(index).equals(fresh)) {
      things.remove(index);
    } else {
      things.set(index, fresh);
    }
  }
}
