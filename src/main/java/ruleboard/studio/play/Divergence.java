package ruleboard.studio.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import ruleboard.board.Square;
import ruleboard.pages.Frame;

/**
 * The first point at which the same choices gave another game.
 *
 * @param frame where that is in the new game
 */
public record Divergence(int frame, List<Detail> details) {
  /** One thing that differs, such as "robot 1's square". */
  public record Detail(String subject, String was, String now, List<String> squares) {}

  /**
   * Compares two games phase by phase. A phase that only one of them has counts if it does
   * anything.
   */
  public static Optional<Divergence> between(List<Frame> before, List<Frame> after) {
    Map<List<Object>, Frame> earlier = new HashMap<>();
    before.forEach(frame -> earlier.put(moment(frame), frame));
    Frame twin = null;
    for (int index = 0; index < after.size(); index++) {
      Frame frame = after.get(index);
      Frame last = before.isEmpty() ? null : before.get(before.size() - 1);
      if (twin != null && twin.equals(last) && !earlier.containsKey(moment(frame))) {
        // The new game merely goes further, as it does once a faulty rule is mended.
        break;
      }
      twin = earlier.getOrDefault(moment(frame), twin);
      List<Detail> details = twin == null ? List.of() : compare(facts(twin), facts(frame));
      if (!details.isEmpty()) {
        return Optional.of(new Divergence(index, details));
      }
    }
    return Optional.empty();
  }

  private static List<Object> moment(Frame frame) {
    return List.of(frame.round(), frame.register(), frame.phase(), frame.choices());
  }

  private static List<Detail> compare(Map<String, String> was, Map<String, String> now) {
    Set<String> subjects = new LinkedHashSet<>(was.keySet());
    subjects.addAll(now.keySet());
    List<Detail> details = new ArrayList<>();
    for (String subject : subjects) {
      String old = was.getOrDefault(subject, "empty");
      String fresh = now.getOrDefault(subject, "empty");
      if (!old.equals(fresh)) {
        details.add(
            new Detail(
                subject,
                old,
                fresh,
                Stream.of(subject, old, fresh)
                    .filter(word -> Square.parse(word).isPresent())
                    .toList()));
      }
    }
    return details;
  }

  private static Map<String, String> facts(Frame frame) {
    Map<String, String> facts = new LinkedHashMap<>(new TreeMap<>(frame.marks()));
    facts.putAll(frame.figures());
    facts.put("the game", frame.result().isEmpty() ? "running" : frame.result());
    return facts;
  }
}
