package ruleboard.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ruleboard.facts.Question;
import ruleboard.rules.Session;

/**
 * The answers that are in, to questions that several players answer at once. No rule sees one of
 * them until all are in.
 */
record Envelope(List<Choice> sealed) {
  static final Envelope EMPTY = new Envelope(List.of());

  boolean isEmpty() {
    return sealed.isEmpty();
  }

  /** Those of a session's questions that it has no answer to. */
  List<Question> unanswered(List<Question> asked) {
    if (isEmpty()) {
      return asked;
    }
    List<Question> left = new ArrayList<>(asked);
    sealed.forEach(choice -> questionOf(choice, left).ifPresent(left::remove));
    return List.copyOf(left);
  }

  /** Whether a question is one of several players', and so is answered unseen by the others. */
  static boolean isShared(Question question, List<Question> asked, Set<String> openKinds) {
    for (int at = 0; at < asked.size(); at++) {
      Question other = asked.get(at);
      if (!other.getPlayer().equals(question.getPlayer()) && canSeal(other, openKinds)) {
        return canSeal(question, openKinds);
      }
    }
    return false;
  }

  /** Whether the answer to a question must wait for others. */
  boolean takes(Question question, List<Question> asked, Set<String> openKinds) {
    List<Question> left = isShared(question, asked, openKinds) ? unanswered(asked) : List.of();
    int toSeal = 0;
    for (int at = 0; at < left.size(); at++) {
      toSeal += canSeal(left.get(at), openKinds) ? 1 : 0;
    }
    return toSeal > 1;
  }

  private static boolean canSeal(Question question, Set<String> openKinds) {
    return !question.isRoll() && !question.isAtOnce() && !openKinds.contains(question.getKind());
  }

  Envelope with(Question question, List<?> picks) {
    List<Choice> more = new ArrayList<>(sealed);
    more.add(Choice.of(question, picks));
    return new Envelope(List.copyOf(more));
  }

  /** Answers a question that it does not take, and gives what is still sealed afterwards. */
  Envelope answer(Session session, Question question, List<?> picks, Set<String> openKinds) {
    if (!isEmpty() && isShared(question, session.questions(), openKinds)) {
      return with(question, picks).open(session);
    }
    session.answer(question, picks);
    return isEmpty() ? this : question.isAtOnce() ? open(session) : keptIn(session);
  }

  /**
   * Gives the answers to the rules, in the order in which they came. One that is asked at once may
   * stop that.
   */
  Envelope open(Session session) {
    List<Choice> left = new ArrayList<>(sealed);
    while (!left.isEmpty() && session.isWaiting() && !session.questions().get(0).isAtOnce()) {
      Choice next = left.remove(0);
      // An earlier answer may have made a rule withdraw this question, or ask it anew.
      questionOf(next, session.questions())
          .ifPresent(
              question ->
                  picksOf(question, next).ifPresent(picks -> session.answer(question, picks)));
    }
    return new Envelope(List.copyOf(left)).keptIn(session);
  }

  private Envelope keptIn(Session session) {
    return session.isWaiting() ? this : EMPTY;
  }

  private static Optional<Question> questionOf(Choice choice, List<Question> asked) {
    for (Question question : asked) {
      if (choice.answers(question)) {
        return Optional.of(question);
      }
    }
    return Optional.empty();
  }

  private static Optional<List<?>> picksOf(Question question, Choice choice) {
    try {
      return Optional.of(Picks.of(question, choice.picks()));
    } catch (Picks.Refusal nowOtherwise) {
      return Optional.empty();
    }
  }
}
