package ruleboard.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.UnreadableFileException;

/** Reads text files however people save them, and writes them without losing anything. */
public final class TextFile {
  /** The most that a file may hold. */
  public static final int MAX_BYTES = 1 << 20;

  private static final int MOST_LINKS = 40;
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
    return read(path, shownName, MAX_BYTES);
  }

  /** The same with another limit, in whole MiB. */
  public static String read(Path path, String shownName, int mostBytes) {
    if (Files.isDirectory(path)) {
      throw new UnreadableFileException(shownName, "this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      return read(in, shownName, mostBytes);
    } catch (NoSuchFileException error) {
      throw new UnreadableFileException(shownName, "no such file");
    } catch (IOException error) {
      throw new UnreadableFileException(shownName, "cannot read this file: " + reason(error));
    }
  }

  /** As {@link #read(Path, String)}, from a stream that the caller closes. */
  public static String read(InputStream in, String shownName) throws IOException {
    return read(in, shownName, MAX_BYTES);
  }

  private static String read(InputStream in, String shownName, int mostBytes) throws IOException {
    byte[] bytes = in.readNBytes(mostBytes + 1);
    if (bytes.length > mostBytes) {
      throw tooLarge(new Location(shownName, 1, 1), mostBytes);
    }
    Charset charset = charsetOf(bytes);
    CharBuffer chars = CharBuffer.allocate(bytes.length);
    boolean broken = charset.newDecoder().decode(ByteBuffer.wrap(bytes), chars, true).isError();
    String text = normalise(chars.flip().toString());
    int zero = text.indexOf('\0');
    if (broken || zero >= 0) {
      Findings findings = new Findings(new SourceText(shownName, text));
      String cause = zero >= 0 ? "a zero byte" : "a byte that is not " + charset;
      throw findings.fatal(
          zero >= 0 ? zero : text.length(), "here is " + cause + "; save the file as UTF-8 text");
    }
    return text;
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

  /** Writes a file whole or not at all. It keeps its permissions, and links to it stay links. */
  public static void write(Path path, String text) {
    write(path, text.getBytes(UTF_8));
  }

  /** As {@link #write}, with the encoding, byte-order mark and line ends that the file has now. */
  public static void rewrite(Path path, String text) {
    byte[] old;
    try (InputStream in = Files.newInputStream(path)) {
      old = in.readNBytes(MAX_BYTES);
    } catch (NoSuchFileException gone) {
      old = new byte[0];
    } catch (IOException error) {
      throw cannotWrite(path, error);
    }
    Charset charset = charsetOf(old);
    String before = new String(old, charset);
    String mark = before.startsWith("\uFEFF") ? "\uFEFF" : "";
    Matcher lineEnd = LINE_END.matcher(before);
    String lines = lineEnd.find() ? text.replace("\n", lineEnd.group()) : text;
    write(path, (mark + lines).getBytes(charset));
  }

  private static void write(Path path, byte[] content) {
    try {
      refuseFolder(path);
      if (Files.exists(path) && !Files.isRegularFile(path)) {
        // A pipe or a device must not be replaced by a file.
        Files.write(path, content, WRITE);
      } else {
        replace(behindLinks(path), content);
      }
    } catch (IOException error) {
      throw cannotWrite(path, error);
    }
  }

  /** Writes a new file, and refuses if the name is taken. */
  public static void create(Path path, String text) {
    try {
      refuseFolder(path);
      writeNew(path, text.getBytes(UTF_8));
    } catch (FileAlreadyExistsException error) {
      throw new BadInputException(
          Location.of(path.toString()), "this file already exists, and was left as it is");
    } catch (IOException error) {
      throw cannotWrite(path, error);
    }
  }

  /** Makes a folder and those above it, unless it is there. */
  public static void createFolder(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException error) {
      String why =
          error instanceof FileAlreadyExistsException ? "a file is in the way" : reason(error);
      throw new BadInputException(
          Location.of(folder.toString()), "cannot make this folder: " + why);
    }
  }

  private static void refuseFolder(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException("it is a folder");
    }
  }

  private static void replace(Path target, byte[] content) throws IOException {
    boolean exists = Files.exists(target);
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = target.resolveSibling(".ruleboard-" + unique + ".tmp");
    writeNew(draft, content);
    try {
      PosixFileAttributeView posix =
          Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (exists && posix != null) {
        Files.setPosixFilePermissions(draft, posix.readAttributes().permissions());
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void writeNew(Path path, byte[] content) throws IOException {
    FileChannel channel = FileChannel.open(path, CREATE_NEW, WRITE);
    try (channel) {
      ByteBuffer bytes = ByteBuffer.wrap(content);
      while (bytes.hasRemaining()) {
        channel.write(bytes);
      }
      channel.force(false);
    } catch (IOException error) {
      Files.deleteIfExists(path);
      throw error;
    }
  }

  private static Path behindLinks(Path path) throws IOException {
    Path target = path;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("its links form a circle");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static Charset charsetOf(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    return switch (mark) {
      case 0xfeff -> UTF_16BE;
      case 0xfffe -> UTF_16LE;
      default -> UTF_8;
    };
  }

  private static BadInputException cannotWrite(Path path, IOException error) {
    return new BadInputException(
        Location.of(path.toString()), "cannot write this file: " + reason(error));
  }

  private static String reason(IOException error) {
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
