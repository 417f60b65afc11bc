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
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.pack.Model;

/** A game in progress that remembers its choices, for saving and replaying. */
public final class Recording {
  /**
   * The first point at which a replay went otherwise than the transcript says.
   *
   * @param entry the index of the choice that led to it, or -1 for the start
   */
  public record Difference(int entry, String description) {}

  private final Game game;
  private final List<Seat> seats;
  private final long seed;
  private final Step start;
  private final Map<String, String> afterSetup;
  private final List<Transcript.Entry> entries = new ArrayList<>();
  private State state;

  public Recording(Game game, List<Seat> seats, long seed) {
    this.game = game;
    this.seats = List.copyOf(seats);
    this.seed = seed;
    State before = game.beforeSetup(seats.size(), seed);
    start = game.proceed(before);
    state = start.state();
    afterSetup = Standing.changes(before, state);
  }

  public Game game() {
    return game;
  }

  public List<Seat> seats() {
    return seats;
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
    return new Transcript(seats, seed, afterSetup, List.copyOf(entries));
  }

  /** Makes a choice, and remembers it unless it is refused or a rule fails. */
  public Step choose(Choice choice) {
    Step step = game.choose(state, choice);
    if (!step.isRefused()) {
      entries.add(new Transcript.Entry(choice, Standing.changes(state, step.state())));
      state = step.state();
    }
    return step;
  }

  /** Makes a transcript's choices in a new recording, as far as the first difference. */
  public Optional<Difference> follow(Transcript saved, BiConsumer<Choice, Step> onStep) {
    Optional<String> differs =
        compare(saved.start(), afterSetup, game.beforeSetup(seats.size(), seed));
    if (differs.isPresent()) {
      return Optional.of(new Difference(-1, "at the start, " + differs.get()));
    }
    for (int index = 0; index < saved.entries().size(); index++) {
      Choice choice = saved.entries().get(index).choice();
      State before = state;
      String when = (game.model() == Model.MARKS ? "in move " : "in round ") + before.round();
      Step step = choose(choice);
      if (step.isRefused()) {
        String refused =
            "%s, the choice \"%s\" is now refused: %s"
                .formatted(when, choice, step.refusal().orElseThrow());
        return Optional.of(new Difference(index, refused));
      }
      onStep.accept(choice, step);
      differs = compare(saved.entries().get(index).then(), entries.get(index).then(), before);
      if (differs.isPresent()) {
        return Optional.of(new Difference(index, when + ", " + differs.get()));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> compare(
      Map<String, String> saved, Map<String, String> now, State before) {
    if (saved.equals(now)) {
      return Optional.empty();
    }
    Map<String, String> unchanged = Standing.of(before);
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
}
