package ruleboard.game.save;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.facts.Fact;
import ruleboard.facts.Outcome;
import ruleboard.facts.cards.Cards;
import ruleboard.game.State;

/** How a game stands, in the words that a saved game keeps after each choice. */
record Standing(SavedWords builtIn, int format) {
  /** The first format that keeps declared facts and shared wins. */
  static final int WITH_FACTS = 2;

  /** The first that keeps piles, and concessions. */
  static final int WITH_PILES = 3;

  /** The earliest format that can keep a state. */
  static int formatFor(State state) {
    if (state.builtIn(Cards.class).findAny().isPresent()) {
      return WITH_PILES;
    }
    return !state.listedFacts().isEmpty() || state.winners().size() > 1 ? WITH_FACTS : 1;
  }

  /** What differs between two states, as it is in the later one. */
  SortedMap<String, String> changes(State before, State after) {
    SortedMap<String, String> changes = changes(general(before), general(after));
    changes.putAll(builtIn.changes(before, after));
    return changes;
  }

  static SortedMap<String, String> changes(Map<String, String> was, Map<String, String> now) {
    SortedMap<String, String> changes = new TreeMap<>(now);
    was.keySet().forEach(subject -> changes.putIfAbsent(subject, "gone"));
    changes.entrySet().removeAll(was.entrySet());
    return changes;
  }

  Map<String, String> of(State state) {
    Map<String, String> words = general(state);
    words.putAll(builtIn.of(state));
    return words;
  }

  private Map<String, String> general(State state) {
    Map<String, String> words = new HashMap<>();
    state
        .builtIn(Cards.class)
        .filter(cards -> format >= WITH_PILES)
        .forEach(
            cards ->
                cards
                    .fields()
                    .forEach((pile, names) -> words.put("the pile " + pile, Fact.text(names))));
    if (format >= WITH_FACTS) {
      for (Fact fact : state.listedFacts()) {
        String fields =
            fact.fields().entrySet().stream()
                .map(field -> field.getKey() + " " + Fact.text(field.getValue()))
                .collect(joining(", "));

        words.put("the fact " + fact.id(), fields.isEmpty() ? "there" : fields.strip());
      }
    }
    state
        .outcome()
        .map(
            end -> format >= WITH_FACTS || end.winner() == null ? end : Outcome.wonBy(end.winner()))
        .ifPresent(end -> words.put("result", end.inWords()));
    return words;
  }
}
