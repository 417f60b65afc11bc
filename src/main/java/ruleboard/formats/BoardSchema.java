package ruleboard.formats;

import ruleboard.text.Resources;

/** The JSON Schema with which editors complete and check a board. */
public final class BoardSchema {
  /** The name of its file. */
  public static final String FILE = "board.schema.json";

  /** The comment that makes an editor use a copy in the board's own folder. */
  public static final String MODE_LINE = "# yaml-language-server: $schema=./" + FILE + "\n";

  private BoardSchema() {}

  public static String text() {
    return Resources.read(BoardSchema.class, FILE);
  }
}
