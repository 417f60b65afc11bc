package ruleboard.scenario;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import ruleboard.facts.Event;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.pack.Model;

/** A scenario's game as it goes: its state, what has happened, and the choices made in advance. */
public final class ScenarioGame {
  static final String RUNNING = "the game is running";
  static final String DRAW = "the game is a draw";
  static final String UNFINISHED = "the game has ended unfinished";

  /** Far more than any scenario needs, unless a rule asks again whatever the answer. */
  private static final int MOST_DEFAULTS = 20_000;

  private final Game game;
  private final List<Event> events = new ArrayList<>();
  private final List<Choice> planned = new ArrayList<>();
  private final List<Question> asked = new ArrayList<>();
  private State state;
  private int defaultsTaken;

  ScenarioGame(Game game, State state) {
    this.game = game;
    this.state = state;
  }

  Game game() {
    return game;
  }

  public State state() {
    return state;
  }

  /** Replaces the state by one that was arranged by hand. */
  void set(State arranged) {
    state = arranged;
  }

  public List<Event> events() {
    return events;
  }

  /** Goes on from a step of the game, or fails with the reason why it was refused. */
  void take(Step step, String what) {
    if (step.isRefused()) {
      throw new StepFailure(what + " is refused: " + step.refusal().orElseThrow());
    }
    state = step.state();
    events.addAll(step.events());
    asked.addAll(state.questions());
  }

  /** Remembers what a step fired and asked about one player, without going on from its state. */
  void noteFor(String player, Step step) {
    step.events().stream().filter(event -> event.players().contains(player)).forEach(events::add);
    step.state().questionTo(player).ifPresent(asked::add);
  }

  Optional<Question> open(String player, String kind) {
    return find(state.questions(), player, kind);
  }

  /** The latest such question since {@link #forgetQuestions}. */
  Optional<Question> asked(String player, String kind) {
    return find(asked, player, kind);
  }

  void forgetQuestions() {
    asked.clear();
  }

  /** Makes a choice now if its question is open, or else when it is asked. */
  void choose(Choice choice) {
    if (open(choice.player(), choice.kind()).isPresent()) {
      answer(choice);
    } else {
      planned.add(choice);
    }
  }

  /** Makes a choice that was made in advance, if its question is open, and tells whether it did. */
  boolean answerAsPlanned() {
    for (Choice choice : planned) {
      if (open(choice.player(), choice.kind()).isPresent()) {
        planned.remove(choice);
        answer(choice);
        return true;
      }
    }
    return false;
  }

  private void answerByDefault(Question question) {
    if (++defaultsTaken > MOST_DEFAULTS) {
      throw new StepFailure("the rules never stop asking; the latest is " + question);
    }
    if (question.getDefaults() == null) {
      throw new StepFailure(
          "%s must answer \"%s\", which has no default; first say: %s answers \"%s\" with \"%s\""
              .formatted(
                  name(question.getPlayer()),
                  question.getKind(),
                  name(question.getPlayer()),
                  question.getKind(),
                  String.join(", ", question.optionNames().subList(0, question.getCount()))));
    }
    answer(Choice.of(question));
  }

  /** Answers one open question, or else runs the next phase. */
  void advance() {
    if (state.questions().isEmpty()) {
      take(game.nextPhase(state), "the next phase");
    } else if (!answerAsPlanned()) {
      answerByDefault(state.questions().get(0));
    }
  }

  /** A choice that was never asked for would let a scenario pass without testing it. */
  void checkChoicesWereUsed() {
    if (!planned.isEmpty()) {
      Choice choice = planned.get(0);
      throw StepFailure.about(
          choice.player(),
          "%s was to answer \"%s\" with \"%s\", but that was not asked before the scenario ended"
              .formatted(name(choice.player()), choice.kind(), String.join(", ", choice.picks())));
    }
  }

  /** A player of this game, as the game spells the name. */
  String player(String typed) {
    return state.players().stream()
        .filter(typed::equals)
        .findFirst()
        .or(() -> state.players().stream().filter(typed::equalsIgnoreCase).findFirst())
        .orElseThrow(
            () ->
                new StepFailure(
                    "there is no %s; this game has %s"
                        .formatted(
                            game.model() == Model.ROBOTS ? name(typed) : "player " + typed,
                            state.players().stream().map(this::name).collect(joining(", ")))));
  }

  String name(String player) {
    return game.model() == Model.ROBOTS ? "robot " + player : player;
  }

  /** How the game stands, in the words of the steps. */
  public String result() {
    if (!state.isOver()) {
      return RUNNING;
    }
    Outcome outcome = state.outcome().orElseThrow();
    return switch (outcome.result()) {
      case WON -> name(requireNonNull(outcome.winner())) + " has won";
      case DRAW -> DRAW;
      case UNFINISHED -> UNFINISHED;
    };
  }

  void expectResult(String expected) {
    StepFailure.expect("the result is another", expected, result());
  }

  void expectWinner(String typed) {
    expectResult(name(player(typed)) + " has won");
  }

  private void answer(Choice choice) {
    Question question = open(choice.player(), choice.kind()).orElseThrow();
    take(
        game.answer(state, Choice.of(question, rejoined(choice.picks(), question))),
        "%s's choice \"%s\"".formatted(name(choice.player()), String.join(", ", choice.picks())));
  }

  /** Steps split their picks at commas, but an option's name may hold one. */
  private static List<String> rejoined(List<String> picks, Question question) {
    List<String> whole = new ArrayList<>(picks);
    for (String option : question.optionNames()) {
      List<String> parts = StepText.list(option);
      int start = parts.size() > 1 ? Collections.indexOfSubList(whole, parts) : -1;
      if (start >= 0 && whole.size() > question.getCount()) {
        whole.subList(start, start + parts.size()).clear();
        whole.add(start, option);
      }
    }
    return whole;
  }

  private static Optional<Question> find(List<Question> questions, String player, String kind) {
    return questions.stream()
        .filter(question -> question.getPlayer().equals(player) && question.getKind().equals(kind))
        .reduce((earlier, later) -> later);
  }
}
