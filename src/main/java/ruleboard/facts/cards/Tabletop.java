package ruleboard.facts.cards;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import ruleboard.board.CardKind;
import ruleboard.facts.Names;
import ruleboard.pack.CardPlan;
import ruleboard.pack.PileSpec;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Scalars;

/** What never changes in a game: which cards there are, and where each pile lies. */
final class Tabletop {
  /** The bit of whoever is no player. */
  private static final int WATCHER = Long.SIZE - 1;

  final List<String> players;
  final List<Spot> spots = new ArrayList<>();

  /** Whether no two kinds of card or die have one name. */
  final boolean namesCardsApart;

  private final Map<String, List<Card>> sets = new LinkedHashMap<>();
  private final List<Card> dice = new ArrayList<>();
  private final Set<String> attributes = new TreeSet<>(Set.of(Card.NAME, Card.TEXT));
  private final Names seats;

  /** The name of each pile, and the full name of each spot. */
  private final Names piles;

  /** For each of those the spot, or one for each player. */
  private final Spot[][] named;

  /** All that the cards of the sets and the dice say. */
  private final Names texts;

  /** The cards of the sets and the dice, each at its index. */
  private final List<Card> listed = new ArrayList<>();

  private final Names cardNames;

  Tabletop(CardPlan plan, List<String> players) {
    if (plan.hasPiles() && players.size() > WATCHER) {
      throw new IllegalArgumentException("a game with cards has at most " + WATCHER + " players");
    }
    this.players = players;
    seats = new Names("player", players);
    plan.sets().forEach((name, kinds) -> sets.put(name, cardsOf(name, kinds)));
    Map<String, Spot[]> byName = new TreeMap<>();
    for (PileSpec spec : plan.piles()) {
      int first = spots.size();
      for (int seat = 0; seat < (spec.ofPlayer() ? players.size() : 1); seat++) {
        Spot spot =
            spec.ofPlayer()
                ? new Spot(spots.size(), spec, seat, players.get(seat))
                : new Spot(spots.size(), spec, -1, "");
        spots.add(spot);
        byName.put(spot.toString(), new Spot[] {spot});
      }
      byName.put(spec.name(), spots.subList(first, spots.size()).toArray(Spot[]::new));
      while (dice.size() < spec.sides()) {
        String face = String.valueOf(dice.size() + 1);
        dice.addAll(cardsOf("dice", List.of(new CardKind(face, 1, Map.of(Card.RANK, face)))));
      }
    }
    piles = new Names("pile", byName.keySet());
    named = byName.values().toArray(Spot[][]::new);
    cardNames = new Names("card", listed.stream().map(Card::getName).toList());
    namesCardsApart = listed.stream().map(Card::getName).distinct().count() == listed.size();
    texts =
        new Names(
            "text",
            listed.stream()
                .flatMap(card -> attributes.stream().map(card::text))
                .distinct()
                .toList());
  }

  /** Quicker than Java's own way, for a text that some card has. */
  String interned(String text) {
    int index = texts.find(text);
    return index < 0 ? text.intern() : texts.get(index);
  }

  Card listed(int index) {
    return listed.get(index);
  }

  /** The {@link Card#bit} of the card that has a name, or 0. */
  long bitOfCard(String name) {
    int index = cardNames.find(name);
    return index < 0 ? 0 : listed.get(index).bit;
  }

  /** The cards that a spot holds at first, top first. */
  Slot[] start(Spot spot) {
    List<Slot> slots = new ArrayList<>();
    for (String set : spot.spec().starts()) {
      for (Card card : requireNonNull(sets.get(set))) {
        for (int copy = 0; copy < card.kind.count(); copy++) {
          slots.add(new Slot(card, spot.seers(), spot.index(), -1));
        }
      }
    }
    return slots.toArray(Slot[]::new);
  }

  /** The one spot of a name, or every player's. */
  Spot[] spots(String pile) {
    return named[piles.indexOf(pile)];
  }

  /** The spot that a name means to a player: their own, if each has one. */
  Spot spot(String pile, String player) {
    Spot[] found = spots(pile);
    int seat = seatOf(player);
    return found[found.length == 1 ? 0 : seat];
  }

  /** The spot of a name that needs no player. */
  Spot spot(String pile) {
    Spot[] found = spots(pile);
    if (found.length > 1) {
      throw new IllegalArgumentException(
          "each player has a pile \"%s\"; say whose, as in \"%s\"".formatted(pile, found[0]));
    }
    return found[0];
  }

  int seatOf(String player) {
    return seats.indexOf(player);
  }

  long bitOf(String viewer) {
    return 1L << (players.contains(viewer) ? players.indexOf(viewer) : WATCHER);
  }

  Card die(Spot spot, int face) {
    if (face < 1 || face > spot.spec().sides()) {
      throw new IllegalArgumentException(
          spot.holdsDice()
              ? "the dice in \"%s\" cannot show %d".formatted(spot, face)
              : "the pile \"%s\" is not for dice".formatted(spot));
    }
    return dice.get(face - 1);
  }

  /** A card that a rule makes. */
  Card made(String name, String text, Spot spot) {
    if (spot.holdsDice()) {
      throw new IllegalArgumentException("the pile \"%s\" is for dice".formatted(spot));
    }
    return new Card(
        listed.size(), "", new CardKind(name, 1, Map.of(Card.TEXT, text)), Map.of(), attributes);
  }

  /** Takes the cards in play too, since a rule may have made some. */
  Card card(String name, Stream<Card> inPlay) {
    List<Card> all = Stream.concat(listed.stream(), inPlay).toList();
    return all.stream()
        .filter(
            card -> card.getName().equalsIgnoreCase(name) || card.getTitle().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no card \"%s\"%s"
                        .formatted(
                            name, NearWord.hint(name, all.stream().map(Card::getName).toList()))));
  }

  private List<Card> cardsOf(String set, List<CardKind> kinds) {
    Map<List<String>, Integer> values = new HashMap<>();
    Map<String, Integer> latest = new HashMap<>();
    List<Card> cards = new ArrayList<>();
    for (CardKind kind : kinds) {
      Map<String, Integer> numbers = new HashMap<>();
      kind.attributes()
          .forEach(
              (attribute, text) -> {
                List<String> value = List.of(attribute, text);
                Optional<Integer> written = Scalars.number(text);
                // What looks like another kind of number, or a mistyped one, is no word.
                if (written.isEmpty() && text.matches("(?s)\\P{L}*\\p{N}.*")) {
                  return;
                }
                if (!values.containsKey(value)) {
                  int number = written.orElse(latest.getOrDefault(attribute, 0) + 1);
                  values.put(value, number);
                  latest.put(attribute, number);
                }
                numbers.put(attribute, values.getOrDefault(value, 0));
              });
      attributes.addAll(kind.attributes().keySet());
      Card card = new Card(listed.size(), set, kind, numbers, attributes);
      cards.add(card);
      listed.add(card);
    }
    return cards;
  }
}
