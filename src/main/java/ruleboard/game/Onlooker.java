package ruleboard.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.facts.Question;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.rules.state.PlayerView;

/**
 * The one filter between a game and a screen. The terminal, the studio and the host show nothing of
 * a game but what they get from here, and a player's own question.
 */
public final class Onlooker {
  /** The name of no player, whose view is what everyone may know. */
  public static final String NOBODY = "";

  /** The kind of question that is answered in the open, whatever the game hides. */
  static final String MOVE = "move";

  private final Game game;
  private final List<String> people;

  /** Whose view this is, or null if nothing is hidden. */
  private final @Nullable String viewer;

  private final List<Event> held = new ArrayList<>();
  private List<Event> earlier = List.of();

  /** The firings that have offered moves since the last was made. */
  private List<Event> offers = List.of();

  private @Nullable Choice heldChoice;

  /** Where the part began that is held back. */
  private @Nullable State from;

  private @Nullable State latest;
  private boolean phaseIsTold;
  private int choices;

  private Onlooker(Game game, List<String> people, @Nullable String viewer) {
    this.game = game;
    this.people = people;
    this.viewer = viewer;
  }

  /** A player at a screen of their own, or with {@link #NOBODY} a watcher. */
  public static Onlooker of(Game game, String player) {
    return new Onlooker(game, List.of(player), player);
  }

  /** A screen that some players share. If no person plays, it has nothing to hide. */
  public static Onlooker sharedBy(Game game, List<String> people) {
    return new Onlooker(
        game, people, people.isEmpty() ? null : people.size() == 1 ? people.get(0) : NOBODY);
  }

  /** An onlooker who has seen the same, to follow another way for the game to go. */
  public Onlooker copy() {
    Onlooker copy = new Onlooker(game, people, viewer);
    copy.held.addAll(held);
    copy.earlier = earlier;
    copy.offers = offers;
    copy.heldChoice = heldChoice;
    copy.from = from;
    copy.latest = latest;
    copy.phaseIsTold = phaseIsTold;
    copy.choices = choices;
    return copy;
  }

  /** Whether others must not see a question, or its answer. */
  public static boolean isSecret(Game game, State state, Question question) {
    return game.hidesFacts()
        || game.isSealed(question, state)
        || Notation.of(game).offersCards(question);
  }

  /**
   * Takes the game's next step, and gives what there is to tell. That someone else was asked can
   * itself tell of a hidden fact, so a phase is not cut in two where that happens.
   */
  public List<Sight> see(State before, @Nullable Choice choice, Step step) {
    List<Sight> sights = new ArrayList<>();
    Optional<Choice> heard = Optional.ofNullable(choice).flatMap(made -> heard(before, made));
    if (heard.isPresent()) {
      if (hasNews()) {
        sights.add(tell(before));
      }
      heldChoice = heard.get();
      choices++;
    }
    from = from == null ? before : from;
    held.addAll(step.events());
    State after = step.state();
    boolean waits = !after.isOver() && !after.questions().isEmpty();
    boolean waitsForOthers =
        waits && after.questions().stream().map(Question::getPlayer).noneMatch(people::contains);
    if (hidesQuestions() && waitsForOthers && after.isMidway()) {
      latest = latest == null ? before : latest;
      return sights;
    }
    if (!hidesQuestions() || hasNews() || after.isOver() || !(phaseIsTold || waitsForOthers)) {
      sights.add(tell(after));
    }
    held.clear();
    from = null;
    latest = after;
    phaseIsTold &= waits;
    earlier = after.isMidway() ? earlier : List.of();
    return sights;
  }

  /** How the game stands, as far as it has been told. */
  public State state() {
    return viewOf(requireNonNull(latest));
  }

  /** The players' points in that state; none if a secret goes into them. */
  public Map<String, Double> scores() {
    return scoresIn(requireNonNull(latest));
  }

  /** Who is known to have a question open. */
  public List<String> awaited(State whole) {
    return hidesQuestions()
        ? List.of()
        : whole.questions().stream().map(Question::getPlayer).distinct().toList();
  }

  private Optional<Choice> heard(State before, Choice choice) {
    boolean isOpenMove =
        choice.kind().equals(MOVE)
            && before.questions().stream()
                .noneMatch(asked -> choice.answers(asked) && game.isSealed(asked, before));
    if (viewer == null
        || viewer.equals(choice.player())
        || isOpenMove
        || Concession.in(choice).isPresent()) {
      return Optional.of(choice);
    }
    if (hidesQuestions() && !people.contains(choice.player())) {
      return Optional.empty();
    }
    boolean isSealed =
        before.questions().stream()
            .anyMatch(asked -> choice.answers(asked) && isSecret(game, before, asked));
    return Optional.of(isSealed ? new Choice(choice.player(), choice.kind(), List.of()) : choice);
  }

  private Sight tell(State after) {
    List<Event> events = seenEvents();
    Sight sight =
        new Sight(
            viewOf(requireNonNull(from)),
            heldChoice,
            choices,
            earlier,
            events,
            viewOf(after),
            after.isOver() ? scoresIn(after) : Map.of(),
            offerOf(heldChoice),
            remarksOn(after));
    offers =
        Stream.concat(
                heldChoice != null && heldChoice.kind().equals(MOVE)
                    ? Stream.empty()
                    : offers.stream(),
                events.stream().filter(event -> offered(event).findAny().isPresent()))
            .toList();
    earlier = Stream.concat(earlier.stream(), events.stream()).toList();
    held.clear();
    heldChoice = null;
    from = null;
    phaseIsTold = true;
    return sight;
  }

  private Optional<Rule> offerOf(@Nullable Choice choice) {
    return choice == null || !choice.kind().equals(MOVE)
        ? Optional.empty()
        : offers.stream()
            .filter(event -> offered(event).anyMatch(choice.picks()::contains))
            .map(Event::rule)
            .findFirst();
  }

  private static Stream<String> offered(Event event) {
    return event.changes().stream()
        .filter(
            change -> change.field().equals(Change.NOTE) && change.after().equals(Change.OFFERED))
        .flatMap(change -> Stream.of(change.subject().split(" ")));
  }

  /** Only where the game waits or has ended, and none if a secret goes into them. */
  private List<Score> remarksOn(State whole) {
    boolean isSecret =
        viewer != null
            && (game.hidesCards()
                || whole.rules().secrets().areReadIn(Score.REMARKS, whole.snapshot().facts()));
    return !game.answers(Score.REMARKS)
            || isSecret
            || whole.isMidway()
            || (whole.questions().isEmpty() && !whole.isOver())
        ? List.of()
        : game.request(whole, Score.REMARKS, null);
  }

  private boolean hasNews() {
    return heldChoice != null || !seenEvents().isEmpty();
  }

  private List<Event> seenEvents() {
    return seenOf(held);
  }

  /** What may be told of the firings of a step. */
  public List<Event> seenOf(List<Event> events) {
    if (viewer == null) {
      return List.copyOf(events);
    }
    String player = viewer;
    return game.hidesFacts()
        ? SeenEvents.of(events, player)
        : events.stream()
            .flatMap(
                event ->
                    event.changes().isEmpty() ? Stream.of(event) : event.viewOf(player).stream())
            .toList();
  }

  private State viewOf(State whole) {
    return viewer == null
        ? whole
        : whole.with(PlayerView.toShow(game.compiled().schema(), whole.snapshot(), viewer));
  }

  private Map<String, Double> scoresIn(State whole) {
    boolean areSecret =
        viewer != null && whole.rules().secrets().areReadIn(Score.POINTS, whole.snapshot().facts());
    if (areSecret || viewer == null || !game.hidesCards()) {
      return areSecret ? Map.of() : game.scores(whole);
    }
    try {
      return game.scores(viewOf(whole));
    } catch (RuleFaultException readsHiddenCard) {
      return Map.of();
    }
  }

  private boolean hidesQuestions() {
    return viewer != null && game.hidesFacts();
  }
}
