package ruleboard.kits.robots.steps;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ruleboard.facts.Chance;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Deck;
import ruleboard.facts.robots.Pile;
import ruleboard.facts.robots.Robot;
import ruleboard.kits.robots.RobotArrangement;
import ruleboard.scenario.Language;
import ruleboard.scenario.StepFailure;

/**
 * Puts the cards that steps name into hands and registers. Each comes out of the deck, or is traded
 * for a card of the deck if the luck of the deal put it elsewhere, so no card is made or lost.
 */
final class Dealer {
  /** Cards that a step named in full, which stay where they are. */
  private final Set<Card> named = new HashSet<>();

  /** Cards that a step asked for by kind, which only another of that kind may replace. */
  private final Set<Card> byKind = new HashSet<>();

  /** Every card of a game, wherever it is. */
  static List<Card> allCards(List<Card> deck, List<Robot> robots) {
    List<Card> cards = new ArrayList<>(deck);
    for (Robot robot : robots) {
      cards.addAll(robot.getHand());
      cards.addAll(robot.getProgram().cards());
    }
    return cards;
  }

  static void checkExists(CardName name, List<Card> cards, Language language) {
    if (cards.stream().anyMatch(name::fits)) {
      return;
    }
    List<String> priorities =
        cards.stream()
            .filter(new CardName(name.kind(), null)::fits)
            .sorted()
            .map(card -> Integer.toString(card.priority()))
            .toList();
    String hint =
        priorities.isEmpty()
            ? language.hint(
                language.say(name.kind()), cards.stream().map(Card::kind).distinct().toList())
            : "; those of its kind have the priorities " + String.join(", ", priorities);
    throw new StepFailure("there is no card \"" + language.say(name.toString()) + "\"" + hint);
  }

  /** Frees the cards that have gone back to the deck. */
  void release(List<Card> deck) {
    deck.forEach(named::remove);
    deck.forEach(byKind::remove);
  }

  void giveHand(RobotArrangement facts, Robot robot, List<CardName> names, Language language) {
    returnHand(facts, robot);
    for (CardName name : inFullFirst(names)) {
      Card card = take(facts, name, language);
      robot.setHand(robot.getHand().plus(List.of(card)));
    }
  }

  /** Gives a robot that many cards of no particular kind. */
  void giveHand(RobotArrangement facts, Robot robot, int count, Chance chance) {
    returnHand(facts, robot);
    Deck deck = deck(facts);
    if (count > deck.getCards().size()) {
      throw new StepFailure(
          "the deck has only %d cards left, not %d".formatted(deck.getCards().size(), count));
    }
    robot.setHand(deck.getCards().draw(count, chance));
    deck.setCards(deck.getCards().minus(robot.getHand()));
  }

  /** Fills those registers whose cards are named in full, or else the others. */
  void fill(
      RobotArrangement facts,
      Robot robot,
      List<CardName> program,
      boolean inFull,
      Language language) {
    for (int register = 1; register <= program.size(); register++) {
      CardName name = program.get(register - 1);
      if (!name.isEmpty() && inFull == (name.priority() != null)) {
        Card card = take(facts, name, language);
        robot.setProgram(robot.getProgram().with(register, card));
      }
    }
  }

  /** Returns the cards of a robot's first registers to the deck. */
  void clear(RobotArrangement facts, Robot robot, int registers) {
    giveBack(facts, robot.getProgram().cardsInFirst(registers));
    robot.setProgram(robot.getProgram().withoutFirst(registers));
  }

  private void returnHand(RobotArrangement facts, Robot robot) {
    giveBack(facts, robot.getHand());
    robot.setHand(Pile.EMPTY);
  }

  private void giveBack(RobotArrangement facts, List<Card> cards) {
    if (!cards.isEmpty()) {
      deck(facts).setCards(deck(facts).getCards().plus(cards));
      release(cards);
    }
  }

  private Card take(RobotArrangement facts, CardName name, Language language) {
    Deck deck = deck(facts);
    List<Card> all = allCards(deck.getCards(), facts.robots());
    checkExists(name, all, language);
    boolean inFull = name.priority() != null;
    // The deck's come first, and its highest, so that cards of one kind play in the order given.
    List<Card> candidates = new ArrayList<>(all);
    Collections.reverse(candidates.subList(0, deck.getCards().size()));
    Card card =
        candidates.stream()
            .filter(name::fits)
            .filter(
                free ->
                    deck.getCards().contains(free)
                        || (!named.contains(free) && (inFull || !byKind.contains(free))))
            .findFirst()
            .orElseThrow(() -> usedUp(name, language));
    if (!deck.getCards().contains(card)) {
      tradeForAnother(facts, card, language);
    }
    deck.setCards(deck.getCards().minus(List.of(card)));
    (inFull ? named : byKind).add(card);
    return card;
  }

  /** Brings a card back to the deck, and gives its holder another in its place. */
  private void tradeForAnother(RobotArrangement facts, Card card, Language language) {
    Deck deck = deck(facts);
    CardName sameKind = new CardName(card.kind(), null);
    boolean kindMatters = byKind.remove(card);
    Card other =
        deck.getCards().stream()
            .filter(sameKind::fits)
            .findFirst()
            .or(() -> deck.getCards().stream().filter(any -> !kindMatters).findFirst())
            .orElseThrow(() -> usedUp(sameKind, language));
    if (kindMatters) {
      byKind.add(other);
    }
    deck.setCards(deck.getCards().minus(List.of(other)).plus(List.of(card)));
    for (Robot robot : facts.robots()) {
      int register = Column.registers(robot.getProgram()).indexOf(Optional.of(card)) + 1;
      if (robot.getHand().contains(card)) {
        robot.setHand(robot.getHand().minus(List.of(card)).plus(List.of(other)));
        return;
      } else if (register > 0) {
        robot.setProgram(robot.getProgram().with(register, other));
        return;
      }
    }
  }

  private static StepFailure usedUp(CardName name, Language language) {
    String message =
        name.priority() == null
            ? "all the \"%s\" cards are in use"
            : "the card \"%s\" is used twice";
    return new StepFailure(message.formatted(language.say(name.toString())));
  }

  private static List<CardName> inFullFirst(List<CardName> names) {
    return names.stream().sorted(Comparator.comparing(name -> name.priority() == null)).toList();
  }

  private static Deck deck(RobotArrangement facts) {
    return facts
        .deck()
        .orElseThrow(() -> new StepFailure("these rules have made no deck of cards"));
  }
}
