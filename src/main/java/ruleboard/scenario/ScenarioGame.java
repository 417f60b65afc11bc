package ruleboard.scenario;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import ruleboard.facts.Event;
import ruleboard.facts.Options;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.game.Arrangement;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Ratings;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.game.Teams;
import ruleboard.text.Words;

/** A scenario's game as it goes: its state, what has happened, and the choices made in advance. */
public final class ScenarioGame {
  static final String RUNNING = "the game is running";
  static final String DRAW = "the game is a draw";
  static final String UNFINISHED = "the game has ended unfinished";

  /** Far more than any scenario needs, unless a rule asks again whatever the answer. */
  private static final int MOST_DEFAULTS = 20_000;

  private final Game game;
  private final List<List<Event>> steps = new ArrayList<>();
  private final List<Choice> planned = new ArrayList<>();
  private final List<Question> asked = new ArrayList<>();
  private State state;
  private int defaultsTaken;
  private boolean hasChoices;

  public ScenarioGame(Game game, State state) {
    this.game = game;
    this.state = state;
  }

  public Game game() {
    return game;
  }

  public State state() {
    return state;
  }

  /** Replaces the state by one that was arranged by hand. */
  public void set(State arranged) {
    state = arranged;
  }

  public List<Event> events() {
    return steps.stream().flatMap(List::stream).toList();
  }

  /** The events, a step of the game at a time. */
  List<List<Event>> steps() {
    return steps;
  }

  /** Goes on from a step of the game, or fails with the reason why it was refused. */
  public void take(Step step, String what) {
    if (step.isRefused()) {
      throw new StepFailure(what + " is refused: " + step.refusal().orElseThrow());
    }
    state = step.state();
    steps.add(step.events());
    asked.addAll(state.questions());
  }

  /** Remembers what a step fired and asked about one player, without going on from its state. */
  public void noteFor(String player, Step step) {
    steps.add(step.events().stream().filter(event -> event.players().contains(player)).toList());
    step.state().questionTo(player).ifPresent(asked::add);
  }

  /** Each player's points in a phase that runs on request. */
  private Map<String, Double> request(String phase) {
    if (!game.answers(phase)) {
      throw new StepFailure("this game has no rules in the phase " + phase);
    }
    List<Event> fired = new ArrayList<>();
    steps.add(fired);
    return Score.sums(state.players(), game.request(state, phase, fired::add));
  }

  Optional<Question> open(String player, String kind) {
    return find(state.questions(), player, kind);
  }

  /** The latest such question since {@link #forgetQuestions}. */
  public Optional<Question> asked(String player, String kind) {
    return find(asked, player, kind);
  }

  public void forgetQuestions() {
    asked.clear();
  }

  /** Makes a choice now if its question is open, or else when it is asked. */
  public void choose(Choice choice) {
    hasChoices = true;
    if (open(choice.player(), choice.kind()).isPresent()) {
      answer(choice);
    } else {
      planned.add(choice);
    }
  }

  /** Makes a choice that was made in advance, if its question is open, and tells whether it did. */
  public boolean answerAsPlanned() {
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
  public void advance() {
    if (state.questions().isEmpty()) {
      take(game.nextPhase(state), "the next phase");
    } else if (!answerAsPlanned()) {
      answerByDefault(state.questions().get(0));
    }
  }

  /** A choice that was never asked for would let a scenario pass without testing it. */
  public void checkChoicesWereUsed() {
    if (!planned.isEmpty()) {
      Choice choice = planned.get(0);
      throw StepFailure.about(
          choice.player(),
          "%s was to answer \"%s\" with \"%s\", but that was not asked before the scenario ended"
              .formatted(name(choice.player()), choice.kind(), String.join(", ", choice.picks())));
    }
  }

  /** A player of this game, as the game spells the name. */
  public String player(String typed) {
    return state.players().stream()
        .filter(typed::equals)
        .findFirst()
        .or(() -> state.players().stream().filter(typed::equalsIgnoreCase).findFirst())
        .orElseThrow(
            () ->
                new StepFailure(
                    "there is no %s; this game has %s"
                        .formatted(
                            game.terms().player().isEmpty() ? "player " + typed : name(typed),
                            state.players().stream().map(this::name).collect(joining(", ")))));
  }

  String name(String player) {
    return game.terms().nameOf(player);
  }

  /** How the game stands, in the words of the steps. */
  public String result() {
    return String.join(", and ", results(game, state));
  }

  /** The steps that say how a game stands: one for each winner. */
  public static List<String> results(Game game, State state) {
    if (!state.isOver()) {
      return List.of(RUNNING);
    }
    return switch (state.outcome().orElseThrow().result()) {
      case WON ->
          state.winners().stream().map(winner -> game.terms().nameOf(winner) + " has won").toList();
      case DRAW -> List.of(DRAW);
      case UNFINISHED -> List.of(UNFINISHED);
    };
  }

  /** Whether a step has made a choice, or has planned one. */
  public boolean hasChoices() {
    return hasChoices;
  }

  /** As {@link #take}, for a choice that a step made itself. */
  public void takeChoice(Step step, String what) {
    hasChoices = true;
    take(step, what);
  }

  /** Changes the facts by hand. */
  public void arrange(Consumer<Arrangement> change) {
    if (state.questions().stream().anyMatch(Question::isAtOnce)) {
      throw new StepFailure(
          "facts cannot be given in the middle of a phase; first answer "
              + state.questions().get(0));
    }
    Arrangement facts = new Arrangement(game, state);
    change.accept(facts);
    state = facts.state();
  }

  void expectResult(String expected) {
    StepFailure.expect("the result is another", expected, result());
  }

  public void expectWinner(String typed) {
    if (!state.winners().contains(player(typed))) {
      expectResult(name(player(typed)) + " has won");
    }
  }

  private void answer(Choice choice) {
    Question question = open(choice.player(), choice.kind()).orElseThrow();
    take(
        game.answer(state, Choice.of(question, rejoined(choice.picks(), question))),
        "%s's choice \"%s\"".formatted(name(choice.player()), String.join(", ", choice.picks())));
  }

  /** Steps split their picks at commas, but an option's name may hold one. Spaces do too. */
  private static List<String> rejoined(List<String> picks, Question question) {
    if (picks.size() == 1 && question.getCount() > 1) {
      return StepText.moves(picks.get(0));
    }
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

  public void expectGoal(String player, String square) {
    List<Event> fired = new ArrayList<>();
    steps.add(fired);
    String goals =
        game.request(state, Score.APPRAISAL, fired::add).stream()
            .filter(score -> score.getGoal() != null && score.getPlayer().equals(player(player)))
            .map(score -> String.valueOf(score.getGoal()))
            .distinct()
            .sorted()
            .collect(joining(" "));
    StepFailure.expect("the rules set another goal", square, goals);
  }

  public void expectAhead(String player) {

    Map<String, Double> worth = request(Score.APPRAISAL);
    String name = player(player);
    Teams teams = Teams.of(state);
    if (worth.entrySet().stream()
        .anyMatch(
            other ->
                !teams.areMates(other.getKey(), name)
                    && other.getValue() >= worth.getOrDefault(name, 0.0))) {
      throw new StepFailure("the rules do not take " + name + " to stand best: " + worth);
    }
  }

  void expectRating(String move, int points) {
    List<Event> fired = new ArrayList<>();
    steps.add(fired);
    game.rulebook().phasesInSearch().forEach(phase -> game.request(state, phase, fired::add));
    Options<?> rated =
        Ratings.of(game, state).orElseThrow(() -> new StepFailure("these rules rate no moves"));
    Object named = rated.named(move).orElseThrow(() -> new StepFailure(rated.whyNot(move)));
    StepFailure.expect(
        move + " has another rating",
        String.valueOf(points),
        String.valueOf(rated.ratings().getOrDefault(named, 0)));
  }

  public void expectScore(String player, double points) {

    String name = player(player);
    StepFailure.expect(
        name + " has another score",
        Words.exact(points),
        Words.exact(request(Score.POINTS).getOrDefault(name, 0.0)));
  }

  /** Takes the phase of the doubts or of the remarks. */
  void expectWords(String phase, String words) {
    List<Event> fired = new ArrayList<>();
    steps.add(fired);
    StepFailure.expect(
        "the rules have other " + (phase.equals(Score.REVIEW) ? "doubts" : "remarks"),
        words,
        inWords(game.request(state, phase, fired::add)));
  }

  /** Doubts or remarks, as a step gives them. */
  public static String inWords(List<Score> doubts) {
    return doubts.stream()
        .map(each -> (each.getPlayer().isEmpty() ? "" : each.getPlayer() + ": ") + each.getDoubt())
        .sorted()
        .collect(joining("; "));
  }
}
