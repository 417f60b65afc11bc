package ruleboard.story;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.facts.Outcome;
import ruleboard.facts.RuleUsage;
import ruleboard.game.Choice;
import ruleboard.game.Concession;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.seam.Terms;
import ruleboard.text.Words;

/**
 * Tells what happened and why, from the events alone, and so under any rules. The rule that carries
 * something out is often the same whatever began it, so each effect is traced back through the
 * intention that it used up.
 */
public final class Narrator {
  private static final String MOVE = "move";

  private final Game game;
  private final Terms terms;
  private final Phrasebook phrasebook;

  public Narrator(Game game) {
    this.game = game;
    terms = game.terms();
    phrasebook = game.kit().port(Phrasebook.class, Phrasebook.GENERAL);
  }

  /** A happening for each event. */
  public List<Happening> tell(List<Event> events) {
    List<List<Effect>> ofKit = phrasebook.effects(events);
    Map<List<Object>, List<Integer>> intentions = new HashMap<>();
    Set<Integer> announced = new HashSet<>();
    List<Happening> told = new ArrayList<>();
    for (Event event : events) {
      List<Effect> effects = new ArrayList<>(new FactEffects(terms).ofCards(event));
      effects.addAll(ofKit.get(told.size()));
      effects.addAll(new FactEffects(terms).of(event));
      List<Integer> direct = causes(event, events, intentions);
      // One intention may only have been turned, unseen, into another, as a shot is into damage.
      List<Integer> earlier = direct.isEmpty() ? List.of() : told.get(direct.get(0)).because();
      boolean isRelayed = !earlier.isEmpty() && earlier.stream().noneMatch(announced::contains);
      if (!effects.isEmpty()) {
        announced.add(told.size());
        announced.addAll(direct);
      }
      List<Integer> because =
          isRelayed ? Stream.concat(earlier.stream(), direct.stream()).toList() : direct;
      List<Integer> deciding = isRelayed && direct.size() == 1 ? earlier : direct;
      // A rule of no phase only carries out what another decided, unless it stops that.
      boolean carriesOut =
          event.rule().phase() == null
              && effects.stream().noneMatch(effect -> effect.kind() == Effect.Kind.STOP);
      remember(event, told.size(), intentions);
      told.add(
          new Happening(
              event,
              effects,
              because,
              carriesOut && !deciding.isEmpty() ? deciding.get(deciding.size() - 1) : told.size()));
    }
    return told;
  }

  /** The events of a step in sentences, without the reasons. */
  public List<Passage> passages(List<Event> events) {
    return Passage.allOf(
        tell(events),
        event ->
            phrasebook.isToldByChoice()
                ? ""
                : Words.capital(terms.moment(event.round(), event.register()))
                    + (event.register() > 0 ? "" : ", " + event.phase()));
  }

  /** A choice as those who watch learn of it, if they do. */
  public Optional<String> tell(Choice choice, int round) {
    if (Concession.in(choice).isPresent()) {
      return Optional.of(round + ". " + terms.nameOf(choice.player()) + " " + choice.kind());
    }
    String picks = String.join(", ", choice.picks());
    String deed = picks.equals("pass") ? "passes" : "plays " + picks;
    if (!choice.kind().equals(MOVE)) {
      deed = picks.isEmpty() ? "makes a choice" : "chooses " + picks + " (" + choice.kind() + ")";
    }
    return phrasebook.isToldByChoice()
        ? Optional.of(round + ". " + terms.nameOf(choice.player()) + " " + deed)
        : Optional.empty();
  }

  /** How a game stands, in a sentence. */
  public String ending(State state) {
    String length = Words.count(state.turns(), terms.turn());
    Outcome outcome = state.outcome().orElse(Outcome.unfinished());
    boolean oneIsAsked =
        phrasebook.isToldByChoice() && state.questions().size() == 1 && !state.isOver();
    String next =
        oneIsAsked
            ? "; it is " + terms.nameOf(state.questions().get(0).getPlayer()) + "'s turn"
            : "";
    List<String> winners =
        IntStream.range(0, outcome.winners().size())
            .mapToObj(
                at ->
                    at == 0
                        ? terms.titleOf(outcome.winners().get(at))
                        : terms.nameOf(outcome.winners().get(at)))
            .toList();
    return switch (outcome.result()) {
      case WON -> Words.and(winners) + " won after " + length + ".";
      case DRAW -> "The game is a draw after " + length + ".";
      case UNFINISHED -> "The game is unfinished after " + length + next + ".";
    };
  }

  /** Whoever made this event's intentions, and rules from other files that changed them since. */
  private static List<Integer> causes(
      Event event, List<Event> events, Map<List<Object>, List<Integer>> intentions) {
    SortedSet<Integer> causes = new TreeSet<>();
    for (Change change : event.changes()) {
      List<Integer> life =
          change.field().equals(Change.NEW)
              ? List.of()
              : intentions.getOrDefault(identity(change), List.of());
      for (int earlier : life) {
        if (earlier == life.get(0)
            || !events
                .get(earlier)
                .rule()
                .location()
                .file()
                .equals(event.rule().location().file())) {
          causes.add(earlier);
        }
      }
    }
    return List.copyOf(causes);
  }

  private static void remember(
      Event event, int index, Map<List<Object>, List<Integer>> intentions) {
    for (Change change : event.changes()) {
      if (change.field().equals(Change.GONE)) {
        intentions.remove(identity(change));
      } else if (change.field().equals(Change.NEW) && !change.lasting()) {
        intentions.put(identity(change), new ArrayList<>(List.of(index)));
      } else {
        Optional.ofNullable(intentions.get(identity(change))).ifPresent(steps -> steps.add(index));
      }
    }
  }

  private static List<Object> identity(Change change) {
    return List.of(change.detail().type(), change.detail().serial());
  }

  /**
   * For each event, the earlier ones that made the intentions which its rule matched. One that
   * matched none follows from the last change to what its condition reads, as a fall does from the
   * step onto the pit.
   */
  public List<List<Integer>> sources(List<Event> events) {
    Map<Integer, Integer> makers = new HashMap<>();
    List<List<Integer>> sources = new ArrayList<>();
    for (Event event : events) {
      int index = sources.size();
      List<Integer> made =
          event.match().serials().stream().map(makers::get).filter(Objects::nonNull).toList();
      sources.add(made.isEmpty() ? trigger(event, events.subList(0, index)) : made);
      event.changes().stream()
          .filter(change -> change.field().equals(Change.NEW) && !change.lasting())
          .forEach(change -> makers.put(change.detail().serial(), index));
    }
    return sources;
  }

  private List<Integer> trigger(Event event, List<Event> earlier) {
    List<String> read =
        game.usages().stream()
            .filter(usage -> usage.rule().name().equals(event.rule().name()))
            .findFirst()
            .map(RuleUsage::condition)
            .orElse(List.of());
    for (int index = earlier.size() - 1; index >= 0; index--) {
      Event other = earlier.get(index);
      if (!other.rule().name().equals(event.rule().name())
          && other.changes().stream()
              .anyMatch(
                  change ->
                      change.lasting()
                          && event.match().serials().contains(change.detail().serial())
                          && read.contains(change.field()))) {
        return List.of(index);
      }
    }
    return List.of();
  }
}
