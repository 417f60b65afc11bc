package ruleboard.pack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ruleboard.board.UnreadableFileException;
import ruleboard.text.TextFile;
import ruleboard.text.UnsavedText;
import ruleboard.text.yaml.Scalars;

/** Finds games and packs: by name in the rules folder and then the jar, or by a given path. */
final class PackFinder {
  private final List<Folder> roots = new ArrayList<>();

  PackFinder(@Nullable Path rulesDir) {
    if (rulesDir != null) {
      if (!Files.isDirectory(rulesDir)) {
        throw new UnreadableFileException("--rules-dir", "there is no folder \"" + rulesDir + "\"");
      }
      roots.add(Folder.onDisk(rulesDir));
    }
    roots.add(Folder.shipped("rules"));
  }

  Optional<PackSource> game(String name) {
    return find(root -> root, name, PackSource::hasManifest);
  }

  Optional<PackSource> pack(String game, String name) {
    return find(root -> root.folder(game), name, PackFinder::holdsSomething);
  }

  List<String> gameNames() {
    return names(root -> root, PackSource::hasManifest);
  }

  List<String> packNames(String game) {
    return names(root -> root.folder(game), PackFinder::holdsSomething);
  }

  /** The pack at a path that the user gave, or nothing if that is to be taken as a name. */
  static Optional<PackSource> atPath(String typed) {
    if (typed.startsWith(RuleOptions.BY_NAME)) {
      return Optional.empty();
    }
    Path path = TextFile.path(typed);
    String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    boolean couldBeName = Scalars.isName(typed) && !PackSource.isDrl(typed);
    Path parent = path.resolveSibling("");
    if (!typed.isEmpty() && Files.isDirectory(path)) {
      PackSource pack = PackSource.inFolder(name, new DiskFolder(path));
      if (holdsSomething(pack)) {
        return Optional.of(pack);
      }
    } else if (UnsavedText.exists(path) && PackSource.isDrl(name)) {
      String stem = name.substring(0, name.length() - PackSource.DRL.length());
      return Optional.of(new PackSource(stem, new DiskFolder(parent), List.of(name), path));
    } else if (UnsavedText.exists(path) && name.equals(PackSource.MANIFEST)) {
      return atPath(parent.resolve(".").toString().replaceFirst("[/\\\\]\\.$", "/"));
    }
    if (couldBeName || typed.isEmpty()) {
      return Optional.empty();
    }
    throw new UnreadableFileException(typed, whyNoPack(path));
  }

  private static String whyNoPack(Path path) {
    if (Files.isDirectory(path)) {
      return "this folder is no pack: it holds no .drl file and no pack.yaml";
    }
    return Files.exists(path)
        ? "this is no pack: a pack is a .drl file or a folder"
        : "no such file or folder";
  }

  // Only listed names are opened, so a name can never lead out of the folder.
  private Optional<PackSource> find(
      UnaryOperator<Folder> within, String typed, Predicate<PackSource> wanted) {
    for (Folder root : roots) {
      Folder parent = within.apply(root);
      Optional<PackSource> found =
          Scalars.among(typed, parent.folders())
              .map(name -> PackSource.inFolder(name, parent.folder(name)))
              .filter(wanted);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private List<String> names(UnaryOperator<Folder> within, Predicate<PackSource> wanted) {
    Set<String> names = new TreeSet<>();
    roots.forEach(root -> names.addAll(within.apply(root).folders()));
    return names.stream().filter(name -> find(within, name, wanted).isPresent()).toList();
  }

  private static boolean holdsSomething(PackSource pack) {
    return !pack.files().isEmpty();
  }
}
