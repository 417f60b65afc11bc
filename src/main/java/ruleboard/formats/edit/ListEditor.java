package ruleboard.formats.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ruleboard.board.Square;
import ruleboard.text.yaml.YamlCollection;
import ruleboard.text.yaml.YamlCollection.Step;
import ruleboard.text.yaml.YamlDocument;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlValue;

/**
 * Changes one of a board's lists, and leaves the items that stay as they are written.
 *
 * @param layout how the list is written if it is new
 */
record ListEditor<T>(
    YamlDocument document,
    String key,
    Function<YamlNode, Optional<T>> read,
    Function<T, String> write,
    Function<List<String>, YamlValue> layout) {

  /** The items that are written now. */
  List<T> items() {
    return nodes().stream().flatMap(node -> read.apply(node).stream()).toList();
  }

  /**
   * Sets a list whose order means nothing. A changed item keeps the place of that on its square.
   */
  void setInAnyOrder(Collection<T> wanted, Function<T, Square> square) {
    Map<T, Integer> missing = new LinkedHashMap<>();
    wanted.forEach(item -> missing.merge(item, 1, Integer::sum));
    List<T> old = items();
    List<Boolean> stays = new ArrayList<>();
    old.forEach(item -> stays.add(missing.merge(item, -1, Integer::sum) >= 0));
    Map<Square, Deque<T>> added = new LinkedHashMap<>();
    missing.forEach(
        (item, count) ->
            added
                .computeIfAbsent(square.apply(item), at -> new ArrayDeque<>())
                .addAll(Collections.nCopies(Math.max(0, count), item)));
    List<T> ordered = new ArrayList<>();
    for (int i = 0; i < old.size(); i++) {
      Deque<T> here = added.getOrDefault(square.apply(old.get(i)), new ArrayDeque<>());
      if (stays.get(i) || !here.isEmpty()) {
        ordered.add(stays.get(i) ? old.get(i) : here.remove());
      }
    }
    added.values().forEach(ordered::addAll);
    set(ordered);
  }

  void set(List<T> wanted) {
    List<T> old = items();
    if (old.equals(wanted)) {
      return;
    }
    Optional<YamlNode> list = ownList();
    if (wanted.isEmpty()) {
      document.remove(key);
    } else if (list.isEmpty()) {
      document.put(key, layout.apply(wanted.stream().map(write).toList()));
    } else {
      YamlCollection members = new YamlCollection(list.get());
      document.setText(members.after(steps(members, old, wanted)));
    }
  }

  /** Writes some items anew, each in its place. */
  void respell(Predicate<YamlNode> unfit) {
    List<YamlNode> nodes = nodes();
    if (nodes.stream().noneMatch(unfit)) {
      return;
    }
    List<String> texts = items().stream().map(write).toList();
    Optional<YamlNode> list = ownList();
    if (list.isEmpty()) {
      document.put(key, layout.apply(texts));
      return;
    }
    YamlCollection members = new YamlCollection(list.get());
    document.setText(
        members.after(
            IntStream.range(0, nodes.size())
                .mapToObj(
                    at ->
                        unfit.test(nodes.get(at)) ? new Step(at, texts.get(at)) : members.keep(at))
                .toList()));
  }

  private Optional<YamlNode> ownList() {
    return document.root().peek(key).filter(YamlNode::isList).filter(document::hasOwnMembers);
  }

  private List<YamlNode> nodes() {
    return document.root().peek(key).map(YamlNode::items).orElse(List.of());
  }

  private List<Step> steps(YamlCollection members, List<T> old, List<T> wanted) {
    Set<T> before = new HashSet<>(old);
    Set<T> after = new HashSet<>(wanted);
    List<Step> steps = new ArrayList<>();
    int from = 0;
    int to = 0;
    while (from < old.size() || to < wanted.size()) {
      boolean both = from < old.size() && to < wanted.size();
      boolean goes = from < old.size() && !after.contains(old.get(from));
      boolean comes = to < wanted.size() && !before.contains(wanted.get(to));
      if (both && old.get(from).equals(wanted.get(to))) {
        steps.add(members.keep(from++));
        to++;
      } else if (both && goes == comes) {
        steps.add(new Step(from++, write.apply(wanted.get(to++))));
      } else if (goes || to == wanted.size()) {
        steps.add(new Step(from++, null));
      } else {
        steps.add(Step.insert(write.apply(wanted.get(to++))));
      }
    }
    return steps;
  }
}
