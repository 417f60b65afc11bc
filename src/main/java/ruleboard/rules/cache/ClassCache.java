package ruleboard.rules.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.ArrayUtils;

/**
 * A folder of compiled classes, with one file for each set of sources. A file that cannot be read,
 * or is not what was written, is as good as none.
 */
public final class ClassCache {
  private static final int MOST_FILES = 200;
  private static final int HASH_BYTES = 32;
  private static final String ENDING = ".classes";

  /** The launcher's notes on commands lie here too. */
  private static final String OURS = "\\p{XDigit}{64}\\.classes|\\d+\\.brief";

  private final Path folder;
  private final String release;

  /** Takes a text that differs between any two builds of Ruleboard or of Java. */
  public ClassCache(Path folder, String release) {
    this.folder = folder;
    this.release = release;
  }

  private static final class OfUser {
    static final Optional<ClassCache> CACHE = find();
  }

  /**
   * The one in {@code RULEBOARD_CACHE}, if that is set and one jar holds all that rules can call.
   */
  public static Optional<ClassCache> ofUser() {
    return OfUser.CACHE;
  }

  private static Optional<ClassCache> find() {
    String folder = System.getenv().getOrDefault("RULEBOARD_CACHE", "");
    if (folder.isEmpty()) {
      return Optional.empty();
    }
    try (FileChannel jar = FileChannel.open(Path.of(System.getProperty("java.class.path")))) {
      CRC32 sum = new CRC32();
      sum.update(jar.map(FileChannel.MapMode.READ_ONLY, 0, jar.size()));
      return Optional.of(
          new ClassCache(
              Path.of(folder), Runtime.version() + " " + jar.size() + " " + sum.getValue()));
    } catch (IOException | InvalidPathException noJar) {
      return Optional.empty();
    }
  }

  /** The classes that some texts gave before, by name. */
  public Optional<Map<String, byte[]>> find(List<String> sources) {
    byte[] key = keyOf(sources);
    try {
      Path file = fileOf(key);
      byte[] all = Files.readAllBytes(file);
      byte[] body = Arrays.copyOfRange(all, Math.min(HASH_BYTES, all.length), all.length);
      if (!isPrivate() || !Arrays.equals(Arrays.copyOf(all, HASH_BYTES), sealOf(key, body))) {
        return Optional.empty();
      }
      Map<String, byte[]> classes = new LinkedHashMap<>();
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(body));
      while (in.available() > 0) {
        classes.put(in.readUTF(), in.readNBytes(in.readInt()));
      }
      Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
      return Optional.of(classes);
    } catch (IOException none) {
      return Optional.empty();
    }
  }

  /** Keeps classes, and tells whether it could. Those that were used longest ago make room. */
  public boolean keep(List<String> sources, Map<String, byte[]> classes) {
    byte[] key = keyOf(sources);
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
        if (hasPermissions()) {
          Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
      }
      if (!isPrivate()) {
        return false;
      }
      ByteArrayOutputStream body = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(body);
      for (Map.Entry<String, byte[]> each : classes.entrySet()) {
        out.writeUTF(each.getKey());
        out.writeInt(each.getValue().length);
        out.write(each.getValue());
      }
      byte[] bytes = body.toByteArray();
      Files.write(fileOf(key), ArrayUtils.addAll(sealOf(key, bytes), bytes));
      prune();
      return true;
    } catch (IOException | UncheckedIOException unwritable) {
      return false;
    }
  }

  /** The classes are run, so nobody else may be able to put any there. */
  private boolean isPrivate() throws IOException {
    if (!hasPermissions()) {
      return true;
    }
    PosixFileAttributes folderIs = Files.readAttributes(folder, PosixFileAttributes.class);
    return folderIs.owner().getName().equals(System.getProperty("user.name"))
        && !folderIs.permissions().contains(PosixFilePermission.GROUP_WRITE)
        && !folderIs.permissions().contains(PosixFilePermission.OTHERS_WRITE);
  }

  private boolean hasPermissions() {
    return folder.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  private void prune() throws IOException {
    List<Map.Entry<Long, Path>> files;
    try (Stream<Path> listed = Files.list(folder)) {
      files =
          listed
              .filter(file -> file.getFileName().toString().matches(OURS))
              .map(file -> Map.entry(-file.toFile().lastModified(), file))
              .sorted(Map.Entry.comparingByKey())
              .skip(MOST_FILES)
              .toList();
    }
    for (Map.Entry<Long, Path> old : files) {
      Files.deleteIfExists(old.getValue());
    }
  }

  private Path fileOf(byte[] key) {
    return folder.resolve(HexFormat.of().formatHex(key) + ENDING);
  }

  private byte[] keyOf(List<String> sources) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    digest.update(release.getBytes(UTF_8));
    for (String source : sources) {
      byte[] bytes = source.getBytes(UTF_8);
      digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
      digest.update(bytes);
    }
    return digest.digest();
  }

  private static byte[] sealOf(byte[] key, byte[] body) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    digest.update(key);
    return digest.digest(body);
  }
}
