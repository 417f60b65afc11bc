package ruleboard.board;

/** A file could not even be opened, as opposed to one that was read and holds errors. */
@PublicApi
public final class UnreadableFileException extends BadInputException {
  private static final long serialVersionUID = 1;

  public UnreadableFileException(String file, String message) {
    super(Location.of(file), message);
  }
}
