package ruleboard.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import ruleboard.facts.Answer;
import ruleboard.facts.Question;
import ruleboard.rules.state.Freezer;
import ruleboard.rules.state.Schema;
import ruleboard.rules.state.Snapshot;

/**
 * The questions that a session is waiting on. Each has a live form, whose options are the session's
 * own facts, and a form to show, whose options are values.
 */
final class OpenQuestions {
  private final Schema schema;
  private List<Held> live = List.of();
  private List<Question> shown = List.of();
  private boolean holdFacts;

  /**
   * False only if there is none. Most phases ask nothing, and this spares them a look at the lists.
   */
  private boolean isOpen;

  OpenQuestions(Schema schema) {
    this.schema = schema;
  }

  static Snapshot.Reply reply(Question question, List<?> picks) {
    return new Snapshot.Reply(
        question.getPlayer(),
        question.getKind(),
        picks.stream().map(question.getOptions()::indexOf).toList());
  }

  List<Question> shown() {
    return shown;
  }

  void set(List<Held> held, List<Question> toShow) {
    live = held;
    shown = toShow;
    isOpen = true;
    holdFacts = false;
  }

  void clear() {
    if (isOpen) {
      set(List.of(), List.of());
      isOpen = false;
    }
  }

  /** Takes the session's questions, and tells whether they must be frozen before they are shown. */
  boolean open(List<Held> held) {
    if (!isOpen && held.size() == 1) {
      Question only = (Question) held.get(0).fact;
      set(held, List.of(only));
      holdFacts = Freezer.holdsFacts(schema, only);
      return holdFacts;
    }
    Question[] questions = new Question[held.size()];
    holdFacts = false;
    for (int at = 0; at < questions.length; at++) {
      int known = live.indexOf(held.get(at));
      Question question = (Question) held.get(at).fact;
      // One that was shown before may be answered in that form.
      questions[at] = known < 0 ? question : shown.get(known);
      holdFacts |=
          known < 0 ? Freezer.holdsFacts(schema, question) : !question.equals(questions[at]);
    }
    live = held;
    shown = List.of(questions);
    isOpen = true;
    return holdFacts;
  }

  /** The questions for a snapshot. */
  List<Question> freeze(Freezer freezer) {
    Question[] questions = new Question[live.size()];
    for (int at = 0; at < questions.length; at++) {
      questions[at] = freezer.question((Question) live.get(at).fact);
    }
    List<Question> frozen = List.of(questions);
    shown = holdFacts ? frozen : shown;
    holdFacts = false;
    return frozen;
  }

  Optional<Question> find(Snapshot.Reply reply) {
    return shown.stream()
        .filter(
            question ->
                question.getPlayer().equals(reply.player())
                    && question.getKind().equals(reply.kind()))
        .findFirst()
        .filter(
            question ->
                reply.picks().stream().allMatch(pick -> pick < question.getOptions().size()));
  }

  /** Lets a state's questions stand for the same ones here, and tells whether each has its like. */
  boolean showAs(List<Question> others) {
    List<Question> all = new ArrayList<>(shown);
    for (Question other : others.stream().filter(each -> !shown.contains(each)).toList()) {
      OptionalInt like =
          IntStream.range(0, all.size())
              .filter(at -> !others.contains(all.get(at)) && isAlike(all.get(at), other))
              .findFirst();
      if (like.isEmpty()) {
        return false;
      }
      all.set(like.getAsInt(), other);
    }
    shown = Collections.unmodifiableList(all);
    return true;
  }

  private static boolean isAlike(Question one, Question other) {
    return one.getPlayer().equals(other.getPlayer())
        && one.getKind().equals(other.getKind())
        && one.getOptions().size() == other.getOptions().size();
  }

  @SuppressWarnings("ReferenceEquality") // A question with no facts in it is shown as it is.
  void replaceByAnswer(Question question, List<?> picks, RuleEngine engine) {
    int at = shown.size() == 1 && shown.get(0) == question ? 0 : shown.indexOf(question);
    Held held = live.get(at);
    Question own = (Question) held.fact;
    engine.delete(held);
    engine.insert(
        new Answer(
            own,
            own == question
                ? picks
                : picks.stream()
                    .map(pick -> own.getOptions().get(question.getOptions().indexOf(pick)))
                    .toList()));
  }
}
