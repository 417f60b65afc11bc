package ruleboard.scenario.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Fact;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.facts.cards.Cards;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.scenario.KitSteps;
import ruleboard.scenario.ScenarioGame;
import ruleboard.scenario.Script;
import ruleboard.text.Words;

/** One game under two sets of rules, which is followed until a step could tell them apart. */
final class Parting implements ShortGames.Pursuit {
  private final Game real;
  private final Game other;
  private final boolean minds;
  private @Nullable State state;
  private @Nullable State twin;
  private boolean isFound;

  /** The steps that hold for the real game alone, beyond those that every export ends with. */
  private List<String> checks = List.of();

  /** Takes whether the rules may differ in phases that run on request. */
  Parting(Game real, Game other, boolean differOnRequest, int players, long seed) {
    this.real = real;
    this.other = other;
    minds = differOnRequest;
    take(() -> real.start(players, seed), () -> other.start(players, seed), true);
  }

  List<String> checks() {
    return checks;
  }

  @Override
  public boolean isFound() {
    return isFound;
  }

  @Override
  public Optional<State> state() {
    return Optional.ofNullable(state);
  }

  @Override
  public void make(Choice choice) {
    take(
        () -> real.choose(requireNonNull(state), choice),
        () -> other.choose(requireNonNull(twin), choice),
        false);
  }

  private void take(Supplier<Step> inReal, Supplier<Step> inOther, boolean isFirst) {
    State own = attempt(inReal);
    State its = own == null ? null : attempt(inOther);
    state = own;
    twin = its;
    if (own == null || its == null) {
      isFound = own != null;
      return;
    }
    checks = new ArrayList<>();
    if (minds) {
      addRequests(own, its, isFirst);
    }
    if (!digest(own).equals(digest(its))) {
      checks.addAll(KitSteps.of(real.kit()).differences(real, own, its));
      addSights(own, its);
      isFound = !shown(own).equals(shown(its));
    }
    isFound |= !checks.isEmpty();
  }

  private static @Nullable State attempt(Supplier<Step> next) {
    try {
      Step step = next.get();
      return step.isRefused() ? null : step.state();
    } catch (RuleFaultException fault) {
      return null;
    }
  }

  /** Quick, and different wherever a step could tell. The values themselves belong to one game. */
  private static Object digest(State state) {
    return List.of(state.fingerprint(), state.positionKey().hashCode(), state.outcome());
  }

  private Object shown(State state) {
    return List.of(
        KitSteps.of(real.kit()).shown(real, state),
        state.listedFacts().stream().map(Fact::toString).sorted().toList(),
        ScenarioGame.results(real, state),
        state.questions().stream()
            .map(
                question ->
                    List.of(
                        question.getPlayer(),
                        question.getKind(),
                        question.getCount(),
                        Set.copyOf(question.optionNames())))
            .collect(toSet()));
  }

  private void addRequests(State own, State its, boolean isFirst) {
    Map<String, Double> scores = real.scores(own);
    Optional<Map<String, Double>> others = asked(() -> other.scores(its));
    scores.forEach(
        (player, points) -> {
          if (!others.map(all -> all.get(player)).equals(Optional.of(points))) {
            checks.add(player + " has a score of " + Words.exact(points));
          }
        });
    if (isFirst) {
      addWords(Score.REVIEW, "the rules warn the designer ", own, its);
    }
    addWords(Score.REMARKS, "the rules remark ", own, its);
  }

  private void addWords(String phase, String step, State own, State its) {
    String words = ScenarioGame.inWords(real.request(own, phase, null));
    if (!Optional.of(words)
        .equals(asked(() -> ScenarioGame.inWords(other.request(its, phase, null))))) {
      checks.add(step + Script.quoted(words));
    }
  }

  private static <T> Optional<T> asked(Supplier<T> request) {
    try {
      return Optional.of(request.get());
    } catch (RuleFaultException fault) {
      return Optional.empty();
    }
  }

  private void addSights(State own, State its) {
    for (String player : real.hidesCards() ? own.players() : List.<String>of()) {
      Set<String> seen = cardsSeen(own, player);
      Set<String> seenThere = cardsSeen(its, player);
      Stream.concat(seen.stream(), seenThere.stream())
          .filter(card -> seen.contains(card) != seenThere.contains(card))
          .findFirst()
          .filter(card -> shown(own).equals(shown(its)))
          .ifPresent(
              card ->
                  checks.add(
                      "%s %s see the card %s"
                          .formatted(
                              player,
                              seen.contains(card) ? "can" : "cannot",
                              Script.quoted(card))));
    }
  }

  private static Set<String> cardsSeen(State state, String player) {
    return state
        .viewOf(player)
        .builtIn(Cards.class)
        .flatMap(cards -> cards.fields().values().stream())
        .flatMap(pile -> ((List<?>) pile).stream())
        .map(String::valueOf)
        .filter(name -> !name.equals("?"))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
