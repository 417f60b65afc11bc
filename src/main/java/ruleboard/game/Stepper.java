package ruleboard.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Event;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.pack.EngineChoice;
import ruleboard.rules.GameConstants;
import ruleboard.rules.Rules;
import ruleboard.rules.Session;

/**
 * Takes a game from one state to the next, in a session of its engine.
 *
 * @param traced whether a step tells its events
 * @param openKinds the kinds of question whose answers are never sealed
 */
record Stepper(
    Rules rules,
    GameConstants constants,
    Seatings seatings,
    boolean traced,
    EngineChoice engine,
    Set<String> openKinds) {
  Step nextPhase(State state) {
    if (state.isOver()) {
      return Step.refused(state, "the game is over");
    }
    if (!state.questions().isEmpty()) {
      return Step.refused(state, state.questions().get(0) + " is still open");
    }
    return step(
        state,
        state.trail(),
        session -> {
          session.runPhase();
          return Envelope.EMPTY;
        });
  }

  Step proceed(State state) {
    return step(
        state,
        state.trail(),
        session -> {
          session.proceed();
          return state.envelope();
        });
  }

  Step unseal(State state) {
    return step(
        state,
        state.trail(),
        session -> {
          Envelope left = state.envelope().open(session);
          session.proceed();
          return left;
        });
  }

  Playout playout(State from) {
    return new Playout(
        from,
        rules.open(
            seatings.fitted(constants, from.players()), from.players(), from.snapshot(), engine),
        openKinds);
  }

  /** Drools is the engine that explains. */
  Session open(State state) {
    return rules.open(
        seatings.fitted(constants, state.players()),
        state.players(),
        state.snapshot(),
        traced && engine == EngineChoice.AUTO ? EngineChoice.DROOLS : engine);
  }

  Step answer(State state, Choice choice, boolean goOn) {
    for (Question question : state.questions()) {
      if (choice.answers(question)) {
        try {
          List<?> picks = Picks.of(question, choice.picks());
          Trail trail = state.trail() == null ? null : new Trail(state.trail(), choice);
          if (state.envelope().takes(question, state.snapshot().questions(), openKinds)) {
            return new Step(
                state.with(state.snapshot(), state.envelope().with(question, picks), trail),
                List.of(),
                Optional.empty());
          }
          return step(
              state,
              trail,
              session -> {
                Envelope left = state.envelope().answer(session, question, picks, openKinds);
                if (goOn) {
                  session.proceed();
                }
                return left;
              });
        } catch (Picks.Refusal refusal) {
          return Step.refused(state, requireNonNull(refusal.getMessage()));
        }
      }
    }
    return Step.refused(state, whyNotAsked(state, choice));
  }

  private static String whyNotAsked(State state, Choice choice) {
    if (state.isOver()) {
      return "the game is over";
    }
    String waiting =
        state.questions().isEmpty() ? "" : "; the game is waiting on " + state.questions().get(0);
    return "%s has not been asked \"%s\"%s".formatted(choice.player(), choice.kind(), waiting);
  }

  /** Takes the work, which gives what is still sealed after it. */
  private Step step(State state, @Nullable Trail trail, Function<Session, Envelope> work) {
    List<Event> events = new ArrayList<>();
    try (Session session = open(state)) {
      if (traced) {
        session.trace(events::add);
      }
      Envelope sealed = work.apply(session);
      return new Step(
          state.with(session.snapshot(), sealed, trail),
          Collections.unmodifiableList(events),
          Optional.empty());
    } catch (RuleFaultException fault) {
      throw fault.after(events);
    }
  }
}
