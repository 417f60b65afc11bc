package ruleboard.rules.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassCacheTest {
  private static final List<String> SOURCES = List.of("class A {}", "class B {}");
  private static final Map<String, byte[]> CLASSES = Map.of("A.class", new byte[] {1, 2, 3});

  @TempDir Path home;

  @Test
  void onlyTheSameSourcesAndReleaseFindTheClasses() {
    cache("one").keep(SOURCES, CLASSES);

    assertThat(cache("one").find(SOURCES).orElseThrow().get("A.class")).containsExactly(1, 2, 3);
    assertThat(cache("two").find(SOURCES)).isEmpty();
    assertThat(cache("one").find(List.of("class A {}class B {}", ""))).isEmpty();
  }

  @Test
  void aFileThatIsChangedOrCutAnywhereIsNotUsed() throws IOException {
    cache("one").keep(SOURCES, CLASSES);
    Path file = files().get(0);
    byte[] whole = Files.readAllBytes(file);
    for (int at = 0; at < whole.length; at++) {
      byte[] changed = whole.clone();
      changed[at] ^= 1;
      Files.write(file, changed);
      assertThat(cache("one").find(SOURCES)).isEmpty();
      Files.write(file, Arrays.copyOf(whole, at));
      assertThat(cache("one").find(SOURCES)).isEmpty();
    }
  }

  @Test
  void aFileUnderAnothersNameIsNotUsed() throws IOException {
    cache("one").keep(SOURCES, CLASSES);
    cache("two").keep(SOURCES, Map.of());
    List<Path> files = files();
    byte[] first = Files.readAllBytes(files.get(0));
    Files.write(files.get(0), Files.readAllBytes(files.get(1)));
    Files.write(files.get(1), first);

    assertThat(cache("one").find(SOURCES)).isEmpty();
  }

  @Test
  void aFolderThatOthersCanWriteToIsNotUsed() throws IOException {
    cache("one").keep(SOURCES, CLASSES);
    Files.setPosixFilePermissions(home.resolve("c"), PosixFilePermissions.fromString("rwxrwxrwx"));

    assertThat(cache("one").find(SOURCES)).isEmpty();
    assertThat(cache("two").keep(SOURCES, CLASSES)).isFalse();
  }

  @Test
  void itStaysSmallAndLeavesOtherFilesAlone() throws IOException {
    cache("one").keep(SOURCES, CLASSES);
    Path own = Files.writeString(home.resolve("c/notes.classes"), "mine");
    for (int each = 0; each < 210; each++) {
      cache("one").keep(List.of("" + each), CLASSES);
    }

    assertThat(files()).hasSize(201).contains(own);
  }

  private ClassCache cache(String release) {
    return new ClassCache(home.resolve("c"), release);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> all = Files.list(home.resolve("c"))) {
      return all.toList();
    }
  }
}
