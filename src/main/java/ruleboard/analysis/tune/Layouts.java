package ruleboard.analysis.tune;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.formats.edit.Canvas;
import ruleboard.formats.grid.Size;
import ruleboard.pack.Rulebook;

/** The port by which a kit lets the layout of its boards be searched. */
public interface Layouts {
  Layouts NONE = new Layouts() {};

  /** The places that the players could start from, by number. */
  interface Starts {
    int size();

    /** As {@code GameSetup.from} takes it. */
    String name(int start);

    /** Each seat's own. */
    List<Integer> own();

    /** How much of a change it is to move a seat there; 0 for its own. */
    double effort(int seat, int start);

    /** How alike two are likely to be in worth, from 0 to 1. */
    double likeness(int one, int other);

    boolean fit(List<Integer> starts);

    Board boardWith(List<Integer> starts);
  }

  /** What {@code --vary} may name. The first moves the starts, and the second sets the length. */
  default List<String> levers() {
    return List.of();
  }

  default Optional<Starts> starts(Board board, int players) {
    return Optional.empty();
  }

  /**
   * The board with one random change of a lever, if that comes off.
   *
   * @param busy draws a square, and more often one that games pass over
   */
  default Optional<Board> changed(
      Board board, String lever, int players, Supplier<Square> busy, Chance chance) {
    return Optional.empty();
  }

  /** A figure that the length of a board's games is roughly in proportion to. */
  default double route(Board board) {
    return 1;
  }

  default List<Edit> edits(Board before, Board after) {
    return List.of();
  }

  default void apply(Edit edit, Canvas canvas) {}

  /**
   * A new layout, which may yet fail its checks.
   *
   * @param turns about how long its games should be
   */
  default Optional<BoardBuilder> invent(
      Rulebook rulebook, Optional<Size> size, int players, OptionalDouble turns, Chance chance) {
    return Optional.empty();
  }

  static Layouts of(Rulebook rulebook) {
    return rulebook.kit().port(Layouts.class, NONE);
  }
}
