package ruleboard.kits.robots.steps;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.kits.robots.RobotWords;

/**
 * A part of a round of robots that one step plays.
 *
 * @param answers the choices made in it, with their defaults written out
 * @param start the state before it
 * @param end the state after it
 */
record RoundPart(Kind kind, int round, List<Answered> answers, State start, State end) {
  /** The parts of a round, in order. */
  enum Kind {
    DEAL,
    PROGRAMS,
    REGISTER,
    CLEAN_UP
  }

  /** A choice, and the phase that asked for it. */
  record Answered(Choice choice, String phase, boolean isDefault) {}

  /** Replays a game, and cuts it into the stretches that its choices are enough to complete. */
  static List<RoundPart> of(Game game, State beforeSetup, List<Choice> choices) {
    List<RoundPart> stretches = new ArrayList<>();
    List<Answered> answers = new ArrayList<>();
    Iterator<Choice> remaining = choices.iterator();
    Kind kind = Kind.DEAL;
    State start = beforeSetup;
    State state = start;
    while (!state.isOver() && (state.questions().isEmpty() || remaining.hasNext())) {
      State before = state;
      state =
          before.questions().isEmpty()
              ? game.nextPhase(before).state()
              : answer(game, before, remaining.next(), answers);
      int round = Math.max(1, start.round());
      boolean ends =
          switch (kind) {
            case DEAL ->
                state.register() > 0
                    || (before.phase().equals(RobotWords.DEAL)
                        && !state.phase().equals(RobotWords.DEAL));
            case PROGRAMS -> state.register() > 0;
            case REGISTER -> state.registersPlayed() > start.registersPlayed();
            case CLEAN_UP -> state.round() > round;
          };
      if (ends || state.isOver()) {
        stretches.add(new RoundPart(kind, round, List.copyOf(answers), start, state));
        answers.clear();
        start = state;
        kind = next(kind, state, round);
      }
    }
    return stretches;
  }

  private static Kind next(Kind last, State state, int round) {
    if (state.round() > round) {
      return Kind.DEAL;
    }
    if (state.register() > 0) {
      return Kind.REGISTER;
    }
    return last == Kind.DEAL ? Kind.PROGRAMS : Kind.CLEAN_UP;
  }

  private static State answer(Game game, State state, Choice choice, List<Answered> answers) {
    Step step = game.answer(state, choice);
    if (step.isRefused()) {
      throw new IllegalArgumentException(
          "the choice " + choice + " is refused: " + step.refusal().orElseThrow());
    }
    Question question =
        state.questions().stream()
            .filter(open -> Choice.of(open, choice.picks()).equals(choice))
            .findFirst()
            .orElseThrow();
    List<?> defaults = question.getDefaults();
    Choice usual = defaults == null ? null : Choice.of(question, defaults);
    Choice made = usual != null && choice.picks().isEmpty() ? usual : choice;
    answers.add(new Answered(made, state.phase(), made.equals(usual)));
    return step.state();
  }
}
