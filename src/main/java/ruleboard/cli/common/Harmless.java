package ruleboard.cli.common;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;

/** Passes text on without the control characters that a terminal would obey. */
final class Harmless extends Writer {
  private static final Pattern CONTROL = Pattern.compile("(?!\r\n)[\\p{Cc}&&[^\n\t]]");

  private final Writer out;

  Harmless(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    out.write(CONTROL.matcher(new String(text, offset, length)).replaceAll("\uFFFD"));
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
