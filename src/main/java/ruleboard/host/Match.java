package ruleboard.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ruleboard.bots.Lineup;
import ruleboard.bots.Patience;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Concession;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.game.save.Recording;
import ruleboard.pages.Refusal;

/** A recorded game that goes phase by phase, so that pages can show each. */
final class Match {
  /** After so many phases with no question, the rest is one step, which the engine keeps finite. */
  private static final int MOST_PHASES = 2_000;

  private final Game game;
  private final Recording recording;
  private final Map<List<String>, Integer> answered = new HashMap<>();

  private final int number;
  private final Lineup lineup;
  private final Patience patience;
  private final Set<String> wishing = new HashSet<>();
  private final Map<String, Integer> timedOut = new HashMap<>();

  /** Takes which of its table's games it is, from 1. */
  Match(Game game, List<Seat> seats, long seed, int number) {
    this.game = game;
    this.number = number;
    recording = new Recording(game, seats, seed);
    lineup = new Lineup(game.quiet(), seats);
    patience = new Patience(lineup, recording);
  }

  Lineup lineup() {
    return lineup;
  }

  Patience patience() {
    return patience;
  }

  /** Those who offer a draw, until the other moves; or who want a rematch. */
  Set<String> wishing() {
    return wishing;
  }

  /** By player, the round in which their time last ran out. */
  Map<String, Integer> timedOut() {
    return timedOut;
  }

  Recording recording() {
    return recording;
  }

  State state() {
    return recording.state();
  }

  List<Question> questions() {
    return state().isOver() ? List.of() : state().questions();
  }

  /** A name that no other question at this table has, and that is the same after a resume. */
  String idOf(Question question) {
    return (number > 1 ? "game" + number + "-" : "")
        + "%s-%s-%d-%d-%d"
            .formatted(
                question.getPlayer(),
                question.getKind(),
                state().round(),
                state().register(),
                answered.getOrDefault(List.of(question.getPlayer(), question.getKind()), 0));
  }

  Optional<Question> open(String id) {
    return questions().stream().filter(question -> idOf(question).equals(id)).findFirst();
  }

  List<Viewer.Moment> opening() {
    List<Viewer.Moment> moments = new ArrayList<>();
    goOn(game.beforeSetup(recording.seats().size(), recording.seed()), moments);
    return moments;
  }

  /** Makes a choice, or throws the reason why it cannot be made. */
  List<Viewer.Moment> choose(Choice choice) {
    State before = state();
    Step answer = Concession.step(before, choice).orElseGet(() -> game.answer(before, choice));
    answer
        .refusal()
        .ifPresent(
            why -> {
              throw new Refusal(why);
            });

    List<Viewer.Moment> moments =
        new ArrayList<>(List.of(new Viewer.Moment(before, answer, choice)));
    recording.remember(
        choice, new Step(goOn(answer.state(), moments), List.of(), Optional.empty()));
    wishing.removeIf(player -> state().isOver() || !player.equals(choice.player()));
    answered.merge(List.of(choice.player(), choice.kind()), 1, Integer::sum);
    return moments;
  }

  private State goOn(State from, List<Viewer.Moment> moments) {
    State state = from;
    while (!state.isOver() && state.questions().isEmpty()) {
      Step step = moments.size() < MOST_PHASES ? game.nextPhase(state) : game.proceed(state);
      moments.add(new Viewer.Moment(state, step, null));
      state = step.state();
    }
    return state;
  }
}
