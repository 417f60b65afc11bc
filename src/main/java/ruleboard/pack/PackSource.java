package ruleboard.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlReader;

/**
 * A pack that was found but not yet read.
 *
 * @param files the names of its DRL files and its {@code pack.yaml}, sorted
 * @param path its folder or lone file, or null if it is shipped
 */
record PackSource(String name, Folder folder, List<String> files, @Nullable Path path) {
  static final String MANIFEST = "pack.yaml";
  static final String DRL = ".drl";

  static PackSource inFolder(String name, Folder folder) {
    List<String> files =
        folder.files().stream().filter(file -> isDrl(file) || file.equals(MANIFEST)).toList();
    return new PackSource(name, folder, files, folder.path());
  }

  static boolean isDrl(String file) {
    return Scalars.fold(file).endsWith(DRL);
  }

  boolean hasManifest() {
    return files.contains(MANIFEST);
  }

  /** Its {@code pack.yaml}, which is empty if it has none. */
  YamlNode manifest() {
    String text = hasManifest() ? folder.read(MANIFEST) : "";
    return YamlReader.read(new SourceText(folder.shown(MANIFEST), text));
  }

  Pack read(YamlNode manifest, Map<String, Integer> saliences) {
    MessageDigest hash = DigestUtils.getSha256Digest();
    List<RuleFile> rules = new ArrayList<>();
    for (String file : files) {
      String text = isDrl(file) ? folder.read(file) : manifest.findings().source().text();
      hash.update((file + '\0' + text + '\0').getBytes(UTF_8));
      if (isDrl(file)) {
        rules.add(new RuleFile(folder.shown(file), text));
      }
    }
    manifest.peek("cards").stream()
        .flatMap(sets -> sets.entries().stream())
        .flatMap(set -> CardSets.fileOf(set.value()).stream())
        .filter(file -> !manifest.findings().hasErrors() && folder.files().contains(file))
        .forEach(file -> hash.update((file + '\0' + folder.read(file) + '\0').getBytes(UTF_8)));
    String description = manifest.peek("description").flatMap(YamlNode::text).orElse("");
    return new Pack(
        name,
        description,
        List.copyOf(rules),
        HexFormat.of().formatHex(hash.digest()),
        path,
        saliences);
  }
}
