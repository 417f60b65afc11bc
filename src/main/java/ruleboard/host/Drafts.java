package ruleboard.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import ruleboard.facts.Question;
import ruleboard.pages.Refusal;

/** What players have placed but not sent, by the id of its question. It stays if time runs out. */
record Drafts(Map<String, List<String>> placed) {
  /** These drafts with a new one, and without those of questions that are answered. */
  Drafts with(String id, Question question, List<String> picks, Predicate<String> isOpen) {
    if (!fits(picks, question)) {
      throw new Refusal(
          "a draft has %d of the options, with %s for an empty place"
              .formatted(question.getCount(), Question.BLANK));
    }
    Map<String, List<String>> now = new TreeMap<>(placed);
    now.keySet().removeIf(isOpen.negate());
    now.put(id, List.copyOf(picks));
    return new Drafts(now);
  }

  List<String> of(String id, Question question) {
    List<String> picks = placed.getOrDefault(id, List.of());
    return fits(picks, question) ? picks : Collections.nCopies(question.getCount(), Question.BLANK);
  }

  private static boolean fits(List<String> picks, Question question) {
    List<String> left = new ArrayList<>(question.optionNames());
    return picks.size() == question.getCount()
        && picks.stream().allMatch(pick -> pick.equals(Question.BLANK) || left.remove(pick));
  }
}
