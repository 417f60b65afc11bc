package ruleboard.text.yaml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;

/**
 * A mapping with known keys, in any letter case. A misspelt key is an error, but then stands for
 * the key that was meant, so that one slip gives one error.
 */
public final class YamlFields {
  private final YamlNode mapping;
  private final Map<String, YamlNode.Entry> byKey = new HashMap<>();
  private final Set<String> runTogether = new HashSet<>();

  YamlFields(YamlNode mapping, Collection<String> keys) {
    this.mapping = mapping;
    List<YamlNode.Entry> unknown = new ArrayList<>();
    for (YamlNode.Entry entry : mapping.entries()) {
      Scalars.among(entry.name(), keys)
          .ifPresentOrElse(key -> byKey.put(key, entry), () -> unknown.add(entry));
    }
    for (YamlNode.Entry entry : unknown) {
      if (mapping.findings().isFull()) {
        break;
      }
      String name = entry.name();
      String hint =
          name.contains(":") ? "; put a space after the colon" : NearWord.hint(name, keys);
      entry.key().error("unknown key " + Findings.quoted(name) + hint);
      if (name.contains(":")) {
        runTogether.add(Scalars.fold(name.substring(0, name.indexOf(':'))));
      } else {
        NearWord.to(name, keys).ifPresent(meant -> byKey.putIfAbsent(meant, entry));
      }
    }
  }

  public Optional<YamlNode.Entry> entry(String key) {
    return Optional.ofNullable(byKey.get(key));
  }

  public Optional<YamlNode> get(String key) {
    return entry(key).map(YamlNode.Entry::value);
  }

  /** The value of a key whose absence is an error. */
  public Optional<YamlNode> require(String key) {
    boolean written = byKey.containsKey(key) || runTogether.contains(key);
    if (!written && (mapping.isMap() || mapping.isNothing())) {
      mapping.error("the key \"" + key + "\" is missing");
    }
    return get(key);
  }

  /** The text under a key; empty if it is left out. */
  public String text(String key) {
    return get(key).flatMap(YamlNode::text).orElse("");
  }

  /** The list under a key; empty if it is left out. */
  public List<YamlNode> items(String key) {
    return get(key).map(YamlNode::items).orElse(List.of());
  }

  /** The mapping under a key; empty if it is left out. */
  public List<YamlNode.Entry> entries(String key) {
    return get(key).map(YamlNode::entries).orElse(List.of());
  }
}
