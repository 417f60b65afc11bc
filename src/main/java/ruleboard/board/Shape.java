package ruleboard.board;

/** Where a board's squares are drawn, counted in squares from the top left. Not public API. */
public interface Shape {
  /** Rows and columns as in a spreadsheet. */
  Shape GRID = new Shape() {};

  default double left(Board board, Square square) {
    return square.column();
  }

  default double top(Board board, Square square) {
    return square.row();
  }

  default double width(Board board) {
    return board.width();
  }

  default double height(Board board) {
    return board.height();
  }

  /** Whether columns and rows can be added and taken away, with nothing else to change. */
  default boolean isResizable(Board board) {
    return true;
  }

  /** Who moves first, or nothing where the board does not say. */
  default String first() {
    return "";
  }

  default Shape withFirst(String player) {
    return this;
  }
}
