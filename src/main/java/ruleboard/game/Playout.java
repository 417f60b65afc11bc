package ruleboard.game;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.facts.Watcher;
import ruleboard.rules.Session;

/**
 * A game that is played on in place, for one thread: no events, no undo, and a state only on
 * request. Close it when done.
 */
@PublicApi
public final class Playout implements AutoCloseable {
  private final State from;
  private final Session session;
  private final Set<String> openKinds;
  private Envelope envelope;
  private @Nullable Trail trail;
  private boolean closed;

  Playout(State from, Session session, Set<String> openKinds) {
    this.openKinds = openKinds;
    envelope = from.envelope();
    trail = from.trail();
    this.from = from;
    this.session = session;
  }

  /** Runs on until someone must choose, and gives the questions: none if the game is over. */
  public List<Question> questions() {
    live().proceed();
    return envelope.unanswered(session.questions());
  }

  /** Answers an open question with some of its own options, or with its defaults. */
  @SuppressWarnings("ReferenceEquality") // A short cut for the usual case.
  public void answer(Question question, List<?> picks) {
    List<Question> asked = live().questions();
    if (asked.size() == 1
        && asked.get(0) == question
        && trail == null
        && envelope.isEmpty()
        && fits(question, picks)) {
      session.answer(0, question, picks);
    } else {
      answerOneOfSeveral(question, picks);
    }
  }

  private void answerOneOfSeveral(Question question, List<?> picks) {
    if (!envelope.unanswered(session.questions()).contains(question)
        || !(fits(question, picks) || picks.equals(question.getDefaults()))) {
      throw new IllegalArgumentException(picks + " is no answer to " + question);
    }
    trail = trail == null ? null : new Trail(trail, Choice.of(question, picks));
    envelope =
        envelope.takes(question, session.questions(), openKinds)
            ? envelope.with(question, picks)
            : envelope.answer(live(), question, picks, openKinds);
  }

  /** How the game ended, once it has. */
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(live().outcome());
  }

  public int round() {
    return live().round();
  }

  /** The moves or rounds played, as {@link State#turns} counts them. Not public API. */
  public int turns() {
    return from.rules().turns(live().clock());
  }

  public State state() {
    return from.with(live().snapshot(), envelope, trail);
  }

  /**
   * Runs some phases to their ends, or until the game is over. Every question on the way gets its
   * default, or else its first options, once the listener has heard of it. Not public API.
   */
  public void runPhases(int count, Consumer<Question> onQuestion) {
    for (int begun = 0; !live().isOver() && (session.isWaiting() || begun < count); ) {
      if (session.isWaiting()) {
        Question question = session.questions().get(0);
        onQuestion.accept(question);
        List<?> defaults = question.getDefaults();
        session.answer(
            question,
            defaults == null ? question.getOptions().subList(0, question.getCount()) : defaults);
      } else {
        session.runPhase();
        begun++;
      }
    }
  }

  /**
   * Runs on as far as the end of a round, and tells whether a question has stopped it. Not public
   * API.
   */
  public boolean runOutRound(int round) {
    while (!live().isOver() && !session.isWaiting() && session.round() <= round) {
      session.runPhase();
    }
    return session.isWaiting();
  }

  /**
   * The points that the rules of a phase on request give each player here. The game cannot go on
   * afterwards. Not public API.
   */
  public Map<String, Double> request(String phase) {
    return from.rules()
        .groupOnRequest(phase)
        .map(group -> Score.sums(from.players(), live().request(phase, group)))
        .orElse(Map.of());
  }

  /** Not public API. */
  public void watch(Watcher watcher) {
    live().watch(watcher);
  }

  /** Not public API. */
  public void watchUses(BiConsumer<String, String> listener) {
    live().watchUses(listener);
  }

  /** Tells the place among {@link Game#rules} of each rule that fires. Not public API. */
  public void watchFirings(IntConsumer listener) {
    live().watchFirings(listener);
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      session.close();
    }
  }

  private static boolean fits(Question question, List<?> picks) {
    boolean fits = picks.size() == question.getCount();
    for (int at = 0; fits && at < picks.size(); at++) {
      Object pick = picks.get(at);
      // A deck may hold equal cards, so a pick can be there as often as its option.
      fits =
          question.getOptions().contains(pick)
              && (at == 0
                  || picks.indexOf(pick) == at
                  || Collections.frequency(picks, pick)
                      <= Collections.frequency(question.getOptions(), pick));
    }
    return fits;
  }

  private Session live() {
    if (closed) {
      throw new IllegalStateException("this playout is closed");
    }
    return session;
  }
}
