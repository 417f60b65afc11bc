package ruleboard.text.yaml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ruleboard.text.SourceText;
import ruleboard.text.Splice;
import ruleboard.text.yaml.YamlCollection.Step;

/** A YAML text that is changed one key at a time. Each change makes its earlier nodes stale. */
public final class YamlDocument {
  private final String file;

  /** Where a new key goes among the others. */
  private final List<String> keyOrder;

  private YamlNode root;

  public YamlDocument(String file, String text, List<String> keyOrder) {
    this.keyOrder = keyOrder;
    this.file = file;
    root = YamlReader.read(new SourceText(file, text.endsWith("\n") ? text : text + "\n"));
  }

  public YamlNode root() {
    return root;
  }

  public String text() {
    return root.findings().source().text();
  }

  /** The entries of the mapping under a key, if there is one. */
  public List<YamlNode.Entry> entries(String key) {
    return root.peek(key).map(YamlNode::entries).orElse(List.of());
  }

  public void setText(String text) {
    if (!text.equals(text())) {
      root = YamlReader.read(new SourceText(file, text));
    }
  }

  /** Sets a key of the root. A new one goes after the key that usually comes before it. */
  public void put(String key, YamlValue value) {
    List<String> keys = keyOrder;
    int position = 0;
    for (String earlier : keys.subList(0, keys.indexOf(key))) {
      position = root.peek(earlier).isPresent() ? indexOf(root, earlier) + 1 : position;
    }
    put(root, key, value, position);
  }

  /** Sets a key of a mapping that has entries. A new one goes to the given position. */
  public void put(YamlNode mapping, String key, YamlValue value, int position) {
    YamlCollection entries = new YamlCollection(mapping);
    List<Step> steps = entries.keepAll();
    String rest = entries.isFlow() ? ": " + value.flow() : ":" + value.block();
    int index = indexOf(mapping, key);
    if (index < 0) {
      steps.add(position, Step.insert(YamlValue.scalar(key) + rest));
    } else {
      steps.set(index, new Step(index, written(mapping.entries().get(index).key()) + rest));
    }
    setText(entries.after(steps));
  }

  public void remove(String key) {
    remove(root, key);
  }

  /** Removes an entry of the mapping under a key, and that key with its last entry. */
  public void remove(String key, String entry) {
    YamlNode mapping = root.peek(key).orElseThrow();
    if (mapping.entries().size() == 1) {
      remove(key);
    } else {
      remove(mapping, entry);
    }
  }

  private void remove(YamlNode mapping, String key) {
    int index = indexOf(mapping, key);
    if (index >= 0) {
      YamlCollection entries = new YamlCollection(mapping);
      List<Step> steps = entries.keepAll();
      steps.set(index, new Step(index, null));
      setText(entries.after(steps));
    }
  }

  /** Writes out what every alias stands for, so that the parts of the text change on their own. */
  public void expandAliases() {
    List<Splice> splices = new ArrayList<>();
    expandAliases(root, splices);
    setText(Splice.apply(text(), splices));
  }

  private void expandAliases(YamlNode node, List<Splice> splices) {
    boolean merges =
        node.isMap() && node.entries().stream().anyMatch(e -> e.key().start() < node.start());
    if (isAlias(node) || merges) {
      splices.add(new Splice(node.start(), node.end(), onOneLine(node)));
    } else if (node.isList()) {
      node.items().forEach(item -> expandAliases(item, splices));
    } else if (node.isMap()) {
      node.entries().stream()
          .map(YamlNode.Entry::value)
          .sorted(Comparator.comparingInt(YamlNode::start))
          .forEach(value -> expandAliases(value, splices));
    }
  }

  /** Whether a node is a list or mapping whose members are written in its own place. */
  public boolean hasOwnMembers(YamlNode node) {
    boolean filled =
        node.isMap() ? !node.entries().isEmpty() : node.isList() && !node.items().isEmpty();
    return filled && !isAlias(node);
  }

  private boolean isAlias(YamlNode node) {
    return node.end() > node.start() && text().charAt(node.start()) == '*';
  }

  private String written(YamlNode node) {
    return text().substring(node.start(), node.end());
  }

  public static String onOneLine(YamlNode node) {
    if (node.isList()) {
      return YamlValue.list(node.items().stream().map(YamlDocument::onOneLine).toList());
    }
    if (node.isMap()) {
      Map<String, String> entries = new LinkedHashMap<>();
      node.entries().forEach(entry -> entries.put(entry.name(), onOneLine(entry.value())));
      return YamlValue.map(entries);
    }
    return YamlValue.typed(node.rawText("a text").orElseThrow());
  }

  private static int indexOf(YamlNode mapping, String key) {
    List<YamlNode.Entry> entries = mapping.entries();
    return IntStream.range(0, entries.size())
        .filter(index -> entries.get(index).name().equalsIgnoreCase(key))
        .findFirst()
        .orElse(-1);
  }
}
