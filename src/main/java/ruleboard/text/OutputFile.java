package ruleboard.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;

/**
 * The one way in which Ruleboard writes a file. It replaces only a file of its own {@link
 * FileKind}, has one writer at a time, and is on disk whole, or as it was, when a write returns.
 *
 * <p>The lock is on the file itself, so that a writer that is killed leaves none behind. On Unix a
 * process loses that lock when it closes any channel to the file, so a writer reads its file by
 * {@link #found} alone.
 */
public final class OutputFile implements AutoCloseable {
  private static final int MOST_LINKS = 40;
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rw-------");

  /** The files that this process holds. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileKind kind;
  private final Thread onExit = new Thread(this::release);

  /** The file behind any links; none for a pipe or a device, and once it is let go. */
  private @Nullable Path target;

  private @Nullable FileChannel locked;
  private byte[] found = {};

  /** Whether the file is an empty one that was made only to be locked. */
  private boolean isStandIn;

  private OutputFile(Path path, FileKind kind) {
    this.path = path;
    this.kind = kind;
  }

  /**
   * Takes a file for writing, until it is closed.
   *
   * @throws BadInputException if it is of another kind, has another writer, or cannot be written
   */
  public static OutputFile open(Path path, FileKind kind) {
    OutputFile file = new OutputFile(path, kind);
    try {
      file.take();
      return file;
    } catch (IOException error) {
      file.close();
      throw file.cannotWrite(error);
    } catch (BadInputException refused) {
      file.close();
      throw refused;
    }
  }

  /** Writes a file once. */
  public static void write(Path path, FileKind kind, String text) {
    try (OutputFile file = open(path, kind)) {
      file.write(text);
    }
  }

  /** Replaces what the file holds. It keeps its permissions, and links to it stay links. */
  public void write(String text) {
    write(text.getBytes(UTF_8));
  }

  public synchronized void write(byte[] content) {
    try {
      if (target != null) {
        replace(target, content);
      } else if (isStream()) {
        Files.write(path, content, WRITE);
      } else {
        throw new IOException("it has been closed");
      }
    } catch (IOException error) {
      throw cannotWrite(error);
    }
  }

  /** Refuses at once what {@link #write} would refuse after some long work. */
  public static void check(Path path, FileKind kind) {
    open(path, kind).close();
  }

  /** Writes a new file, and refuses if the name is taken. */
  public static void create(Path path, String text) {
    write(path, FileKind.NEW, text);
  }

  /** Changes a person's own file, and keeps its encoding, byte-order mark and line ends. */
  public static void edit(Path path, String original, String text) {
    try (OutputFile file = open(path, FileKind.editOf(original))) {
      file.write(TextFile.encodedLike(file.found, text));
    }
  }

  /** Writes a file with the encoding, byte-order mark and line ends of another, if there is one. */
  public static void writeLike(Path path, FileKind kind, String text, @Nullable Path model) {
    try (OutputFile file = open(path, kind)) {
      file.write(
          TextFile.encodedLike(
              model != null && Files.isRegularFile(model) ? Files.readAllBytes(model) : new byte[0],
              text));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Makes a folder and those above it, unless it is there. */
  public static void createFolder(Path folder) {
    if (Files.isDirectory(folder)) {
      return;
    }
    Path above = folder.toAbsolutePath().resolveSibling("");
    try {
      if (Files.notExists(above)) {
        createFolder(above);
      }
      Files.createDirectories(folder);
      sync(above);
    } catch (IOException error) {
      String why =
          error instanceof FileAlreadyExistsException
              ? "a file is in the way"
              : TextFile.reason(error);
      throw new BadInputException(
          Location.of(folder.toString()), "cannot make this folder: " + why);
    }
  }

  public Path path() {
    return path;
  }

  /** The text that the file held when it was opened, which is empty if there was no file. */
  public String found() {
    return TextFile.decode(found, path.toString(), TextFile.MAX_BYTES);
  }

  /** Removes the file, and lets go of it. */
  public synchronized void delete() {
    isStandIn = true;
    close();
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException ending) {
      // The hook may be running, and does no more than follows here.
    }
    release();
  }

  private synchronized void take() throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException("it is a folder");
    }
    if (isStream()) {
      return;
    }
    Path real = behindLinks();
    if (!HELD.add(real)) {
      throw busy();
    }
    target = real;
    try {
      // Ctrl-C then waits for a write under way, which would leave its draft.
      Runtime.getRuntime().addShutdownHook(onExit);
    } catch (IllegalStateException ending) {
      // A report is being written after Ctrl-C, and its command waits for that.
    }
    boolean made = makeIfMissing(real);
    List<Object> before = stamp(real);
    FileChannel channel = FileChannel.open(real, READ, WRITE);
    locked = channel;
    // Another writer lets go of each version once it has put the next in its place.
    if (!lock(channel) || !before.equals(stamp(real))) {
      throw busy();
    }
    isStandIn = made;
    Files.deleteIfExists(draftOf(real));
    found = Channels.newInputStream(channel).readNBytes(TextFile.MAX_BYTES + 1);
    if ((!made || Files.isSymbolicLink(path)) && !kind.holds().test(TextFile.skim(found))) {
      throw new BadInputException(Location.of(path.toString()), kind.refusal());
    }
  }

  private boolean makeIfMissing(Path file) throws IOException {
    try {
      Files.createFile(file, permissions(kind.secret()));
      return true;
    } catch (FileAlreadyExistsException there) {
      return false;
    }
  }

  private void replace(Path file, byte[] content) throws IOException {
    Path draft = draftOf(file);
    FileChannel next = FileChannel.open(draft, Set.of(CREATE_NEW, WRITE), permissions(true));
    try {
      if (!lock(next)) {
        throw busy();
      }
      Channels.newOutputStream(next).write(content);
      if (!hasPermissions()) {
        // Windows replaces no file that is open.
        requireNonNull(locked).close();
      } else if (!kind.secret() && Files.exists(file)) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
      }
      next.force(true);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException | BadInputException error) {
      next.close();
      Files.deleteIfExists(draft);
      throw error;
    }
    isStandIn = false;
    requireNonNull(locked).close();
    locked = next;
    sync(file.resolveSibling(""));
  }

  private synchronized void release() {
    Path file = target;
    if (file == null) {
      return;
    }
    target = null;
    try (FileChannel channel = locked) {
      if (isStandIn && channel != null) {
        Files.deleteIfExists(file);
      }
    } catch (IOException error) {
      throw cannotWrite(error);
    } finally {
      HELD.remove(file);
    }
  }

  /** Locks a byte beyond any content, since on Windows a lock also keeps readers out. */
  private static boolean lock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
    } catch (OverlappingFileLockException heldUnderAnotherName) {
      return false;
    }
  }

  /** A new name is on disk only once its folder is. */
  private static void sync(Path folder) throws IOException {
    try (FileChannel channel = FileChannel.open(folder, READ)) {
      channel.force(true);
    } catch (AccessDeniedException cannotBeOpened) {
      // So it is with every folder on Windows, which has no need of this.
    }
  }

  /** A file has one draft, so that its next writer clears away what a killed one left. */
  private static Path draftOf(Path file) {
    byte[] name = String.valueOf(file.getFileName()).getBytes(UTF_8);
    return file.resolveSibling(".ruleboard-" + UUID.nameUUIDFromBytes(name) + ".tmp");
  }

  private static List<Object> stamp(Path file) throws IOException {
    BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
    return List.of(String.valueOf(now.fileKey()), now.lastModifiedTime(), now.size());
  }

  private FileAttribute<?>[] permissions(boolean ownerOnly) {
    return ownerOnly && hasPermissions()
        ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(OWNER_ONLY)}
        : new FileAttribute<?>[0];
  }

  private boolean hasPermissions() {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** A pipe or a device must not be replaced by a file. */
  private boolean isStream() {
    return Files.exists(path) && !Files.isRegularFile(path);
  }

  private Path behindLinks() throws IOException {
    Path file = path.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("its links form a circle");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    return file.resolveSibling("").toRealPath().resolve(requireNonNull(file.getFileName()));
  }

  private BadInputException busy() {
    return new BadInputException(
        Location.of(path.toString()),
        "another run of Ruleboard is writing this file; end that, or choose another name");
  }

  private BadInputException cannotWrite(IOException error) {
    return new BadInputException(
        Location.of(path.toString()), "cannot write this file: " + TextFile.reason(error));
  }
}
