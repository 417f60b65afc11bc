package ruleboard.facts.cards;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import ruleboard.board.CardKind;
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

  /** By a pile's name its spot, or one for each player; and each spot by its full name. */
  private final Map<String, Spot[]> byName = new HashMap<>();

  private final Map<String, List<Card>> sets = new LinkedHashMap<>();
  private final List<Card> dice = new ArrayList<>();
  private final Set<String> attributes = new TreeSet<>(Set.of(Card.NAME, Card.TEXT));
  private final String[] names;
  private final String[] pileNames;
  private final Spot[][] spotsOfPiles;
  private int listed;

  Tabletop(CardPlan plan, List<String> players) {
    if (plan.hasPiles() && players.size() > WATCHER) {
      throw new IllegalArgumentException("a game with cards has at most " + WATCHER + " players");
    }
    this.players = players;
    names = players.stream().map(String::intern).toArray(String[]::new);
    plan.sets().forEach((name, kinds) -> sets.put(name, cardsOf(name, kinds)));
    pileNames = plan.piles().stream().map(spec -> spec.name().intern()).toArray(String[]::new);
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
    spotsOfPiles = Stream.of(pileNames).map(byName::get).toArray(Spot[][]::new);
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
  @SuppressWarnings(
      "ReferenceEquality") // Names from DRL are interned, so this is nearly always enough.
  Spot[] spots(String pile) {
    for (int at = 0; at < pileNames.length; at++) {
      if (pileNames[at] == pile) {
        return spotsOfPiles[at];
      }
    }
    Spot[] found = byName.get(pile);
    if (found == null) {
      throw new IllegalArgumentException(
          "there is no pile \""
              + pile
              + "\""
              + NearWord.hint(pile, new TreeSet<>(byName.keySet())));
    }
    return found;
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

  @SuppressWarnings("ReferenceEquality") // Names are interned, so this is nearly always enough.
  int seatOf(String player) {
    for (int at = 0; at < names.length; at++) {
      if (names[at] == player) {
        return at;
      }
    }
    int seat = players.indexOf(player);
    if (seat < 0) {
      throw new IllegalArgumentException(
          "there is no player \"%s\"; the players are %s"
              .formatted(player, String.join(", ", players)));
    }
    return seat;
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
        listed, "", new CardKind(name, 1, Map.of(Card.TEXT, text)), Map.of(), attributes);
  }

  /** Takes the cards in play too, since a rule may have made some. */
  Card card(String name, Stream<Card> inPlay) {
    List<Card> all = new ArrayList<>();
    sets.values().forEach(all::addAll);
    all.addAll(dice);
    inPlay.forEach(all::add);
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
      cards.add(new Card(listed++, set, kind, numbers, attributes));
    }
    return cards;
  }
}
