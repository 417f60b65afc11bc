package ruleboard.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.reader.UnicodeReader;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.UnreadableFileException;

/** Reads text files: UTF-8, or UTF-16 with its byte-order mark. */
public final class TextFile {
  /** The most that a file may hold. */
  public static final int MAX_BYTES = 1 << 20;

  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

  private TextFile() {}

  /** The path that someone typed. */
  public static Path path(String typed) {
    try {
      return Path.of(typed);
    } catch (InvalidPathException error) {
      throw new UnreadableFileException(
          typed,
          typed.chars().allMatch(letter -> letter > 0 && letter < Byte.MAX_VALUE)
              ? "this is no file name: " + error.getReason()
              : "this is no file name, or the locale cannot spell it; try LC_ALL=C.UTF-8");
    }
  }

  /**
   * The text of a file, with no byte-order mark and with {@code \n} for every line end.
   *
   * @throws UnreadableFileException if it cannot be opened
   * @throws BadInputException if it is too large, or is not text
   */
  public static String read(Path path, String shownName) {
    byte[] bytes =
        UnsavedText.of(path)
            .map(text -> text.getBytes(UTF_8))
            .orElseGet(() -> bytesOf(path, shownName, MAX_BYTES));
    return decode(bytes, shownName, MAX_BYTES);
  }

  /**
   * The text of another program's file, with a stand-in for each byte that is no letter.
   *
   * @param mostBytes the limit, in whole MiB
   * @param named gives the encoding that the text names, which counts unless there is a mark
   */
  public static String readLeniently(
      Path path, int mostBytes, Function<String, Optional<Charset>> named) {
    byte[] bytes = bytesOf(path, path.toString(), mostBytes);
    if (bytes.length > mostBytes) {
      throw tooLarge(new Location(path.toString(), 1, 1), mostBytes);
    }
    String text = new String(bytes, charsetOf(bytes));
    Optional<Charset> own = text.startsWith("\uFEFF") ? Optional.empty() : named.apply(text);
    String lines = normalise(own.map(charset -> new String(bytes, charset)).orElse(text));
    if (lines.indexOf('\0') >= 0) {
      throw notText(path.toString(), lines, lines.indexOf('\0'), "a zero byte");
    }
    return lines;
  }

  /** The bytes of a file, up to one more than a limit. */
  private static byte[] bytesOf(Path path, String shownName, int mostBytes) {
    if (Files.isDirectory(path)) {
      throw new UnreadableFileException(shownName, "this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      return in.readNBytes(mostBytes + 1);
    } catch (NoSuchFileException error) {
      throw new UnreadableFileException(shownName, "no such file");
    } catch (IOException error) {
      throw new UnreadableFileException(shownName, "cannot read this file: " + reason(error));
    }
  }

  /** As {@link #read(Path, String)}, from a stream that the caller closes. */
  public static String read(InputStream in, String shownName) throws IOException {
    return decode(in.readNBytes(MAX_BYTES + 1), shownName, MAX_BYTES);
  }

  static String decode(byte[] bytes, String shownName, int mostBytes) {
    if (bytes.length > mostBytes) {
      throw tooLarge(new Location(shownName, 1, 1), mostBytes);
    }
    Charset charset = charsetOf(bytes);
    CharBuffer chars = CharBuffer.allocate(bytes.length);
    boolean broken = charset.newDecoder().decode(ByteBuffer.wrap(bytes), chars, true).isError();
    String text = normalise(chars.flip().toString());
    int zero = text.indexOf('\0');
    if (broken || zero >= 0) {
      String cause = zero >= 0 ? "a zero byte" : "a byte that is not " + charset;
      throw notText(shownName, text, zero >= 0 ? zero : text.length(), cause);
    }
    return text;
  }

  private static BadInputException notText(
      String shownName, String text, int offset, String cause) {
    return new Findings(new SourceText(shownName, text))
        .fatal(offset, "here is " + cause + "; save the file as UTF-8 text");
  }

  /** The refusal of a text that is over the limit. */
  public static BadInputException tooLarge(Location location) {
    return tooLarge(location, MAX_BYTES);
  }

  private static BadInputException tooLarge(Location location, int mostBytes) {
    return new BadInputException(
        location, "the file is too large: the limit is " + mostBytes / MAX_BYTES + " MiB");
  }

  /** Drops a byte-order mark, and makes every line end {@code \n}. */
  public static String normalise(String text) {
    String bare = text.startsWith("\uFEFF") ? text.substring(1) : text;
    return bare.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Enough of any file's text to tell its kind by. */
  static String skim(byte[] bytes) {
    return normalise(new String(bytes, charsetOf(bytes)));
  }

  /** A text in the encoding, and with the byte-order mark and the line ends, of an older one. */
  static byte[] encodedLike(byte[] old, String text) {
    Charset charset = charsetOf(old);
    String before = new String(old, charset);
    String mark = before.startsWith("\uFEFF") ? "\uFEFF" : "";
    Matcher lineEnd = LINE_END.matcher(before);
    String lines = lineEnd.find() ? text.replace("\n", lineEnd.group()) : text;
    return (mark + lines).getBytes(charset);
  }

  private static Charset charsetOf(byte[] bytes) {
    try (UnicodeReader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
      // Reading nothing is enough for it to look at the mark.
      reader.read(CharBuffer.allocate(0));
      return Charset.forName(reader.getEncoding());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  static String reason(IOException error) {
    if (error instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (error instanceof NoSuchFileException) {
      return "its folder does not exist";
    }
    return String.valueOf(
        error instanceof FileSystemException system ? system.getReason() : error.getMessage());
  }
}
