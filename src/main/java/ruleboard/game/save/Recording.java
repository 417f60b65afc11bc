package ruleboard.game.save;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import ruleboard.game.Choice;
import ruleboard.game.Concession;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;

/** A game in progress that remembers its choices, for saving and replaying. */
public final class Recording {
  /**
   * The first point at which a replay went otherwise than the transcript says.
   *
   * @param entry the index of the choice that led to it, or -1 for the start
   */
  public record Difference(int entry, String description) {}

  private final Game game;
  private List<Seat> seats;
  private final long seed;
  private final Step start;
  private final Map<String, String> afterSetup;
  private final List<Transcript.Entry> entries = new ArrayList<>();
  private final SavedWords words;
  private final Standing standing;

  /** The earliest that can keep all that has happened. */
  private int format;

  private State state;

  public Recording(Game game, List<Seat> seats, long seed) {
    this.game = game;
    this.seats = List.copyOf(seats);
    this.seed = seed;
    State before = game.beforeSetup(seats.size(), seed);
    start = game.proceed(before);
    state = start.state();
    words = game.kit().port(SavedWords.class);
    standing = new Standing(words, SavedGame.FORMAT);
    afterSetup = standing.changes(before, state);
    format = Standing.formatFor(state);
  }

  public Game game() {
    return game;
  }

  public List<Seat> seats() {
    return seats;
  }

  /** Notes that a person has taken a player's seat. */
  public void seatPerson(String player) {
    List<Seat> now = new ArrayList<>(seats);
    now.set(Math.max(0, state.players().indexOf(player)), Seat.HUMAN);
    seats = List.copyOf(now);
  }

  public long seed() {
    return seed;
  }

  /** The step that set the game up. */
  public Step start() {
    return start;
  }

  public State state() {
    return state;
  }

  public List<Choice> choices() {
    return new AbstractList<>() {
      @Override
      public Choice get(int index) {
        return entries.get(index).choice();
      }

      @Override
      public int size() {
        return entries.size();
      }
    };
  }

  public Transcript transcript() {
    return new Transcript(format, seats, seed, afterSetup, List.copyOf(entries));
  }

  /** Makes a choice, and remembers it unless it is refused or a rule fails. */
  public Step choose(Choice choice) {
    return remember(choice, stepOf(choice));
  }

  /**
   * Takes a step that was made from the present state, by a choice and up to the next questions.
   */
  public Step remember(Choice choice, Step step) {
    if (!step.isRefused()) {
      entries.add(new Transcript.Entry(choice, standing.changes(state, step.state())));
      format =
          Math.max(
              format,
              Concession.in(choice).isPresent()
                  ? Standing.WITH_PILES
                  : Standing.formatFor(step.state()));
      state = step.state();
    }
    return step;
  }

  /** Makes a transcript's choices in a new recording, as far as the first difference. */
  public Optional<Difference> follow(Transcript saved, BiConsumer<Choice, Step> onStep) {
    Standing asSaved = new Standing(words, saved.format());
    Optional<String> differs =
        compare(asSaved, saved.start(), game.beforeSetup(seats.size(), seed), state);
    if (differs.isPresent()) {
      return Optional.of(new Difference(-1, "at the start, " + differs.get()));
    }
    for (int index = 0; index < saved.entries().size(); index++) {
      Choice choice = saved.entries().get(index).choice();
      State before = state;
      String when = "in " + game.terms().moment(before.round(), 0);
      Step step = remember(choice, asSaved(stepOf(choice), saved.entries(), index));
      if (step.isRefused()) {
        String refused =
            "%s, the choice \"%s\" is now refused: %s"
                .formatted(when, choice, step.refusal().orElseThrow());
        return Optional.of(new Difference(index, refused));
      }
      onStep.accept(choice, step);
      differs = compare(asSaved, saved.entries().get(index).then(), before, state);
      if (differs.isPresent()) {
        return Optional.of(new Difference(index, when + ", " + differs.get()));
      }
    }
    return Optional.empty();
  }

  /**
   * A saved game may show that the rules got an answer before the others were in. Then they do so
   * again.
   */
  private Step asSaved(Step step, List<Transcript.Entry> entries, int index) {
    State after = step.state();
    boolean wasOpened =
        !entries.get(index).then().isEmpty()
            || (index + 1 < entries.size()
                && after.questions().stream().noneMatch(entries.get(index + 1).choice()::answers));
    return !step.isRefused() && step.events().isEmpty() && after.hasSealedAnswers() && wasOpened
        ? game.unseal(after)
        : step;
  }

  private static Optional<String> compare(
      Standing standing, Map<String, String> saved, State before, State after) {
    Map<String, String> now = standing.changes(before, after);
    if (saved.equals(now)) {
      return Optional.empty();
    }
    Map<String, String> unchanged = standing.of(before);
    SortedSet<String> subjects = new TreeSet<>(saved.keySet());
    subjects.addAll(now.keySet());
    StringJoiner differences = new StringJoiner("; ");
    for (String subject : subjects) {
      String asBefore =
          unchanged.getOrDefault(subject, subject.equals("result") ? "still running" : "empty");
      String was = saved.getOrDefault(subject, asBefore);
      String is = now.getOrDefault(subject, asBefore);
      if (!was.equals(is)) {
        differences.add("%s was \"%s\" and is now \"%s\"".formatted(subject, was, is));
      }
    }
    return differences.length() == 0 ? Optional.empty() : Optional.of(differences.toString());
  }

  private Step stepOf(Choice choice) {
    return Concession.step(state, choice).orElseGet(() -> game.choose(state, choice));
  }
}
