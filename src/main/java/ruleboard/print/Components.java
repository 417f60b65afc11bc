package ruleboard.print;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ruleboard.bots.Lineup;
import ruleboard.facts.Question;
import ruleboard.facts.cards.Card;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.cards.ShownPile;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.pack.PileSpec;
import ruleboard.picture.Loose;
import ruleboard.picture.Painter;
import ruleboard.picture.TokenArt;

/**
 * What a box of a game must hold. Only its rules know that, so it is set up, and played a few times
 * at random.
 *
 * @param start the game as it is set up, for the most players
 * @param cards by the name on their backs
 * @param tokens with some to spare, the most of each that those games had at once
 */
record Components(
    State start,
    Map<String, List<ShownPile.Face>> cards,
    Map<Loose, Integer> tokens,
    Set<String> dice) {
  private static final int GAMES = 20;
  private static final int ONE_SPARE_IN = 20;
  private static final int CHOICES = 20_000;

  static Components of(Game loaded) {
    Game game = loaded.quiet().imagined().stoppingAtRolls();
    Painter painter = Painter.of(game.board());
    Lineup lineup = new Lineup(game, Collections.nCopies(game.maxPlayers(), Seat.RANDOM));
    State start = game.start(game.maxPlayers(), 1).state();
    Map<Loose, Integer> tokens = new LinkedHashMap<>();
    Set<String> dice = new TreeSet<>();
    List<Set<String>> mixed = new ArrayList<>();
    int left = CHOICES;
    for (int seed = 1; seed <= GAMES && left > 0; seed++) {
      State state = game.start(game.maxPlayers(), seed).state();
      for (int made = 0; left-- > 0; made++) {
        State now = state;
        Stream.concat(painter.loose(game.board(), now).stream(), TokenArt.looseIn(now.scene()))
            .collect(
                groupingBy(loose -> loose, LinkedHashMap::new, Collectors.summingInt(loose -> 1)))
            .forEach((loose, count) -> tokens.merge(loose, count, Math::max));
        noteMixing(now, game, mixed);
        if (now.isOver() || lineup.givesUp(now.round(), made)) {
          break;
        }
        Question question = now.questions().get(0);
        if (question.isRoll()) {
          dice.add(inWords(question));
        }
        state =
            game.choose(
                    now,
                    question.isRoll()
                        ? Choice.of(question)
                        : Choice.of(
                            question, lineup.pick(Seat.RANDOM, question, seed, made, () -> now)))
                .state();
      }
    }
    Map<String, List<ShownPile.Face>> cards = new LinkedHashMap<>(painter.cards(start));
    start
        .builtIn(Cards.class)
        .forEach(
            all ->
                piles(game)
                    .forEach(
                        pile ->
                            all.pile(pile).stream()
                                .sorted()
                                .forEach(
                                    card -> {
                                      String sets =
                                          mixed.stream()
                                              .filter(together -> together.contains(card.getSet()))
                                              .flatMap(Set::stream)
                                              .filter(set -> !set.isEmpty())
                                              .collect(joining(" and "));
                                      cards
                                          .computeIfAbsent(
                                              sets.isEmpty() ? pile : sets,
                                              unused -> new ArrayList<>())
                                          .add(ShownPile.Face.of(card, ""));
                                    })));
    Map<Loose, Integer> withSpares = new LinkedHashMap<>();
    tokens.keySet().stream()
        .sorted(Comparator.comparing(Loose::name))
        .forEach(
            loose ->
                withSpares.put(
                    loose, requireNonNull(tokens.get(loose)) * (ONE_SPARE_IN + 1) / ONE_SPARE_IN));
    return new Components(start, cards, withSpares, dice);
  }

  /** The sum of n dice has n ways to be one more than its least. */
  private static String inWords(Question roll) {
    int dice = roll.weights().size() > 1 ? roll.weights().get(1).intValue() : 1;
    List<String> sums = roll.optionNames();
    return "%s that %s %d to %d"
        .formatted(
            dice == 1 ? "a die" : dice + " dice",
            dice == 1 ? "shows" : "each show",
            Integer.parseInt(sums.get(0)) / dice,
            Integer.parseInt(sums.get(sums.size() - 1)) / dice);
  }

  /** Sets that ever lie in one pile need one back, or it would tell them apart. */
  private static void noteMixing(State state, Game game, List<Set<String>> mixed) {
    state
        .builtIn(Cards.class)
        .forEach(
            all ->
                piles(game)
                    .forEach(
                        pile -> {
                          Set<String> together =
                              all.pile(pile).stream()
                                  .map(Card::getSet)
                                  .collect(Collectors.toCollection(TreeSet::new));
                          mixed.removeIf(
                              other -> {
                                boolean meets = !Collections.disjoint(other, together);
                                together.addAll(meets ? other : Set.of());
                                return meets;
                              });
                          Stream.of(together).filter(sets -> !sets.isEmpty()).forEach(mixed::add);
                        }));
  }

  private static Stream<String> piles(Game game) {
    return game.rulebook().cards().piles().stream()
        .filter(pile -> pile.sides() == 0)
        .map(PileSpec::name);
  }
}
