package ruleboard.print;

/** A size of paper, upright. */
public enum Paper {
  A4(210, 297),
  LETTER(215.9, 279.4);

  /** What printers leave white, and a little more. */
  static final double MARGIN = 10;

  final double width;
  final double height;

  Paper(double width, double height) {
    this.width = width;
    this.height = height;
  }
}
