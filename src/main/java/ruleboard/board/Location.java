package ruleboard.board;

/** A place in a file, counted from 1. Line 0 stands for a whole file, or for a command's option. */
@PublicApi
public record Location(String file, int line, int column) {
  /** Somewhere with no lines: a whole file, or an option such as {@code --set}. */
  public static Location of(String file) {
    return new Location(file, 0, 0);
  }

  /** The short form, {@code FILE:LINE}. */
  public String fileAndLine() {
    return line == 0 ? file : file + ":" + line;
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line + ":" + column;
  }
}
